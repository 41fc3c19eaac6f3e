import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Session } from '../../src/core/simulation/session';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { GAME_REGISTRY } from '../../src/games/registry';
import { fillDisk } from '../support/storage/faults';
import { createLevel, describeTrash, openTab, putRaw, readAllRaw, restoreText } from '../support/storage/tab';

// Release 1.1.0 wrote both. Every later release must read them: never edit them.
const readFixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const BACKUP = readFixture('backup-1.json');
const PROFILE = JSON.parse(readFixture('profile-1.json'));
/** The date of the scores in PROFILE. */
const PROFILE_EPOCH_DAY = 20823;
const BACKUP_RECORDS = new Map(JSON.parse(BACKUP).records);
/** The games that have an autosave in BACKUP. A game that was added after release 1.1.0 has none. */
const BACKUP_GAME_IDS = [...BACKUP_RECORDS.keys()].flatMap(
  (key) => /^run\/([^/]+)\/auto$/.exec(key)?.[1] ?? [],
);

const findManifest = (gameId) => GAME_REGISTRY.find(({ id }) => id === gameId);

/** Each game setting of release 1.1.0, at a value other than its default. */
const CHANGED_GAME_SETTINGS = {
  'asteroids.mode': 'classic',
  'asteroids.steering': 'buttons',
  'asteroids.autoFire': true,
  'asteroids.aimAssist': false,
  'bricks.mode': 'hard',
  'bricks.slot': 7,
  'bricks.steering': 'tilt',
  'bricks.dragSensitivity': 2,
  'bricks.pauseOnLift': true,
  'falling-blocks.mode': 'sprint',
  'falling-blocks.touch': 'buttons',
  'falling-blocks.dragSpeed': 140,
  'falling-blocks.das': 100,
  'falling-blocks.arr': 0,
  'falling-blocks.instantSoftDrop': true,
  'falling-blocks.startLevel': 5,
  'falling-blocks.ghost': false,
  'falling-blocks.boldPatterns': true,
  'jumper.mode': 'daily',
  'platformer.mode': 'assist',
  'platformer.autoFire': true,
};

/** Each preference of release 1.1.0, at a value other than its default. */
const CHANGED_PREFERENCES = [
  { oldKey: 'language', key: 'language', value: 'ja' },
  { oldKey: 'music', key: 'isMusicEnabled', value: false },
  { oldKey: 'musicVolume', key: 'musicVolume', value: 15 },
  { oldKey: 'soundVolume', key: 'soundVolume', value: 25 },
  { oldKey: 'haptics', key: 'isHapticsEnabled', value: false },
  { oldKey: 'calm', key: 'reducedMotion', value: true },
  { oldKey: 'leftHanded', key: 'isLeftHanded', value: true },
  { oldKey: 'speedPercent', key: 'speedPercent', value: 70 },
  { oldKey: 'tiltCentreDegrees', key: 'tiltCenterDegrees', value: -12.5 },
  { oldKey: 'tiltSensitivity', key: 'tiltSensitivity', value: 9 },
  { oldKey: 'tiltInverted', key: 'isTiltInverted', value: true },
  { oldKey: 'seen', key: 'dismissedHints', value: ['jumper', 'separateStorage'] },
  { oldKey: 'games', key: 'gameSettings', value: CHANGED_GAME_SETTINGS },
];

const createVersion1Record = (value) => ({ version: 1, stamp: 1, value });

async function openProfile(records = PROFILE) {
  for (const [key, raw] of records) await putRaw(openTab(), key, raw);
  return openTab();
}

async function restoreProfile(records = PROFILE) {
  const tab = openTab();
  await restoreText(tab, JSON.stringify({ format: 'brickyard-backup', version: 1, madeAt: 1, records }));
  return tab;
}

async function openProfileOnFullDisk(records = PROFILE) {
  const tab = await openProfile(records);
  fillDisk();
  return tab;
}

describe.each([
  ['as a profile', openProfile],
  ['from a backup', restoreProfile],
  ['on a full disk', openProfileOnFullDisk],
])('the records of release 1.1.0, %s', (_name, openFixture) => {
  it('keep each slot’s level, draft and versions, with the time of each save', async () => {
    const [{ state }] = await (await openFixture()).openSlots(brickLevelType);
    const [, { value }] = PROFILE.find(([key]) => key === 'slot/0');
    expect(state.level.title).toBe('Three');
    expect(state.draft.title).toBe('Slot draft');
    expect(state.savedAt).toEqual(value.versions[0].replacedAt);
    expect(state.versions.map(({ level, ...version }) => ({ title: level.title, ...version }))).toEqual([
      { title: 'Dropped', savedAt: value.dropped.replacedAt, isDraft: true },
      { title: 'Two', savedAt: value.versions[1].replacedAt },
      { title: 'One', savedAt: value.versions[2].replacedAt },
      { title: 'Rainbow', savedAt: 0 },
    ]);
  });

  it('keep each set’s levels, and each draft on its own level', async () => {
    const tab = await openFixture();
    const [yard, puzzles] = await tab.openLibrary(brickLevelType);
    const [, { value }] = PROFILE.find(([key]) => key.startsWith('set/'));
    expect(yard.name).toBe('Yard');
    expect(yard.documents.map(({ state }) => state.level)).toEqual(value.set.levels);
    expect(yard.levels[33].title).toBe('Set draft');
    expect(puzzles.levels[2].title).toBe('Puzzle draft');
    expect(tab.unreadableRecords.value).toEqual({});
  });

  it('tie progress to the ids of the levels reached, and keep the scores', async () => {
    const tab = await openFixture();
    const [yard] = await tab.openLibrary(brickLevelType);
    const scores = await tab.loadScores(`set/${yard.id}`);
    // Its first level is blank, and was never played.
    expect(Object.keys(scores.bestTicksByLevelId)).toEqual(yard.record.levelIds.slice(1, 4));
    expect(scores.leaderboards[0].entries).toEqual([{ runId: 1, value: 900, day: PROFILE_EPOCH_DAY }]);
    expect(Object.keys((await tab.loadScores('set/spectacle')).bestTicksByLevelId)).toEqual(['0-0', '0-1']);
    const jumper = await tab.loadScores('jumper');
    expect(
      [PROFILE_EPOCH_DAY, PROFILE_EPOCH_DAY + 1].map(
        (day) => tab.findLeaderboard(jumper, 'daily', day)?.entries[0].value,
      ),
    ).toEqual([40, undefined]);
  });

  it('keep a changed value of every preference', async () => {
    const stored = Object.fromEntries(CHANGED_PREFERENCES.map(({ oldKey, value }) => [oldKey, value]));
    const expected = Object.fromEntries(CHANGED_PREFERENCES.map(({ key, value }) => [key, value]));
    expect(Object.keys(stored)).toEqual(Object.keys(BACKUP_RECORDS.get('preferences/app').value));
    const defaults = openTab().preferences.value;
    for (const { key, value } of CHANGED_PREFERENCES) expect(value, key).not.toEqual(defaults[key]);

    const tab = await openFixture([['preferences/app', createVersion1Record(stored)]]);
    await tab.loadPreferences();
    expect(tab.preferences.value).toEqual(expected);
    // The first write stores the record in the current version.
    tab.setPreferences({ soundVolume: 30 });
    await tab.loadPreferences();
    expect(tab.preferences.value).toEqual({ ...expected, soundVolume: 30 });
  });

  it('keep every field of each automatic and manual save', async () => {
    const records = [...BACKUP_RECORDS].filter(([key]) => /^run(-content)?\//.test(key));
    const tab = await openFixture(records);
    const runRecords = records.filter(([key]) => key.startsWith('run/'));
    expect(runRecords.map(([key]) => key)).toContain('run/jumper/manual');
    for (const [key, { value }] of runRecords) {
      const [, gameId, slotId] = key.split('/');
      const { numbers: stats, ...unchangedFields } = value;
      const { record, content } = (await tab.SaveSlot.open(gameId, slotId)).storedRun;
      expect(record, key).toEqual({ ...unchangedFields, stats });
      expect(content?.levels, key).toEqual(BACKUP_RECORDS.get(`run-content/${gameId}/${slotId}`)?.value);
    }
  });

  it('keep every field of a scores record', async () => {
    const day = PROFILE_EPOCH_DAY;
    const ghost = { day, score: 40, trace: [90, 12] };
    const stored = {
      boards: [
        {
          mode: 'sprint',
          format: 'stopwatch',
          entries: [
            { run: 4, value: 3100, day: day - 2 },
            { run: 3, value: 3500, day: day - 1 },
          ],
        },
        { mode: 'daily', entries: [{ run: 5, value: 40, day }] },
      ],
      progress: { reached: 2, bestTicks: [7000, 0, 8000], ghost },
    };
    const tab = await openFixture([['scores/jumper', createVersion1Record(stored)]]);
    const expected = {
      leaderboards: [
        {
          mode: 'sprint',
          format: 'stopwatch',
          entries: [
            { runId: 4, value: 3100, day: day - 2 },
            { runId: 3, value: 3500, day: day - 1 },
          ],
        },
        { mode: 'daily', day, entries: [{ runId: 5, value: 40, day }] },
      ],
      progress: { maxLevelIndex: 2, bestTicks: [7000, 0, 8000], ghosts: [ghost] },
      bestTicksByLevelId: {},
    };
    expect(await tab.loadScores('jumper')).toEqual(expected);
    await tab.migrateStoredRecords(brickLevelType);
    expect(await tab.loadScores('jumper')).toEqual(expected);
  });

  it('restore a saved run’s levels with their ids', async () => {
    const tab = await openFixture();
    const [yard] = await tab.openLibrary(brickLevelType);
    const { content } = await tab.SaveSlot.open(`set/${yard.id}`, 'auto');
    const list = tab.expandLevelWindow(
      content,
      tab.selectPlayableLevels(brickLevelType, yard.levels, yard.documents),
    );
    expect(list.levels.length).toBe(35);
    expect(list.levels[2].title).toBe('Level 3');
    expect(list.levelIds[2]).toBe('0-3');
  });
});

describe('a profile of release 1.1.0', () => {
  it('can still undo its last restore', async () => {
    const tab = await openProfile();
    const [{ key }] = (await tab.openRestorePoints()).points;
    await tab.restoreBackup(
      new tab.ParsedRecords([brickLevelType], (await tab.loadRestorePoint(key)).records),
      key,
    );
    expect((await tab.openSlots(brickLevelType))[4].state.level.title).toBe('Before the restore');
    expect(await describeTrash()).toEqual(
      expect.arrayContaining(['Three restore', 'Yard restore', 'Puzzles restore']),
    );
  });

  it('has what its last restore displaced in the trash, before another restore can drop it', async () => {
    await restoreText(await openProfile(), BACKUP);
    expect(await describeTrash()).toContain('Before the restore restore');
  });

  it('is migrated once by two tabs at the same time', async () => {
    const tabs = [await openProfile(), openTab()];
    const libraries = await Promise.all(tabs.map((tab) => tab.openLibrary(brickLevelType)));
    expect(libraries.map((sets) => sets.map(({ name }) => name))).toEqual(
      Array(2).fill(['Yard', 'Puzzles', 'Spectacle']),
    );
    const migrated = await readAllRaw();
    await openTab().openLibrary(brickLevelType);
    expect(await readAllRaw()).toEqual(migrated);
  });

  it('keeps what an old tab writes after the migration', async () => {
    const tab = await openProfile();
    const [{ id }] = await tab.openLibrary(brickLevelType);
    await putRaw(tab, `set/${id}`, {
      version: 1,
      stamp: 1,
      value: { set: { name: 'Late', levels: [] }, addedAt: 1 },
    });
    await putRaw(tab, 'draft/set/gone/0', { version: 1, stamp: 1, value: createLevel('Orphan') });
    expect((await tab.openLibrary(brickLevelType)).map(({ name }) => name).slice(0, 2)).toEqual([
      'Yard',
      'Late',
    ]);
    expect(await describeTrash()).toEqual(['Orphan draft']);
  });
});

describe('a backup of release 1.1.0', () => {
  it('has a run of each of that release’s five games', () => {
    expect([...BACKUP_GAME_IDS].sort()).toEqual([
      'asteroids',
      'bricks',
      'falling-blocks',
      'jumper',
      'platformer',
    ]);
  });

  it('is restored completely', async () => {
    const tab = openTab();
    const parsed = new tab.ParsedRecords([brickLevelType], BACKUP_RECORDS);
    expect(parsed.unreadableKeys).toEqual(new Set());
    await tab.restoreBackup(parsed);
    await tab.loadPreferences();
    expect(tab.preferences.value).toEqual({
      language: 'auto',
      isMusicEnabled: true,
      musicVolume: 35,
      soundVolume: 80,
      isHapticsEnabled: true,
      reducedMotion: false,
      isLeftHanded: false,
      speedPercent: 100,
      tiltCenterDegrees: 0,
      tiltSensitivity: 5,
      isTiltInverted: false,
      dismissedHints: ['bricks'],
      gameSettings: { 'bricks.steering': 'absolute' },
    });
    const [{ name, levels }] = await tab.openLibrary(brickLevelType);
    expect({ name, levels }).toEqual(BACKUP_RECORDS.get('set/k3x9').value.set);
    const slots = await tab.openSlots(brickLevelType);
    expect(slots[0].state.level).toEqual(BACKUP_RECORDS.get('slot/0').value.source);
    expect(slots[1].state.draft).toEqual(BACKUP_RECORDS.get('draft/1').value);
    for (const id of BACKUP_GAME_IDS) {
      const [{ mode }] = BACKUP_RECORDS.get(`scores/${id}`).value.boards;
      expect((await tab.loadScores(id)).leaderboards).toEqual([
        { mode, entries: [{ runId: 2, value: 4200, day: 20822 }] },
      ]);
    }
    expect((await tab.loadScores('jumper')).progress.ghosts).toEqual([
      BACKUP_RECORDS.get('scores/jumper').value.progress.ghost,
    ]);
    expect((await tab.loadScores('platformer')).progress).toMatchObject({
      maxLevelIndex: 1,
      bestTicks: [7000],
    });
  });

  it.each(BACKUP_GAME_IDS)('resumes a run of %s', async (id) => {
    const { rules, loadBot } = await findManifest(id).loadGame();
    const createBot = await loadBot();
    const tab = openTab();
    await restoreText(tab, BACKUP);
    const saveSlot = await tab.SaveSlot.open(id, 'auto');
    const state = saveSlot.load((saved) => rules.restore({ ...saved, content: saveSlot.content?.levels }));
    const session = new Session(rules, state, createBot(1, 1));
    expect(session.status.stats).toMatchObject(saveSlot.summary.stats);
    expect(session.run(30)).toBe(30);
  });
});

it.each(BACKUP_GAME_IDS)(
  'accepts the mode and the settings that release 1.1.0 stored for %s',
  async (gameId) => {
    const { modes, settings } = await findManifest(gameId).loadGame();
    expect(modes.map(({ id }) => id)).toContain(CHANGED_GAME_SETTINGS[`${gameId}.mode`]);
    for (const [key, value] of Object.entries(CHANGED_GAME_SETTINGS)) {
      const [keyGameId, settingId] = key.split('.');
      // `slot` is the editor's selection, and has no descriptor.
      if (keyGameId !== gameId || ['mode', 'slot'].includes(settingId)) continue;
      const setting = settings.find(({ id }) => id === settingId);
      expect(typeof setting?.defaultValue, key).toBe(typeof value);
      if ('choices' in setting) expect(setting.choices, key).toContain(value);
      if ('min' in setting) expect(value >= setting.min && value <= setting.max, key).toBe(true);
    }
  },
);

it('lists every record type among those that a restore knows', () => {
  const tab = openTab();
  const exportedTypes = Object.entries(tab)
    .filter(([name]) => /^(?!define).*RecordType$/.test(name))
    .map(([, exported]) => (typeof exported === 'function' ? exported(brickLevelType) : exported));
  expect(new Set(tab.listRecordTypes([brickLevelType]))).toEqual(new Set(exportedTypes));
});
