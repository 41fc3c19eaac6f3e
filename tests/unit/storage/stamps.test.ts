import { expect, it } from 'vitest';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { mazeLevelType } from '../../support/maze-level-type';
import { openTab, putRaw, resetDatabase, restoreText, writeBackupText } from '../../support/storage/tab';

const createGrid = (bricks) => ({
  columns: bricks.length,
  rows: 1,
  layers: { bricks, capsules: '.'.repeat(bricks.length) },
});
const OLD_STAMP = { grid: createGrid('de'), savedAt: 1 };
const NEW_STAMP = { grid: { ...createGrid('f'), rowProperties: [{ range: 20, speed: 30 }] }, savedAt: 2 };

it('keeps the clipboard across a restart, for its level type only', async () => {
  await openTab().writeClipboard(brickLevelType, OLD_STAMP.grid);
  await openTab().writeClipboard(brickLevelType, NEW_STAMP.grid);
  expect(await openTab().readClipboard(brickLevelType)).toEqual(NEW_STAMP.grid);
  expect(await openTab().readClipboard(mazeLevelType)).toBeUndefined();
});

it('lists stamps newest first without duplicates, and restores a deleted one in its position', async () => {
  const tab = openTab();
  for (const stamp of [OLD_STAMP, NEW_STAMP, NEW_STAMP]) await tab.saveStamp(brickLevelType, stamp);
  const { result, undo } = await tab.deleteStamp(brickLevelType, OLD_STAMP);
  expect(result).toBe('stored');
  expect(await openTab().listStamps(brickLevelType)).toEqual([NEW_STAMP]);
  await undo();
  expect(await openTab().listStamps(brickLevelType)).toEqual([NEW_STAMP, OLD_STAMP]);
  expect(await tab.listTrash(brickLevelType)).toEqual([]);
});

it.each([
  [1, 1],
  [28, 40],
])('restores a deleted stamp of %i×%i cells from the trash after a restart', async (columns, rows) => {
  const stamp = { grid: { ...createGrid('d'.repeat(columns * rows)), columns, rows }, savedAt: 1 };
  await openTab().saveStamp(brickLevelType, stamp);
  await openTab().deleteStamp(brickLevelType, stamp);
  const tab = openTab();
  const [entry] = await tab.listTrash(brickLevelType);
  expect(brickLevelType.getGrid(entry.item.level)).toEqual(stamp.grid);
  expect(await tab.restoreFromTrash(brickLevelType, entry, '')).toEqual({
    result: 'stored',
    destination: 'stamps',
  });
  expect([await tab.listStamps(brickLevelType), await tab.listTrash(brickLevelType)]).toEqual([[stamp], []]);
});

it('includes stamps in a backup', async () => {
  await openTab().saveStamp(brickLevelType, OLD_STAMP);
  const text = await writeBackupText(openTab());
  resetDatabase();
  await restoreText(openTab(), text);
  expect(await openTab().listStamps(brickLevelType)).toEqual([OLD_STAMP]);
});

it('keeps the stamps that a restored backup lacks', async () => {
  await openTab().saveStamp(brickLevelType, OLD_STAMP);
  const text = await writeBackupText(openTab());
  resetDatabase();
  await openTab().saveStamp(brickLevelType, NEW_STAMP);
  await restoreText(openTab(), text);
  expect(await openTab().listStamps(brickLevelType)).toEqual([NEW_STAMP, OLD_STAMP]);
});

it.each([
  ['an unknown symbol', createGrid('\u0001')],
  ['too few cells', { ...createGrid('d'), rows: 2 }],
  ['too many columns', createGrid('d'.repeat(29))],
])('skips a stamp with %s', async (_, grid) => {
  await putRaw(openTab(), 'stamps/a', { version: 1, stamp: 1, value: { grid, savedAt: 1 } });
  expect(await openTab().listStamps(brickLevelType)).toEqual([]);
});
