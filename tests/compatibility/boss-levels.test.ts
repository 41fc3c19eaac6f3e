// Release 1.1.0 stored its only boss as `true`, which now reads as `kiln` and so changes the level's hash.
import { expect, it } from 'vitest';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { createLevel, describeTrash, openTab, putRaw, readAllRaw, restoreText } from '../support/storage/tab';

const putVersion1 = (key, value) => putRaw(openTab(), key, { version: 1, stamp: 1, value });
const createBossLevel = (title, boss) => ({ ...createLevel(title), boss });

it('opens a boss level in a slot, its versions, its draft and a set', async () => {
  const [saved, replaced, draft] = ['Saved', 'Replaced', 'Draft'].map((title) =>
    createBossLevel(title, true),
  );
  await putVersion1('slot/0', { source: saved, versions: [{ level: replaced, replacedAt: 1 }] });
  await putVersion1('draft/0', draft);
  await putVersion1('set/yard', { set: { name: 'Yard', levels: [saved] }, addedAt: 1 });
  const tab = openTab();
  const [{ state }] = await tab.openSlots(brickLevelType);
  const [{ levels }] = await tab.openLibrary(brickLevelType);
  expect([state.level, state.versions[0].level, state.draft, ...levels]).toEqual(
    ['Saved', 'Replaced', 'Draft', 'Saved'].map((title) => createBossLevel(title, 'kiln')),
  );
  expect(tab.unreadableRecords.value).toEqual({});
});

it('recognizes a stored copy of the built-in boss level, and so does not move it to the trash', async () => {
  const builtInLevel = brickLevelType.builtInLevels.find(({ boss }) => boss);
  await putVersion1('slot/0', { source: { ...builtInLevel, boss: true }, versions: [] });
  await putVersion1('slot/1', { source: createBossLevel('Mine', true), versions: [] });
  await restoreText(
    openTab(),
    JSON.stringify({ format: 'brickyard-backup', version: 1, madeAt: 1, records: [] }),
  );
  expect(await describeTrash()).toEqual([expect.stringMatching(/^Mine /)]);
});

it('stores a draft in a version that release 1.1.0 leaves untouched', async () => {
  const tab = openTab();
  const handle = await tab.openRecord(tab.getDraftRecordType(brickLevelType), '0');
  await tab.commitChanges([handle.createChange(createBossLevel('Draft', 'yeti'))]);
  expect((await readAllRaw('draft/')).get('draft/0').version).toBeGreaterThan(1);
});
