import { hashInt32 } from './random';

/** Returns a 64-bit hash of `text` as 14 base-36 digits. It is not cryptographic. */
export function hashText(text: string): string {
  let low = text.length;
  let high = ~text.length;
  for (let index = 0; index < text.length; index++) {
    low = hashInt32(low ^ text.charCodeAt(index)) + high;
    high = hashInt32(high ^ text.charCodeAt(index)) + (low << 1);
  }
  return [low, high].map((word) => (word >>> 0).toString(36).padStart(7, '0')).join('');
}
