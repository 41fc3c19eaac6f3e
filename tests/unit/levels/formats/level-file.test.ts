import { expect, it, vi } from 'vitest';
import { brickLevelType } from '../../../../src/games/bricks/levels/level-type';
import { createFileName } from '../../../../src/levels/formats/file-name';
import { MAX_FILE_BYTES, readLevelFile } from '../../../../src/levels/formats/level-file';
import { MAX_SET_LEVELS } from '../../../../src/levels/level-set';
import { readFixture, importContent } from '../../../support/level-samples';

it.each([
  ['Garden', 'Garden'],
  ['Garden.TXT', 'Garden'],
  ['T.C.S.', 'T.C.S.'],
  ['.txt', '.txt'],
])('names the set in the file %s', async (file, name) => {
  expect((await importContent(readFixture('Garden'), file)).value.set.name).toBe(name);
});

it.each([
  ['a letter', 'Dear Ada,\nLevel: unknown\n'],
  ['an image', Buffer.from('\x89PNG\r\n\x1a\n\0\0BYL1abc', 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${readFixture('Garden')}`, 'utf16le')],
])('rejects %s', async (_, content) => {
  expect((await importContent(content)).error.id).toBe('not-levels');
});

it('reports an empty file', async () => {
  expect((await importContent('\ufeff\r\n')).error.id).toBe('empty');
});

it('rejects a file over the limit without reading it', async () => {
  const file = { name: 'Huge', size: MAX_FILE_BYTES + 1, arrayBuffer: vi.fn() };
  expect((await readLevelFile([brickLevelType], file))[0].error.id).toBe('too-large');
  expect(file.arrayBuffer).not.toHaveBeenCalled();
});

it('rejects more than MAX_SET_LEVELS levels', async () => {
  expect((await importContent(readFixture('Garden') + 'Level:\n'.repeat(MAX_SET_LEVELS))).error.id).toBe(
    'too-many-levels',
  );
});

it.each([
  ['Печь 窯 🔥', 'Печь 窯 🔥.png'],
  ['../../etc/passwd', 'etc passwd.png'],
  ['<b>a|b</b>\n\u202egnp?', 'b a b b gnp.png'],
  ['  ', 'Brickyard.png'],
  ['nul', '_nul.png'],
  ['🔥'.repeat(80), `${'🔥'.repeat(60)}.png`],
])('makes a safe file name of %j', (title, name) => {
  expect(createFileName(title, '.png')).toBe(name);
});
