import 'fake-indexeddb/auto';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { CAMPAIGN_LEVELS } from '../../../../scripts/campaign/select-levels';
import { loadCampaignContext } from '../../../../src/app/campaign/campaign-context';
import { recoverJournaledClears } from '../../../../src/app/campaign/journal-recovery';
import { LoadedCampaign } from '../../../../src/app/campaign/loaded-campaign';
import { addClear, Star } from '../../../../src/app/campaign/progression';
import { loadLastPlayed } from '../../../../src/app/home/last-played';
import { GameScreenModel } from '../../../../src/app/play/game-screen-model';
import { LoadedGame } from '../../../../src/app/play/loaded-game';
import { SaveManager } from '../../../../src/app/play/saves/save-manager';
import { manifest as bricksManifest } from '../../../../src/games/bricks/manifest';
import { ParsedRecords } from '../../../../src/storage/backup/parsed-records';
import { readSnapshot } from '../../../../src/storage/backup/snapshot';
import { loadCampaignProgress } from '../../../../src/storage/campaign-progress';
import { runTransaction } from '../../../../src/storage/database/connection';
import { enqueueWrite, flushPendingWrites } from '../../../../src/storage/database/record-store';
import { setGameSetting } from '../../../../src/storage/preferences';
import { SaveSlot } from '../../../../src/storage/saves';
import { showConfirmDialog } from '../../../../src/ui/components/sheet';
import { fillDisk, startOutage } from '../../../support/storage/faults';

vi.mock('../../../../src/ui/components/lazy-canvas', () => ({}));
vi.mock('../../../../src/ui/components/sheet', () => ({ showConfirmDialog: vi.fn() }));
vi.mock('../../../../src/app/play/panels/menu-panel', () => ({}));
vi.mock('../../../../src/app/campaign/result-card', () => ({}));

const [FIRST, SECOND] = CAMPAIGN_LEVELS;

// The first import of the game is slow, and must not count toward a test's timeout.
await LoadedGame.load('bricks');

const waitForWrites = () => enqueueWrite(async () => undefined);

beforeEach(async () => {
  showConfirmDialog.mockReset();
  await waitForWrites();
  await runTransaction('readwrite', ({ store }) => store.clear());
});

/** Returns the model of a campaign screen, as in a new tab. */
async function openScreen() {
  const gameContext = await loadCampaignContext(bricksManifest);
  const { saveNamespace, playableLevels, campaign } = gameContext;
  const loadedGame = await LoadedGame.load('bricks');
  const navigation = new AbortController();
  onTestFinished(() => navigation.abort());
  const delegate = { onChange: vi.fn(), chooseRunToKeep: vi.fn() };
  const saveManager = await SaveManager.open(loadedGame, saveNamespace, playableLevels, campaign);
  const model = new GameScreenModel({
    gameContext,
    loadedGame,
    saveManager,
    delegate,
    signal: navigation.signal,
  });
  return { model };
}

/** Marks the level as cleared with `changes` to its state, and runs the first frame of the closing animation. */
function clearLevel({ controller }, changes = {}) {
  Object.assign(controller.run.state, { phase: 'cleared', phaseTicks: 0 }, changes);
  controller.advanceFrame(20);
  expect(controller.phase).toBe('playing');
  return vi.waitFor(async () => expect((await loadCampaignProgress('bricks')).summary).toBeDefined(), {
    interval: 5,
    timeout: 4000,
  });
}

/** Stores a run of `namespace` that was saved at `savedAt`. */
async function storeRun(namespace, savedAt, slotId = 'auto', startLevel = 0) {
  const record = { id: 1, mode: 'hard', day: 1, savedAt, startLevel, stats: {}, version: 2, state: {} };
  await (await SaveSlot.open(namespace, slotId)).store({ record });
}

it('stores the stars before the closing animation ends, with what home shows, in a backup', async () => {
  const { model } = await openScreen();
  await model.startNewGame(0);
  await clearLevel(model, { lostLifeCount: 1, clockTicks: 600 });
  const progress = await loadCampaignProgress('bricks');
  expect(progress.resultsByLevelId).toEqual({
    [FIRST.id]: { starMask: Star.Cleared | Star.UnderPar, bestTicks: 600 },
  });
  expect(progress.summary).toEqual({
    starCount: 2,
    maxStarCount: 3 * CAMPAIGN_LEVELS.length,
    nextLevelNumber: 2,
    nextLevel: SECOND.level,
  });
  const { records } = await readSnapshot();
  expect([...records.keys()].filter((key) => !key.includes('campaign'))).toEqual([]);
  expect(new ParsedRecords([], records).unreadableKeys).toEqual(new Set());
});

/** Replaces `localStorage` for one test. Returns the stub, whose enumerable properties are its items. */
function stubLocalStorage(items = {}) {
  const storage = Object.create({
    setItem: (key, value) => (storage[key] = value),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal('localStorage', Object.assign(storage, items));
  onTestFinished(() => void vi.unstubAllGlobals());
  return storage;
}

it('journals a clear synchronously in the deciding frame, until the database holds it', async () => {
  const storage = stubLocalStorage();
  const { model } = await openScreen();
  await model.startNewGame(0);
  const summaryStored = clearLevel(model, { clockTicks: 600 });
  expect(Object.keys(storage)).toEqual([`brickyard-clear/bricks/${FIRST.id}/7/600`]);
  await summaryStored;
  await vi.waitFor(() => expect(Object.keys(storage)).toEqual([]), { interval: 5 });
});

it('recovers journaled clears, ignores malformed keys, and keeps the entries while writes are pending', async () => {
  const malformedKey = `brickyard-clear/bricks/${SECOND.id}/9/NaN`;
  const storage = stubLocalStorage({
    [`brickyard-clear/bricks/${FIRST.id}/3/900`]: '',
    [`brickyard-clear/bricks/${FIRST.id}/5/600`]: '',
    [malformedKey]: '',
  });
  const endFault = fillDisk();
  await recoverJournaledClears().finally(endFault);
  expect(Object.keys(storage)).toHaveLength(3);
  await recoverJournaledClears();
  expect(Object.keys(storage)).toEqual([malformedKey]);
  const { resultsByLevelId, summary } = await loadCampaignProgress('bricks');
  expect(resultsByLevelId).toEqual({ [FIRST.id]: { starMask: 7, bestTicks: 600 } });
  expect(summary).toMatchObject({ starCount: 3, nextLevelNumber: 2 });
});

it('merges the stars of two tabs', async () => {
  const [first, second] = [await openScreen(), await openScreen()];
  await first.model.startNewGame(FIRST.id);
  await clearLevel(first.model, { lostLifeCount: 1, clockTicks: 600 });
  await second.model.startNewGame(FIRST.id);
  await clearLevel(second.model, { clockTicks: 60_000 });
  expect((await loadCampaignProgress('bricks')).resultsByLevelId[FIRST.id]).toEqual({
    starMask: Star.Cleared | Star.Flawless | Star.UnderPar,
    bestTicks: 600,
  });
});

it.each([
  ['a full disk', () => fillDisk()],
  ['an outage', startOutage],
])('keeps the stars won before and during %s', async (_, startFault) => {
  const loadedCampaign = await LoadedCampaign.load(bricksManifest);
  const recordClear = ({ id }) =>
    loadedCampaign.updateProgress((latest) => addClear(latest, id, Star.Cleared, 600));
  await recordClear(FIRST);
  const endFault = startFault();
  await recordClear(SECOND).finally(endFault);
  expect(await flushPendingWrites()).toBe(true);
  for (const { resultsByLevelId } of [loadedCampaign.progress, await loadCampaignProgress('bricks')])
    expect(Object.keys(resultsByLevelId)).toEqual([FIRST.id, SECOND.id]);
});

it('resumes a level, retries it without a question, and asks before another level replaces it', async () => {
  const { model: firstModel } = await openScreen();
  await firstModel.startNewGame(SECOND.id);
  firstModel.controller.run.state.score = 500;
  firstModel.controller.pause();
  const { model } = await openScreen();
  await model.continueGame();
  expect(model.controller.run.state).toMatchObject({ score: 500, levelNumber: 2, level: SECOND.level });
  await model.startNewGame(SECOND.id);
  expect(model.controller.run.state.score).toBe(0);
  expect(showConfirmDialog).not.toHaveBeenCalled();
  model.controller.run.state.score = 100;
  model.controller.pause();
  showConfirmDialog.mockResolvedValueOnce('keep').mockResolvedValueOnce('replace');
  await model.startNewGame(FIRST.id);
  expect(showConfirmDialog).toHaveBeenCalledOnce();
  expect(showConfirmDialog.mock.lastCall[0]).toBe('Leave level 2?');
  expect(model.controller.run.startLevel).toBe(SECOND.id);
  await model.startNewGame(FIRST.id);
  expect(model.controller.run.startLevel).toBe(FIRST.id);
});

it('replaces a run that has no score without a question', async () => {
  const { model } = await openScreen();
  await model.startNewGame(SECOND.id);
  await model.startNewGame(FIRST.id);
  expect(model.controller.run.startLevel).toBe(FIRST.id);
  expect(showConfirmDialog).not.toHaveBeenCalled();
});

it('keeps a mode that was selected during a pause for the next start', async () => {
  onTestFinished(() => void setGameSetting('bricks', 'mode', 'normal'));
  const { model } = await openScreen();
  await model.startNewGame(FIRST.id);
  model.controller.pause();
  setGameSetting('bricks', 'mode', 'easy');
  await model.continueGame();
  expect(model.controller.run.state.difficulty).toBe('normal');
  await model.startNewGame(FIRST.id);
  expect(model.controller.run.state.difficulty).toBe('easy');
});

it('starts the next level without a question if the app was closed during the closing animation', async () => {
  const { model: firstModel } = await openScreen();
  await firstModel.startNewGame(0);
  await clearLevel(firstModel);
  const { model } = await openScreen();
  await model.startNewGame(0);
  expect(model.controller.run.startLevel).toBe(SECOND.id);
  expect(showConfirmDialog).not.toHaveBeenCalled();
});

it('drops the run of a level that the campaign no longer has', async () => {
  await storeRun('campaign/bricks', 1, 'auto', 'removed');
  expect((await openScreen()).model.saveManager.saveSlots.auto.summary).toBeUndefined();
});

it('leads home to the latest autosave, unless a campaign level has ended since', async () => {
  const findTarget = (playedAt) => loadLastPlayed(bricksManifest, { resultsByLevelId: {}, playedAt });
  expect(await findTarget(0)).toMatchObject({
    path: '/bricks/campaign/play',
    level: { title: FIRST.level.title },
  });
  await storeRun('bricks', 10);
  await storeRun('set/other', 99, 'manual');
  await storeRun('jumper', 99);
  expect(await findTarget(0)).toMatchObject({ path: '/bricks', run: { savedAt: 10 } });
  await storeRun('set/yard', 20);
  expect(await findTarget(0)).toMatchObject({ path: '/bricks/library/yard/play', setId: 'yard' });
  await storeRun('campaign/bricks', 30);
  expect(await findTarget(25)).toMatchObject({ isCampaign: true, run: { savedAt: 30 } });
  expect(await findTarget(40)).not.toHaveProperty('run');
});
