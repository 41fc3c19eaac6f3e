import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { MAX_FILE_BYTES } from '../../../../src/levels/formats/level-file';
import { readSets } from '../../../../src/levels/formats/read-sets';
import { MAX_ZIP_BYTES, MAX_ZIP_ENTRIES } from '../../../../src/levels/formats/zip-limits';
import { importContent, PROPERTY_OPTIONS, readFixture } from '../../../support/level-samples';
import { createZip } from '../../../support/zip';

const JSON_TEXT = readFixture('kiln-v1.json');
const { set: KILN } = (await importContent(JSON_TEXT)).value;
const LBREAKOUT_TEXT = brickLevelType.fileFormats[0].write(KILN);
const DIRECTORY_HEADER_OFFSETS = { flags: 8, method: 10, packedSize: 20, unpackedSize: 24 };

const readZip = (bytes, onProgress = undefined) =>
  readSets([brickLevelType], new File([bytes], 'a.zip'), onProgress);

/** Returns `path: name` for each set, and `path: id` for each error. */
async function summarizeZip(bytes) {
  return (await readZip(bytes)).map(({ entryPath, result }) =>
    [entryPath, result.ok ? result.value.set.name : result.error.id].filter(Boolean).join(': '),
  );
}

/** Returns a copy of `archive` with `bytes` written to a field of its last directory header. */
function patchDirectory(archive, field, bytes) {
  const copy = Buffer.from(archive);
  copy.set(bytes, copy.lastIndexOf('PK\x01\x02') + DIRECTORY_HEADER_OFFSETS[field]);
  return copy;
}

it.each([0, 6])(
  'takes the sets of a source archive at compression level %i, and nothing else',
  async (level) => {
    const archive = createZip(
      {
        'game/src/levels/Сад': LBREAKOUT_TEXT,
        'game/src/levels/': '',
        'game/src/levels/Makefile.am': 'EXTRA_DIST = Garden',
        'game\\kiln.json': JSON_TEXT,
        'game/code.txt': readFixture('code-v1.txt'),
        'game/package.json': '{ "name": "game",',
        'game/VERSION': 'Version: 1.00',
        'game/NEWS': '',
        'game/README': 'The format\n\nis:\nLevel:\nauthor\ntitle\nBricks:\n(18 rows)',
        'game/src/parser.c': 'if (line == "Level:") standBYL1();',
        'game/theme.png': '\x89PNG\r\n\x1a\n\0\0\0\rIHDR',
        'game/src/parser.inc': 'if (line == "Level:") standBYL1();',
        'game/theme.dat': '\x89PNG\r\n\x1a\n\0\0\0\rIHDR',
        'game/.git/Garden': LBREAKOUT_TEXT,
        '__MACOSX/game/._Garden': '\0\x05\x16\x07',
      },
      { level },
    );
    expect(await summarizeZip(archive)).toEqual([
      'game/code.txt: code',
      'game/kiln.json: Kiln',
      'game/src/levels/Сад: Сад',
    ]);
    expect((await readZip(archive))[1].result.value.set).toEqual(KILN);
  },
);

it('reads a UTF-8 name that lacks the flag for it', async () => {
  const archive = patchDirectory(createZip({ Сад: LBREAKOUT_TEXT }), 'flags', [0, 0]);
  expect(await summarizeZip(archive)).toEqual(['Сад: Сад']);
});

it('does not unpack media or source code', async () => {
  const archive = createZip({ a: LBREAKOUT_TEXT, 'theme.png': 'x' });
  expect(await summarizeZip(patchDirectory(archive, 'method', [14]))).toEqual(['a: a']);
});

it('reports the unreadable sets beside the readable ones', async () => {
  const archive = createZip({
    a: LBREAKOUT_TEXT,
    b: JSON_TEXT.slice(0, 200),
    c: JSON_TEXT.replace(/"version": 1/, '"version": 9'),
    d: readFixture('code-v1.txt').slice(0, 60),
    e: LBREAKOUT_TEXT.slice(0, 120),
  });
  expect(await summarizeZip(archive)).toEqual(['a: a', 'b: cut-off', 'c: newer', 'd: code-cut-off', 'e: e']);
  expect((await readZip(archive))[4].result.value.diagnostics).toMatchObject([{ id: 'cut-off' }]);
});

it('names why a whole archive is rejected', async () => {
  const archive = createZip({ a: LBREAKOUT_TEXT });
  const entries = Object.fromEntries(Array.from({ length: MAX_ZIP_ENTRIES + 1 }, (_, index) => [index, '']));
  expect(await summarizeZip(zipSync({}))).toEqual(['zip-no-levels']);
  expect(await summarizeZip(createZip({ notes: 'Hello' }))).toEqual(['zip-no-levels']);
  expect(await summarizeZip(archive.subarray(0, -30))).toEqual(['zip-corrupt']);
  expect(await summarizeZip(patchDirectory(archive, 'flags', [1]))).toEqual(['zip-unsupported']);
  expect(await summarizeZip(patchDirectory(archive, 'method', [14]))).toEqual(['zip-unsupported']);
  expect(await summarizeZip(createZip(entries, { level: 0 }))).toEqual(['zip-too-many-entries']);
  const oversizedFile = { size: MAX_ZIP_BYTES + 1, slice: () => new Blob([archive.subarray(0, 4)]) };
  expect((await readSets([brickLevelType], oversizedFile))[0].result.error.id).toBe('zip-too-large');
});

it('rejects a ZIP64 marker that has no ZIP64 field', async () => {
  const archive = patchDirectory(createZip({ a: LBREAKOUT_TEXT }), 'packedSize', [255, 255, 255, 255]);
  expect((await readZip(archive)).map(({ result }) => result.error.id)).toEqual(['zip-corrupt']);
});

it('ignores a declared size that is too small or too large', async () => {
  for (const size of [
    [1, 0, 0, 0],
    [0, 0, 0, 127],
  ]) {
    const [{ result }] = await readZip(patchDirectory(createZip({ a: JSON_TEXT }), 'unpackedSize', size));
    expect(result.value.set).toEqual(KILN);
  }
});

it('stops unpacking at the limits of an entry and of the archive', async () => {
  const oversized = new Uint8Array(MAX_FILE_BYTES + 1).fill(0x20);
  const entry = Buffer.from(zipSync({ a: oversized }, { level: 1 }));
  expect(await summarizeZip(patchDirectory(entry, 'unpackedSize', [1, 0, 0, 0]))).toEqual(['a: too-large']);
  expect(await summarizeZip(repeatEntry(entry, 5))).toEqual(['zip-unpacked-too-large']);
});

/** Returns an archive with `count` copies of the only entry of `archive`, without compressing it again. */
function repeatEntry(archive, count) {
  const directoryOffset = archive.lastIndexOf('PK\x01\x02');
  const endRecord = Buffer.from(archive.subarray(-22));
  for (const offset of [8, 10]) endRecord.writeUInt16LE(count, offset);
  endRecord.writeUInt32LE(endRecord.readUInt32LE(12) * count, 12);
  endRecord.writeUInt32LE(directoryOffset * count, 16);
  const repeat = (part) => Array(count).fill(part);
  const parts = [archive.subarray(0, directoryOffset), archive.subarray(directoryOffset, -22)];
  return Buffer.concat([...parts.flatMap(repeat), endRecord]);
}

it('never returns altered levels from an archive with a changed byte', () => {
  const archives = [0, 6].map((level) => createZip({ a: JSON_TEXT }, { level }));
  return fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...archives),
      fc.nat(),
      fc.integer({ min: 1, max: 255 }),
      async (archive, index, mask) => {
        const changed = archive.slice();
        changed[4 + (index % (changed.length - 4))] ^= mask;
        const [{ result }] = await readZip(changed);
        if (result.ok) expect(result.value.set).toEqual(KILN);
        else expect(result.error.id).toMatch(/^zip-/);
      },
    ),
    PROPERTY_OPTIONS,
  );
});

it('reports progress, and stops when the listener rejects', async () => {
  const fractions = [];
  const onProgress = async (fraction) => {
    if (fractions.push(fraction) === 2) throw new Error('Canceled');
  };
  await expect(readZip(createZip({ a: '', b: '', c: '', d: '' }), onProgress)).rejects.toThrow('Canceled');
  expect(fractions).toEqual([0, 0.25]);
});
