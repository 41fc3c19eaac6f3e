import './game-screen.css';
import { msg } from '@lit/localize';
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Status } from '../../core/simulation/rules';
import type { Level } from '../../levels/level';
import { suspendAudio } from '../../platform/audio/audio-output';
import { renderButton } from '../../ui/components/button';
import { BACK_ICON, PLAY_ICON } from '../../ui/components/play-icons';
import { hasModal, pushModal } from '../../ui/modal-stack';
import { getNavigationSignal } from '../../ui/router';
import { renderEndPanel } from './panels/end-panel';
import { renderGameViewport } from './viewport/game-viewport';
import { LoadedGame } from './loaded-game';
import { RunController } from './run-controller';
import { getRunStatus } from './saves/save-manager';
import { unlockAudioAndTilt } from './user-activation';

/**
 * Plays `levels` over the current screen, which keeps its state, and stores no save or score. Call it
 * synchronously from a user gesture. Resolves on exit with the status of the highest-scoring attempt.
 */
export async function previewLevels(
  gameId: string,
  levels: readonly Level[],
  exitLabel: string,
): Promise<Status> {
  unlockAudioAndTilt(gameId);
  const navigationSignal = getNavigationSignal();
  const loadedGame = await LoadedGame.load(gameId);
  const firstRun = loadedGame.createRun({ content: levels });
  let bestStatus = getRunStatus(loadedGame, firstRun);
  if (navigationSignal.aborted) suspendAudio();
  // An earlier call may have opened its preview while the game was loading.
  if (navigationSignal.aborted || hasModal('preview')) return bestStatus;

  return new Promise((resolve) => {
    const { host, close } = openPreviewHost(navigationSignal, () => resolve(bestStatus));
    const resumeRun = (): void => {
      unlockAudioAndTilt(gameId);
      controller.resume();
    };
    const restartRun = (): void => {
      unlockAudioAndTilt(gameId);
      controller.start(loadedGame.createRun({ content: levels }));
    };
    const renderPreview = (): void => {
      const { run = firstRun, phase } = controller;
      const status = getRunStatus(loadedGame, run);
      if (status.stats.score >= bestStatus.stats.score) bestStatus = status;
      render(
        [
          renderGameViewport(loadedGame, controller),
          phase === 'paused' ? renderPausePanel(exitLabel, close, resumeRun) : nothing,
          phase === 'ended'
            ? renderEndPanel(loadedGame, run, { onPlayAgain: restartRun, onExit: close, exitLabel })
            : nothing,
        ],
        host,
      );
    };
    const controller = new RunController(loadedGame.game.rules, { onChange: renderPreview });
    controller.start(firstRun);
  });
}

/** Covers the current screen with a new `<main>` until `close()`, the system Back or `navigationSignal`. */
function openPreviewHost(
  navigationSignal: AbortSignal,
  onClose: () => void,
): { host: HTMLElement; close(): void } {
  const [screen] = document.getElementsByTagName('main');
  const previouslyFocused = document.activeElement as HTMLElement | null;
  const host = document.createElement('main');
  const close = (): void => {
    navigationSignal.removeEventListener('abort', close);
    removeModal();
    host.remove();
    screen.classList.remove('covered');
    previouslyFocused?.focus({ preventScroll: true });
    onClose();
  };
  navigationSignal.addEventListener('abort', close);
  // The running game adds a second modal above this one: the first Back pauses, and the second exits.
  const removeModal = pushModal({ kind: 'preview', element: host, onBack: close });
  screen.classList.add('covered');
  screen.after(host);
  return { host, close };
}

function renderPausePanel(exitLabel: string, onExit: () => void, onContinue: () => void): TemplateResult {
  const content = html`<div class="summary"><h1>${msg('Paused')}</h1></div>
    <div class="row menu-actions">
      ${renderButton(exitLabel, onExit, { icon: BACK_ICON, variant: 'big' })}
      ${renderButton(msg('Continue'), onContinue, { icon: PLAY_ICON, variant: 'primary big' })}
    </div>`;
  return html`<by-panel
    class="end"
    data-overlay
    delays-input
    .content=${content}
    .onEscape=${onExit}
  ></by-panel>`;
}
