import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { getLevelProgress } from '../../../../../src/app/play/saves/level-progress';
import { WINDOW_LENGTH } from '../../../../../src/app/play/level-window';
import { LoadedGame } from '../../../../../src/app/play/loaded-game';
import { SaveManager } from '../../../../../src/app/play/saves/save-manager';
import { Session } from '../../../../../src/core/simulation/session';
import { BLANK_LEVEL } from '../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { runTransaction } from '../../../../../src/storage/database/connection';
import { findLeaderboard, loadScores } from '../../../../../src/storage/scores';
import { getLocalEpochDay } from '../../../../../src/ui/i18n/format';

const MAX_TICKS = 200_000;

beforeEach(() => runTransaction('readwrite', ({ store }) => store.clear()));

/** Returns levels of one wide brick, titled by their ids. */
function createLevelList(levelIds) {
  const grid = {
    rows: 1,
    columns: 4,
    offsetX: 0,
    gapX: 0,
    brickWidth: 140,
    bricks: '.d..',
    capsules: '....',
  };
  return {
    levelType: brickLevelType,
    levelIds,
    levels: levelIds.map((title) => ({ ...BLANK_LEVEL, ...grid, title })),
  };
}

async function startRun(gameId, runConfig = {}, levelList = undefined) {
  const loadedGame = await LoadedGame.load(gameId);
  const saveManager = await SaveManager.open(loadedGame, 'test', levelList);
  const run = { ...loadedGame.createRun({ ...runConfig, content: levelList?.levels }), levelList };
  const { rules, loadBot } = loadedGame.game;
  const createBot = await loadBot();
  const session = new Session(rules, run.state, createBot(1, 1));
  const playUntil = (isDone) => session.run(MAX_TICKS, () => isDone(session.status));
  return { loadedGame, saveManager, run, session, playUntil };
}

async function loadScoreValues(modeId) {
  return findLeaderboard(await loadScores('test'), modeId, getLocalEpochDay())?.entries.map(
    ({ value }) => value,
  );
}

describe('a result', () => {
  it.each([
    ['bricks', 'normal', createLevelList(['a'])],
    ['falling-blocks', 'sprint', undefined],
  ])(
    'of %s is recorded when it is decided, before the closing animation',
    async (gameId, mode, levelList) => {
      const { saveManager, run, session, playUntil } = await startRun(gameId, { mode }, levelList);
      playUntil(({ outcome }) => outcome === 'won');
      await saveManager.save('auto', run);
      expect(session.status.phase).toBe('playing');
      expect(await loadScoreValues(mode)).toEqual([session.status.stats[run.mode.rankedStat.id]]);
    },
  );

  it('of a level of Ember Run is recorded at its goal', async () => {
    const { saveManager, run, playUntil } = await startRun('platformer', { mode: 'adventure' });
    playUntil(({ clearedLevelCount }) => clearedLevelCount === 1);
    await saveManager.save('auto', run);
    expect(run.state).toMatchObject({ scene: 'clear', sceneTicks: 0 });
    expect(getLevelProgress(await loadScores('test'), 0)).toEqual({
      isUnlocked: true,
      isCleared: true,
      bestTicks: run.state.levelTicks,
    });
    expect(getLevelProgress(await loadScores('test'), 1)).toMatchObject({
      isUnlocked: true,
      isCleared: false,
    });
  });

  it('of a Daily run stores a ghost only together with a score', async () => {
    const { saveManager, run, session } = await startRun('jumper', { mode: 'daily' });
    session.run(900);
    await saveManager.save('auto', run);
    expect(await loadScoreValues('daily')).toBeUndefined();
    expect((await loadScores('test')).progress.ghosts).toEqual([]);
    await saveManager.abandon(run);
    const { score } = session.status.stats;
    expect(await loadScoreValues('daily')).toEqual([score]);
    expect((await loadScores('test')).progress.ghosts).toMatchObject([{ score }]);
  });

  it('of an abandoned Sprint is not ranked', async () => {
    const { saveManager, run, session } = await startRun('falling-blocks', { mode: 'sprint' });
    session.run(100);
    await saveManager.abandon(run);
    expect(await loadScoreValues('sprint')).toBeUndefined();
  });

  it('of an endless run is not repeated by each Load, and is dated by the day of its result', async () => {
    const { saveManager, run } = await startRun('falling-blocks', { mode: 'zen', day: 5 });
    const score = 700;
    run.state.score = score;
    for (const id of [1, 2, 3]) await saveManager.save('auto', { ...run, id });
    expect((await loadScores('test')).leaderboards[0].entries).toEqual([
      { runId: 1, value: score, day: getLocalEpochDay() },
    ]);
  });
});

describe('progress in a set', () => {
  it('follows each level’s id, with its best time', async () => {
    const { saveManager, run, playUntil } = await startRun('bricks', {}, createLevelList([...'abcde']));
    const clearTicks = [];
    for (const count of [1, 2]) {
      playUntil(({ clearedLevelCount }) => clearedLevelCount === count);
      clearTicks.push(run.state.levelTicks);
      await saveManager.save('auto', run);
    }
    const scores = await loadScores('test');
    const listProgress = (ids) =>
      [...ids].map((_, levelIndex) => getLevelProgress(scores, levelIndex, [...ids]));
    expect(listProgress('cde').map(({ isUnlocked }) => isUnlocked)).toEqual([true, false, false]);
    expect(listProgress('xabcde').map(({ isUnlocked }) => isUnlocked)).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
    ]);
    expect(listProgress('ba').map(({ bestTicks }) => bestTicks)).toEqual([clearTicks[1], clearTicks[0]]);
  });

  it('saves a window of a large set, and continues after it with the current levels of the set', async () => {
    const levelIds = Array.from({ length: 1000 }, (_, index) => `id${index}`);
    const { loadedGame, saveManager, run } = await startRun(
      'bricks',
      { levelIndex: 520 },
      createLevelList(levelIds),
    );
    await saveManager.save('manual', run);
    expect(saveManager.saveSlots.manual.content.levels).toHaveLength(WINDOW_LENGTH);

    const remainingIds = levelIds.filter((id) => !['id3', 'id521', 'id700'].includes(id));
    const { state } = (await SaveManager.open(loadedGame, 'test', createLevelList(remainingIds))).load(
      'manual',
    );
    const expected = levelIds.slice(520).filter((id) => id !== 'id700');
    expect(state.levels.slice(state.levelIndex).map(({ title }) => title)).toEqual(expected);
  });
});

it('writes a game’s own content once per run, and passes it to restore', async () => {
  const { loadedGame, run } = await startRun('jumper');
  const content = [{ title: 'Only level' }];
  const rules = {
    ...loadedGame.game.rules,
    save: (state) => ({ version: 1, state: {}, content: state.content }),
    restore: (saved) => ({ ok: true, value: { ...run.state, content: saved.content } }),
  };
  const savableGame = { game: { rules }, getMode: () => run.mode };
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  const firstManager = await SaveManager.open(savableGame, 'test');
  for (let count = 0; count < 2; count++)
    await firstManager.save('auto', { ...run, state: { ...run.state, content } });

  const secondManager = await SaveManager.open(savableGame, 'test');
  const loadedRun = secondManager.load('auto');
  await secondManager.save('auto', loadedRun);
  expect(loadedRun.state.content).toEqual(content);
  expect(put.mock.calls.filter(([, key]) => key === 'run-content/test/auto')).toHaveLength(1);
  put.mockRestore();
});
