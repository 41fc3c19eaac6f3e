import './game-screen.css';
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { suspendAudio } from '../../platform/audio/audio-output';
import { waitForPaint } from '../../platform/browser/frame-loop';
import { lateConflictCount, pendingWriteCount } from '../../storage/database/storage-status';
import { preferences } from '../../storage/preferences';
import { AppElement } from '../../ui/components/app-element';
import { renderBusyIndicator } from '../../ui/components/busy-indicator';
import { ScreenTask } from '../../ui/components/screen-task';
import { showConfirmDialog } from '../../ui/components/sheet';
import { dismissUndoToast, showToast } from '../../ui/components/toast';
import { reportResult } from '../report-result';
import type { GameContext, PanelActions } from './game-context';
import { GameScreenModel, type GameScreenDelegate } from './game-screen-model';
import { renderGameViewport } from './viewport/game-viewport';
import { LoadedGame } from './loaded-game';
import { SaveManager } from './saves/save-manager';
import { consumeAutoStartRequest } from './auto-start';
import { reportTiltAccess, unlockAudioAndTilt } from './user-activation';

const DIALOGS_AND_TOASTS: Omit<GameScreenDelegate, 'onChange'> = {
  async confirmNewGame() {
    const answer = await showConfirmDialog(msg('Start again?'), msg('This replaces your game in progress.'), {
      replace: msg('New game'),
      keep: msg('Cancel'),
    });
    return answer === 'replace';
  },
  chooseRunToKeep: () =>
    showConfirmDialog(
      msg('Changed in another tab'),
      msg('This game has been saved elsewhere since. Which do you want to keep?'),
      { theirs: msg('The other tab'), ours: msg('This tab') },
    ),
  reportSave(result, undo) {
    if (result === 'conflict') showToast(msg('Another tab has saved a game. Save again to replace it.'));
    else reportResult({ result, undo }, msg('Saved'));
  },
  reportLoad: (undo) => showToast(msg('Loaded'), undo),
};

/** Runs `action`, which may start play. Audio is suspended again if it does not. */
async function startPlay(model: GameScreenModel, action: () => Promise<void>): Promise<void> {
  // Rendering a game's atlas blocks the main thread, so the busy indicator is painted first.
  const hasRun = await model.runStartAction(() => waitForPaint().then(action));
  if (hasRun && !model.controller.isRunning) suspendAudio();
}

function startPlayFromGesture(model: GameScreenModel, action: () => Promise<void>): Promise<void> {
  unlockAudioAndTilt(model.loadedGame.id);
  return startPlay(model, action);
}

/** Renders the menu, the viewport and the end panel of a `GameContext`. `GameScreenModel` holds the logic. */
@customElement('by-game-screen')
export class GameScreen extends AppElement {
  @property({ attribute: false }) gameContext!: GameContext;
  /** While set, the busy indicator is rendered in place of the menu. */
  @state() private autoStartRequest = consumeAutoStartRequest();
  private readonly modelTask = new ScreenTask(this, {
    load: (signal) =>
      this.openModel(signal).catch((error) => {
        suspendAudio();
        throw error;
      }),
    onLoad: (model) => void this.runAutoStartAction(model),
  });

  constructor() {
    super();
    this.subscribeTo(preferences, pendingWriteCount);
    if (!this.autoStartRequest) return;
    // The part of `unlockAudioAndTilt` that needs no user activation, and that the home screen omits.
    dismissUndoToast();
    void this.autoStartRequest.tiltAccess?.then(reportTiltAccess);
  }

  private async openModel(signal: AbortSignal): Promise<GameScreenModel> {
    const { gameContext } = this;
    const loadedGame = await LoadedGame.load(gameContext.gameId);
    const saveManager = await SaveManager.open(
      loadedGame,
      gameContext.saveNamespace,
      gameContext.playableLevels,
      gameContext.campaign,
    );
    signal.throwIfAborted();
    const delegate = { ...DIALOGS_AND_TOASTS, onChange: () => this.requestUpdate() };
    const model = new GameScreenModel({ gameContext, loadedGame, saveManager, delegate, signal });

    addEventListener('pagehide', () => model.saveOnPageHide(), { signal: this.disconnectSignal });
    addEventListener('focus', () => void model.reloadSaves(), { signal });
    signal.addEventListener(
      'abort',
      lateConflictCount.subscribe(() => void model.handleLateConflict()),
    );
    return model;
  }

  private async runAutoStartAction(model: GameScreenModel): Promise<void> {
    if (!this.autoStartRequest) return;
    const { action, startLevel = 0 } = this.autoStartRequest;
    await startPlay(model, () =>
      action === 'new' ? model.startNewGame(startLevel) : model.continueGame(),
    ).finally(() => (this.autoStartRequest = undefined));
  }

  private createPanelActions(model: GameScreenModel): PanelActions {
    return {
      startNewGame: (startLevel, mode) =>
        startPlayFromGesture(model, () => model.startNewGame(startLevel, mode)),
      continueGame: () => startPlayFromGesture(model, () => model.continueGame()),
      loadGame: () => startPlayFromGesture(model, () => model.loadGame()),
      saveGame: () => model.saveGame(),
      finishGame: () => model.finishGame(),
      closeEndPanel: () => model.closeEndPanel(),
    };
  }

  private renderPanel(model: GameScreenModel): unknown {
    const { gameContext } = this;
    const { loadedGame, saveManager, panel } = model;
    const { run } = model.controller;
    if (!panel) return html`<h1 class="visually-hidden">${gameContext.getTitle()}</h1>`;
    return gameContext.renderPanel({
      gameContext,
      loadedGame,
      saveManager,
      actions: this.createPanelActions(model),
      isPaused: panel === 'menu' && Boolean(run),
      endedRun: panel === 'end' ? run : undefined,
    });
  }

  protected override render(): unknown {
    return this.modelTask.render((model) => {
      const { loadedGame, controller, panel } = model;
      if (this.autoStartRequest && !controller.run) return renderBusyIndicator();
      const viewport = controller.run
        ? renderGameViewport(loadedGame, controller, {
            isInert: Boolean(panel),
            levelOverlay: this.gameContext.campaign?.getLevelOverlay(controller.run),
          })
        : nothing;
      return html`${viewport}${this.renderPanel(model)}`;
    });
  }
}
