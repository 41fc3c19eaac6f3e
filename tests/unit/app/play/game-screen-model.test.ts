import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { GameScreenModel } from '../../../../src/app/play/game-screen-model';
import { LoadedGame } from '../../../../src/app/play/loaded-game';
import { SaveManager } from '../../../../src/app/play/saves/save-manager';
import { saveRevision } from '../../../../src/app/play/save-revision';
import { enqueueWrite } from '../../../../src/storage/database/record-store';
import { SaveSlot } from '../../../../src/storage/saves';
import { loadScores } from '../../../../src/storage/scores';

const FIRST_SCORE = 100;
const SECOND_SCORE = 200;
const THIRD_SCORE = 300;

let saveNamespace;
beforeEach(() => void (saveNamespace = crypto.randomUUID()));

const waitForWrites = () => enqueueWrite(async () => undefined);

async function openScreen({ mode = 'marathon', ...gameContext } = {}) {
  const loadedGame = await LoadedGame.load('falling-blocks');
  const navigation = new AbortController();
  onTestFinished(() => navigation.abort());
  const delegate = {
    onChange: vi.fn(),
    confirmNewGame: vi.fn(async () => true),
    chooseRunToKeep: vi.fn(),
    reportSave: vi.fn(),
    reportLoad: vi.fn(),
  };
  const model = new GameScreenModel({
    gameContext: { saveNamespace, ...gameContext },
    loadedGame,
    saveManager: await SaveManager.open(loadedGame, saveNamespace),
    delegate,
    signal: navigation.signal,
  });
  const { controller } = model;
  return {
    model,
    controller,
    delegate,
    leave: () => navigation.abort(),
    startNewGame: () => model.startNewGame(0, loadedGame.getMode(mode)),
    async pauseAt(score) {
      if (!controller.isRunning) await model.continueGame();
      controller.run.state.score = score;
      controller.pause();
      await waitForWrites();
    },
    undoSave: () => delegate.reportSave.mock.lastCall[1](),
    undoLoad: () => delegate.reportLoad.mock.lastCall[0](),
  };
}

/** Returns a screen with a manual save at `FIRST_SCORE`, paused at `SECOND_SCORE`. */
async function openScreenWithSave() {
  const screen = await openScreen();
  await screen.startNewGame();
  await screen.pauseAt(FIRST_SCORE);
  await screen.model.saveGame();
  await screen.pauseAt(SECOND_SCORE);
  return screen;
}

async function readSavedScore(slotId) {
  await waitForWrites();
  return (await SaveSlot.open(saveNamespace, slotId)).summary?.stats.score;
}

async function readRankedScores() {
  return (await loadScores(saveNamespace)).leaderboards.flatMap(({ entries }) =>
    entries.map(({ value }) => value),
  );
}

describe('New game', () => {
  it('asks only if it replaces a run, and ranks that run', async () => {
    const { startNewGame, pauseAt, delegate, model } = await openScreen();
    await startNewGame();
    expect(delegate.confirmNewGame).not.toHaveBeenCalled();
    await pauseAt(FIRST_SCORE);
    delegate.confirmNewGame.mockResolvedValueOnce(false);
    await startNewGame();
    expect(model.panel).toBe('menu');
    expect(await readSavedScore('auto')).toBe(FIRST_SCORE);
    await startNewGame();
    expect(await readSavedScore('auto')).toBe(0);
    expect(await readRankedScores()).toEqual([FIRST_SCORE]);
  });

  it('is canceled by prepareLevels', async () => {
    const { startNewGame, controller } = await openScreen({ prepareLevels: async () => undefined });
    await startNewGame();
    expect(controller.phase).toBe('idle');
  });

  it('starts nothing after navigation', async () => {
    const { startNewGame, controller, leave } = await openScreen();
    const started = startNewGame();
    leave();
    await started;
    expect(controller.phase).toBe('idle');
    expect(await readSavedScore('auto')).toBeUndefined();
  });

  it('excludes other start actions until it settles', async () => {
    const { model, startNewGame } = await openScreen();
    const secondAction = vi.fn(async () => undefined);
    await Promise.all([model.runStartAction(startNewGame), model.runStartAction(secondAction)]);
    expect(secondAction).not.toHaveBeenCalled();
    expect(await model.runStartAction(secondAction)).toBe(true);
  });
});

it('autosaves on navigation, and Continue resumes with a countdown', async () => {
  const firstScreen = await openScreen();
  await firstScreen.startNewGame();
  firstScreen.controller.run.state.score = FIRST_SCORE;
  firstScreen.leave();
  const { model, controller } = await openScreen();
  await model.continueGame();
  expect(controller.phase).toBe('countdown');
  expect(controller.run.state.score).toBe(FIRST_SCORE);
});

describe('the end panel', () => {
  it('is shown once the score is ranked and the autosave is deleted', async () => {
    const { model, controller, startNewGame } = await openScreen();
    await startNewGame();
    controller.run.state.score = FIRST_SCORE;
    controller.end();
    expect(model.panel).toBeUndefined();
    await vi.waitUntil(() => model.panel === 'end');
    expect(await readRankedScores()).toEqual([FIRST_SCORE]);
    expect(await readSavedScore('auto')).toBeUndefined();
    model.closeEndPanel();
    expect(model.panel).toBe('menu');
  });

  it('is shown by Finish for an autosaved run', async () => {
    const firstScreen = await openScreen({ mode: 'zen' });
    await firstScreen.startNewGame();
    await firstScreen.pauseAt(FIRST_SCORE);
    firstScreen.leave();
    const { model } = await openScreen();
    await model.finishGame();
    expect(model.panel).toBe('end');
    expect(await readSavedScore('auto')).toBeUndefined();
  });
});

describe('Undo of Save', () => {
  it('is not offered for the first save', async () => {
    const { delegate } = await openScreenWithSave();
    expect(delegate.reportSave).toHaveBeenCalledWith('stored', undefined);
  });

  it.each([false, true])(
    'survives saving the same position again (screen reopened: %s)',
    async (isReopened) => {
      let screen = await openScreenWithSave();
      await screen.model.saveGame();
      if (isReopened) {
        screen.leave();
        screen = await openScreen();
      }
      await screen.model.saveGame();
      await screen.undoSave();
      expect(await readSavedScore('manual')).toBe(FIRST_SCORE);
    },
  );
});

describe('Undo of Load', () => {
  it('restores the run that the first of two Loads replaced', async () => {
    const { model, controller, undoLoad } = await openScreenWithSave();
    for (let count = 0; count < 2; count++) {
      await model.loadGame();
      expect(controller.run.state.score).toBe(FIRST_SCORE);
      controller.session.tick();
      controller.pause();
    }
    await undoLoad();
    expect(controller.phase).toBe('paused');
    expect(controller.run.state.score).toBe(SECOND_SCORE);
    expect(await readSavedScore('auto')).toBe(SECOND_SCORE);
  });

  it('restores progress made between two Loads, and keeps playing', async () => {
    const { model, controller, pauseAt, undoLoad } = await openScreenWithSave();
    await model.loadGame();
    await pauseAt(THIRD_SCORE);
    await model.loadGame();
    await undoLoad();
    expect(controller.phase).toBe('countdown');
    expect(controller.run.state.score).toBe(THIRD_SCORE);
  });

  it('increments saveRevision after the screen has been left', async () => {
    const { model, leave, undoLoad } = await openScreenWithSave();
    await model.loadGame();
    leave();
    const previousRevision = saveRevision.value;
    await undoLoad();
    expect(saveRevision.value).toBe(previousRevision + 1);
    expect(await readSavedScore('auto')).toBe(SECOND_SCORE);
  });

  it('applies to the screen that now shows the same namespace', async () => {
    const firstScreen = await openScreenWithSave();
    await firstScreen.model.loadGame();
    firstScreen.leave();
    const { model, controller } = await openScreen();
    await model.continueGame();
    await firstScreen.undoLoad();
    expect(controller.run.state.score).toBe(SECOND_SCORE);
  });
});

describe('a save from another tab', () => {
  async function storeFromOtherTab(slotId) {
    const loadedGame = await LoadedGame.load('falling-blocks');
    const run = loadedGame.createRun({ mode: 'marathon' });
    run.state.score = THIRD_SCORE;
    await (await SaveManager.open(loadedGame, saveNamespace)).save(slotId, run);
  }

  it.each([
    { choice: 'ours', keptScore: SECOND_SCORE, rankedScore: THIRD_SCORE, phase: 'paused' },
    { choice: 'theirs', keptScore: THIRD_SCORE, rankedScore: SECOND_SCORE, phase: 'idle' },
  ])(
    'pauses play, keeps $choice and ranks the other run',
    async ({ choice, keptScore, rankedScore, phase }) => {
      const { model, controller, delegate } = await openScreenWithSave();
      await storeFromOtherTab('auto');
      delegate.chooseRunToKeep.mockResolvedValue(choice);
      await model.continueGame();
      await vi.waitFor(async () => expect(await readRankedScores()).toEqual([rankedScore]));
      expect(await readSavedScore('auto')).toBe(keptScore);
      expect(controller.phase).toBe(phase);
    },
  );

  it('is replaced only by a second Save', async () => {
    const { model, delegate } = await openScreenWithSave();
    await storeFromOtherTab('manual');
    await model.saveGame();
    expect(delegate.reportSave).toHaveBeenLastCalledWith('conflict');
    expect(await readSavedScore('manual')).toBe(THIRD_SCORE);
    await model.saveGame();
    expect(await readSavedScore('manual')).toBe(SECOND_SCORE);
  });
});
