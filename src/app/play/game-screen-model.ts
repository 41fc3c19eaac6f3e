import { setGameSetting } from '../../storage/preferences';
import type { CommitResult } from '../../storage/database/records';
import { ignoreReadError } from '../../storage/database/storage-status';
import { hasModal } from '../../ui/modal-stack';
import type { GameContext } from './game-context';
import { createSeed, type LoadedGame, type Run } from './loaded-game';
import { RunController } from './run-controller';
import type { SaveManager } from './saves/save-manager';
import { saveRevision } from './save-revision';
import { recordLoad, recordSave } from './saves/undo-history';

/** The user interface that a `GameScreenModel` asks and notifies. */
export interface GameScreenDelegate {
  /** Called when anything that the screen displays has changed. */
  onChange(): void;
  /** Resolves to true if a new game may replace the run in progress. */
  confirmNewGame(): Promise<boolean>;
  /** Asks which run to keep after another tab has saved. Resolves to undefined if dismissed. */
  chooseRunToKeep(): Promise<'theirs' | 'ours' | undefined>;
  reportSave(result: CommitResult, undo?: () => Promise<CommitResult>): void;
  /** Called only if Load has replaced a run. */
  reportLoad(undo: () => Promise<void>): void;
}

export interface GameScreenModelOptions {
  gameContext: Pick<GameContext, 'saveNamespace' | 'prepareLevels' | 'campaign'>;
  loadedGame: LoadedGame;
  saveManager: SaveManager;
  delegate: GameScreenDelegate;
  /** Aborts when the player leaves the screen. Play then pauses, and no run starts afterwards. */
  signal: AbortSignal;
}

/** The model of the displayed screen, by save namespace. An Undo toast outlives the model that offered it. */
const activeModels = new Map<string, GameScreenModel>();

/** The logic of a game's screen: New game, Continue, Save, Load, Undo, autosave and conflicts between tabs. */
export class GameScreenModel {
  readonly controller: RunController;
  readonly loadedGame: LoadedGame;
  readonly saveManager: SaveManager;
  /** True if the run may have advanced since the last autosave completed. */
  private hasUnsavedChanges = false;
  private isStarting = false;
  private isRecordingResults = false;
  private readonly gameContext: GameScreenModelOptions['gameContext'];
  private readonly delegate: GameScreenDelegate;
  private readonly signal: AbortSignal;

  constructor({ gameContext, loadedGame, saveManager, delegate, signal }: GameScreenModelOptions) {
    this.gameContext = gameContext;
    this.loadedGame = loadedGame;
    this.saveManager = saveManager;
    this.delegate = delegate;
    this.signal = signal;
    this.controller = new RunController(loadedGame.game.rules, {
      onChange: () => delegate.onChange(),
      onCheckpoint: () => void this.autosave(),
      onPause: () => void this.autosave().then(() => delegate.onChange()),
      onEnd: (run) => void this.recordFinishedRun(run),
    });

    activeModels.set(gameContext.saveNamespace, this);
    const unsubscribe = saveRevision.subscribe(() => void this.reloadSaves());
    signal.addEventListener('abort', () => {
      activeModels.delete(gameContext.saveNamespace);
      unsubscribe();
      this.controller.pause();
    });
  }

  /** The panel over the viewport. The end panel waits until the run's results are on the leaderboard. */
  get panel(): 'menu' | 'end' | undefined {
    if (this.controller.isRunning || this.isRecordingResults) return undefined;
    return this.controller.phase === 'ended' ? 'end' : 'menu';
  }

  /** Reads what another tab may have stored. With a run on this screen, its next autosave detects a conflict. */
  async reloadSaves(): Promise<void> {
    const { saveManager } = this;
    const autoSlotReload = !this.controller.run && !this.isStarting && saveManager.reloadSlot('auto');
    await Promise.all([autoSlotReload, saveManager.reloadSlot('manual'), saveManager.reloadScores()]).catch(
      ignoreReadError,
    );
    this.delegate.onChange();
  }

  /** Call when a pending write has lost to a stored record. The autosave then asks which run to keep. */
  async handleLateConflict(): Promise<void> {
    await this.reloadSaves();
    if (this.controller.phase === 'paused') await this.autosave();
  }

  /**
   * Runs `action`, which leads to `startNewGame`, `continueGame` or `loadGame`. These exclude each other: while
   * one is in progress, `action` is not called and the result is false.
   */
  async runStartAction(action: () => Promise<void>): Promise<boolean> {
    if (this.isStarting) return false;
    this.isStarting = true;
    await action().finally(() => (this.isStarting = false));
    this.delegate.onChange();
    return true;
  }

  /** `startLevel` is an index among the game's own levels, or the id of one of the context's levels. */
  async startNewGame(startLevel: number | string, mode = this.loadedGame.mode): Promise<void> {
    const { saveManager, gameContext } = this;
    await saveManager.reloadSlot('auto');
    if (this.signal.aborted) return;
    const replacedRun = saveManager.load('auto');
    if (replacedRun && !(await this.confirmReplace(replacedRun, startLevel))) return;
    const levelList = await gameContext.prepareLevels?.(startLevel);
    if (gameContext.prepareLevels && !levelList) return;
    if (replacedRun) await saveManager.abandon(replacedRun);
    const levelIndex =
      typeof startLevel === 'number' ? startLevel : Math.max(0, levelList?.levelIds.indexOf(startLevel) ?? 0);
    const run = this.loadedGame.createRun({
      mode: mode.id,
      levelIndex,
      content: levelList?.levels,
      firstLevelNumber: levelList?.firstLevelNumber,
      progress: saveManager.scores.progress,
    });
    // A campaign chooses the level unless `startLevel` is the id of one.
    const campaignLevelId = gameContext.campaign && levelList?.levelIds[0];
    this.playRun({ ...run, levelList, startLevel: campaignLevelId ?? startLevel }, { isResumed: false });
  }

  async continueGame(): Promise<void> {
    const run = await this.findCurrentRun();
    if (run) this.playRun(run, { isResumed: true });
  }

  /** Plays the manual save in place of the run in progress. */
  async loadGame(): Promise<void> {
    const { saveManager } = this;
    await Promise.all([saveManager.reloadSlot('auto'), saveManager.reloadSlot('manual')]);
    const previousRun = saveManager.load('auto');
    const savedRun = saveManager.load('manual');
    if (!savedRun || this.signal.aborted) return;
    this.abandonUnlessSaved(previousRun);
    // A new id gives each run from one save its own leaderboard entry.
    const loadedRun = { ...savedRun, id: createSeed() };
    const { saveNamespace } = this.gameContext;
    const replacedRun = recordLoad(saveNamespace, this.loadedGame, previousRun, loadedRun);
    this.playRun(loadedRun, { isResumed: true });
    if (replacedRun)
      this.delegate.reportLoad(() => (activeModels.get(saveNamespace) ?? this).undoLoad(replacedRun));
  }

  /** Stores the run in progress as the manual save. */
  async saveGame(): Promise<void> {
    const { saveManager } = this;
    const run = await this.findCurrentRun();
    if (!run) return this.delegate.onChange();
    const saveSlot = saveManager.saveSlots.manual;
    const previousRun = saveSlot.storedRun;
    const result = await saveManager.save('manual', run);
    if (result === 'conflict') {
      await saveManager.reloadSlot('manual');
      this.delegate.reportSave(result);
    } else {
      const replacedRun = recordSave(this.gameContext.saveNamespace, previousRun, saveSlot.storedRun);
      const undo = replacedRun && (() => saveSlot.store(replacedRun).finally(() => saveRevision.value++));
      this.delegate.reportSave(result, undo);
    }
    this.delegate.onChange();
  }

  /** Ends the paused or autosaved run from the menu, as an endless mode requires. */
  async finishGame(): Promise<void> {
    const run = this.controller.run ?? this.saveManager.load('auto');
    if (!run) return;
    this.hasUnsavedChanges = false;
    await this.saveManager.finish(run);
    this.controller.setStopped(run, 'ended');
  }

  /** Leaves the end panel for the menu. */
  closeEndPanel(): void {
    this.controller.reset();
    void this.reloadSaves();
  }

  saveOnPageHide(): void {
    const { run } = this.controller;
    if (run && this.hasUnsavedChanges) this.saveManager.saveOnPageHide(run);
  }

  /** A campaign retries a level without asking. */
  private async confirmReplace(replacedRun: Run, startLevel: number | string): Promise<boolean> {
    const { campaign } = this.gameContext;
    if (!campaign) return this.delegate.confirmNewGame();
    return replacedRun.startLevel === startLevel || campaign.confirmReplace(replacedRun);
  }

  private playRun(run: Run, options: { isResumed: boolean }): void {
    if (this.signal.aborted) return;
    // In a campaign, the selected mode applies from the next start, so resuming must not reset it.
    if (!this.gameContext.campaign) this.selectMode(run);
    this.controller.start(run, options);
    void this.autosave();
  }

  /** Makes the menu's mode picker show the mode of `run`. */
  private selectMode({ mode }: Run): void {
    if (mode !== this.loadedGame.mode) setGameSetting(this.loadedGame.id, 'mode', mode.id);
  }

  /** Returns the run on this screen, or else the latest autosave. */
  private async findCurrentRun(): Promise<Run | undefined> {
    if (!this.controller.run) await this.saveManager.reloadSlot('auto');
    return this.controller.run ?? this.saveManager.load('auto');
  }

  private abandonUnlessSaved(run?: Run): void {
    if (run && !this.saveManager.isManuallySaved(run)) void this.saveManager.abandon(run);
  }

  private async undoLoad(replacedRun: Run): Promise<void> {
    const { saveManager, controller } = this;
    await saveManager.reloadSlot('auto');
    this.abandonUnlessSaved(saveManager.load('auto'));
    if (controller.isRunning) return this.playRun(replacedRun, { isResumed: true });
    this.selectMode(replacedRun);
    if (controller.run) controller.setStopped(replacedRun, 'paused');
    await saveManager.save('auto', replacedRun);
    saveRevision.value++;
  }

  private async autosave(): Promise<void> {
    const { run } = this.controller;
    if (!run) return;
    this.hasUnsavedChanges = true;
    const result = await this.saveManager.save('auto', run);
    if (run !== this.controller.run) return;
    this.hasUnsavedChanges = this.controller.isRunning && result !== 'conflict';
    if (result === 'conflict' && !this.signal.aborted) await this.resolveConflict(run);
  }

  private async resolveConflict(localRun: Run): Promise<void> {
    // The open sheet may be this question, from an earlier autosave.
    if (hasModal('sheet')) return;
    const { saveManager, controller } = this;
    controller.setStopped(localRun, 'paused');
    const choice = await this.delegate.chooseRunToKeep();
    if (!choice) return;
    await saveManager.reloadSlot('auto');
    const abandonedRun = choice === 'ours' ? saveManager.load('auto') : localRun;
    if (abandonedRun) await saveManager.abandon(abandonedRun);
    if (choice === 'ours') await this.autosave();
    else controller.reset();
    this.delegate.onChange();
  }

  private async recordFinishedRun(run: Run): Promise<void> {
    this.hasUnsavedChanges = false;
    this.isRecordingResults = true;
    try {
      await this.saveManager.finish(run);
    } finally {
      this.isRecordingResults = false;
      this.delegate.onChange();
    }
  }
}
