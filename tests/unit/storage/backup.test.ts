import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { createRandom, getRandomIndex } from '../../../src/core/math/random';
import { BLANK_LEVEL } from '../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { mutateRandomly } from '../../support/mutate';
import { fillDisk, startOutage, throwOnSecondPut } from '../../support/storage/faults';
import {
  createSet,
  describeTrash,
  openTab,
  putRaw,
  readAllRaw,
  readBackupText,
  resetDatabase,
  restoreText,
  undoRestore,
  writeBackupText,
} from '../../support/storage/tab';

const readFixture = (name) =>
  readFileSync(new URL(`../../compatibility/fixtures/${name}`, import.meta.url), 'utf8');
const FIXTURE = readFixture('backup-1.json');

const readRecords = async () => JSON.parse(await writeBackupText(openTab())).records;
const readLiveRecords = async () => (await readRecords()).filter(([key]) => !key.startsWith('trash'));
const readError = async (...texts) => (await readBackupText(openTab(), ...texts)).error;

async function openRestoredTab() {
  const tab = openTab();
  expect(await restoreText(tab, FIXTURE)).toBe('stored');
  return tab;
}

async function openTabWithUserContent() {
  const tab = openTab();
  await tab.createSets(brickLevelType, [createSet('Own', ['a'])]);
  await tab.commitChanges([
    (await tab.openRecord(tab.getDraftRecordType(brickLevelType), '7')).createChange({
      ...BLANK_LEVEL,
      title: 'Drawing',
    }),
  ]);
  return { tab, before: await readRecords() };
}

describe('a backup', () => {
  it('round-trips exactly through an empty profile', async () => {
    const tab = await openRestoredTab();
    await tab.deleteSet((await tab.openLibrary(brickLevelType))[0]);
    const text = await writeBackupText(tab);
    resetDatabase();
    await restoreText(openTab(), text);
    expect(await readRecords()).toEqual(JSON.parse(text).records);
  });

  it('reads the same with a byte-order mark, CRLF and indentation', async () => {
    const resaved = `\ufeff${JSON.stringify(JSON.parse(FIXTURE), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect(await readBackupText(openTab(), resaved)).toEqual(await readBackupText(openTab(), FIXTURE));
  });

  it('reports why a file is rejected', async () => {
    for (const length of [1, 12, 28, 500]) expect(await readError(FIXTURE.slice(0, length))).toBe('corrupt');
    expect(await readError(JSON.stringify({ ...JSON.parse(FIXTURE), version: 3 }))).toBe(
      'unsupported-version',
    );
    for (const text of ['', ' \r\n', '\ufeff']) expect(await readError(text)).toBe('empty');
    for (const text of ['null', '{}', 'Level:', '{"format":"brickyard-levels"'])
      expect(await readError(text)).toBe('notBackup');
    expect(await readError(readFixture('deep-backup.json'))).toBe('tooDeep');
    const tab = openTab();
    const huge = { size: tab.MAX_BACKUP_MEGABYTES * 1e6 + 1, text: vi.fn() };
    expect((await tab.readBackup([huge])).error).toBe('tooLarge');
    expect(huge.text).not.toHaveBeenCalled();
  });

  it('is split into files that restore only as a complete set', async () => {
    const tab = await openRestoredTab();
    const backup = await tab.createBackup();
    const parts = tab.serializeBackup(backup, 20_000);
    expect(parts.length).toBeGreaterThan(1);
    const { value } = await readBackupText(tab, ...[...parts].reverse());
    expect(new Map(value.records)).toEqual(new Map(backup.records));
    for (const texts of [parts.slice(1), parts.map(() => parts[0]), [FIXTURE, FIXTURE]])
      expect(await readError(...texts)).toBe('missingParts');
  });

  it('can be read even if the database holds a record nested past the limit', async () => {
    const tab = openTab();
    await putRaw(tab, 'draft/0', JSON.parse(`${'['.repeat(100)}"deep"${']'.repeat(100)}`));
    const text = await writeBackupText(tab);
    expect(await readError(text)).toBeUndefined();
    expect(text.includes('deep')).toBe(true);
  });

  it('is either rejected with an error or restored to a usable profile after any mutation', async () => {
    const random = createRandom(1);
    const outcomes = new Set();
    for (let round = 0; round < 150; round++) {
      resetDatabase();
      const tab = openTab();
      const index = getRandomIndex(random, FIXTURE.length);
      const text =
        round % 3
          ? JSON.stringify(mutateRandomly(JSON.parse(FIXTURE), random))
          : FIXTURE.slice(0, index) + FIXTURE.slice(index + 1);
      const { value, error } = await readBackupText(tab, text ?? 'undefined');
      const parsed = value && new tab.ParsedRecords([brickLevelType], value.records);
      outcomes.add(error ?? (parsed.unreadableKeys.size ? 'partly unreadable' : 'readable'));
      if (error) continue;
      expect(await tab.restoreBackup(parsed)).toBe('stored');
      await tab.loadPreferences();
      await tab.openLibrary(brickLevelType);
      expect(await tab.openSlots(brickLevelType)).toHaveLength(tab.SLOT_COUNT);
    }
    expect([...outcomes].sort()).toEqual([
      'corrupt',
      'notBackup',
      'partly unreadable',
      'readable',
      'unsupported-version',
    ]);
  });
});

describe('a restore', () => {
  it('is undone after a restart, however often it is repeated', async () => {
    const { before } = await openTabWithUserContent();
    for (let round = 0; round < 3; round++) {
      await openRestoredTab();
      expect((await openTab().openSlots(brickLevelType))[7].state.draft).toBeUndefined();
      expect(await describeTrash()).toEqual(expect.arrayContaining(['Drawing restore', 'Own restore']));
      await undoRestore(openTab());
      expect(await readLiveRecords()).toEqual(before);
      expect(await describeTrash()).not.toContain('Own restore');
    }
  });

  it('is undone in one step after two consecutive files', async () => {
    const { tab, before } = await openTabWithUserContent();
    for (const start of [1, 2])
      await tab.restoreBackup(
        new tab.ParsedRecords([brickLevelType], JSON.parse(FIXTURE).records.slice(start)),
      );
    await undoRestore(tab);
    expect(await readLiveRecords()).toEqual(before);
  });

  it('can be undone to the original data after the restored profile was modified', async () => {
    const { tab, before } = await openTabWithUserContent();
    await restoreText(tab, FIXTURE);
    await tab.updateScores('jumper', (scores) => scores);
    await restoreText(tab, FIXTURE);
    expect(await describeTrash()).toEqual(['Drawing restore', 'Own restore']);
    await undoRestore(tab, 1);
    expect(await readLiveRecords()).toEqual(before);
  });

  it('keeps three restore points at most', async () => {
    const { tab } = await openTabWithUserContent();
    for (let round = 0; round < 5; round++) {
      await restoreText(tab, FIXTURE);
      await tab.updateScores('jumper', (scores) => scores);
    }
    const [maxPointCount, indexRecordCount] = [3, 1];
    expect((await tab.openRestorePoints()).points).toHaveLength(maxPointCount);
    expect((await readAllRaw('before-restore')).size).toBe(maxPointCount + indexRecordCount);
  });

  it.each([fillDisk, startOutage, throwOnSecondPut])('changes nothing after %o', async (startFault) => {
    const { tab, before } = await openTabWithUserContent();
    const endFault = startFault();
    expect(await restoreText(tab, FIXTURE)).toBe('refused');
    endFault();
    expect(await readRecords()).toEqual(before);
    expect(tab.pendingWriteCount.value).toBe(0);
  });

  it('quarantines an unreadable record that it replaces', async () => {
    const tab = openTab();
    await putRaw(tab, 'slot/4', 'corrupt');
    await restoreText(tab, FIXTURE);
    expect([...(await readAllRaw('kept/slot/4')).values()]).toEqual(['corrupt']);
  });

  it('makes another tab’s handles stale', async () => {
    const other = await openRestoredTab();
    const handle = await other.openRecord(other.getDraftRecordType(brickLevelType), '1');
    await openRestoredTab();
    expect(await other.commitChanges([handle.createChange(BLANK_LEVEL)])).toBe('conflict');
  });
});
