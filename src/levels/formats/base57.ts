/**
 * Letters and digits only, so that chat apps neither format nor split a code. The ambiguous 0, O, I and l
 * are excluded, and so is Y, which marks where a code starts and ends.
 */
export const BASE57_DIGITS = '123456789ABCDEFGHJKLMNPQRSTUVWXZabcdefghijkmnopqrstuvwxyz';
const BASE = BASE57_DIGITS.length;
/** The most base-57 digits that a `number` holds exactly. */
const DIGITS_PER_CHUNK = 9;
const CHUNK_BASE = Array<bigint>(DIGITS_PER_CHUNK)
  .fill(BigInt(BASE))
  .reduce((product, factor) => product * factor);
/** The zlib format: it ends in a checksum of the plain data, and its first byte is never zero. */
const COMPRESSION = 'deflate';

export interface CodeLimits {
  /** In base-57 digits. */
  readonly maxEncodedLength: number;
  readonly maxDecodedBytes: number;
}

export async function encodeBase57Deflate(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream(COMPRESSION));
  return encodeBase57(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** Returns undefined if `encoded` is corrupt, or exceeds `limits`. */
export async function decodeBase57Deflate(encoded: string, limits: CodeLimits): Promise<string | undefined> {
  if (encoded.length > limits.maxEncodedLength) return undefined;
  const bytes = decodeBase57(encoded);
  return bytes && inflateText(bytes, limits.maxDecodedBytes).catch(() => undefined);
}

function encodeBase57(bytes: Uint8Array): string {
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  const digits = [];
  for (let quotient = BigInt(`0x${hex}`); quotient; quotient /= CHUNK_BASE) {
    let chunk = Number(quotient % CHUNK_BASE);
    for (let index = 0; index < DIGITS_PER_CHUNK; index++, chunk = Math.floor(chunk / BASE))
      digits.push(BASE57_DIGITS[chunk % BASE]);
  }
  while (digits.at(-1) === BASE57_DIGITS[0]) digits.pop();
  return digits.reverse().join('');
}

/** Returns undefined if `text` has a character outside BASE57_DIGITS. */
function decodeBase57(text: string): Uint8Array | undefined {
  let number = 0n;
  for (let start = 0; start < text.length; start += DIGITS_PER_CHUNK) {
    let chunk = 0;
    let scale = 1;
    for (const character of text.slice(start, start + DIGITS_PER_CHUNK)) {
      const digit = BASE57_DIGITS.indexOf(character);
      if (digit < 0) return undefined;
      chunk = chunk * BASE + digit;
      scale *= BASE;
    }
    number = number * BigInt(scale) + BigInt(chunk);
  }
  // Conversion to hexadecimal takes linear time, and repeated division quadratic time.
  const hex = number.toString(16);
  const pairs = (hex.length % 2 ? `0${hex}` : hex).match(/../g) ?? [];
  return new Uint8Array(pairs.map((pair) => parseInt(pair, 16)));
}

/** Rejects if `bytes` is corrupt or inflates to more than `maxBytes`. */
async function inflateText(bytes: Uint8Array, maxBytes: number): Promise<string> {
  const { readable, writable } = new DecompressionStream(COMPRESSION);
  const writer = writable.getWriter();
  // The reader receives the same error.
  Promise.all([writer.write(bytes), writer.close()]).catch(() => undefined);
  const reader = readable.getReader();
  const output = new Uint8Array(maxBytes);
  let byteCount = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (byteCount + chunk.value.length > maxBytes) {
      await reader.cancel();
      throw new RangeError(
        `Decompressed size of at least ${byteCount + chunk.value.length} bytes exceeds maxBytes (${maxBytes})`,
      );
    }
    output.set(chunk.value, byteCount);
    byteCount += chunk.value.length;
  }
  return new TextDecoder().decode(output.subarray(0, byteCount));
}
