import './game-viewport.css';
import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { View } from '../../../games/types';
import { runFrameLoop } from '../../../platform/browser/frame-loop';
import { watchElementSize } from '../../../platform/browser/resize-observer';
import { watchCanvasResets } from '../../../platform/graphics/canvas-lifecycle';
import type { VirtualControl } from '../../../platform/input/controls';
import { InputManager } from '../../../platform/input/input-manager';
import type { InputDevice } from '../../../platform/input/input-buffer';
import { lockOrientation } from '../../../platform/browser/orientation-lock';
import { suspendAudioWhileHidden, resumeAudio } from '../../../platform/audio/audio-output';
import { tiltStatus } from '../../../platform/input/tilt';
import { acquireWakeLock } from '../../../platform/browser/wake-lock';
import { preferences } from '../../../storage/preferences';
import { AppElement } from '../../../ui/components/app-element';
import { renderBusyIndicator } from '../../../ui/components/busy-indicator';
import { wrapImportError } from '../../module-load-error';
import { isTiltSelected } from '../tilt-selection';
import type { LevelOverlay, LoadedGame, Run } from '../loaded-game';
import { pushModal } from '../../../ui/modal-stack';
import { CLOSE_ICON, renderIcon } from '../../../ui/components/play-icons';
import { BrowserViewServices } from './view-services';
import { getControlsHint, type ControlsHint } from '../controls-hint';
import { HintQueue } from './hint-queue';
import './hud';
import type { Hud } from './hud';
import type { Layout } from './layout';
import { PlayfieldSurface } from './playfield-surface';
import type { RunController } from '../run-controller';
import { mirrorControls, renderVirtualControl } from './virtual-controls';

const PAUSE_ICON = 'M9 5v14M15 5v14';

const touchScreenQuery = matchMedia('(pointer: coarse)');

/** Returns a controller that also aborts with any of `signals`. Safari 16 lacks `AbortSignal.any`. */
function createLinkedController(...signals: AbortSignal[]): AbortController {
  const controller = new AbortController();
  for (const signal of signals)
    signal.addEventListener('abort', () => controller.abort(), { signal: controller.signal });
  return controller;
}

/** Draws the run of `controller`. While it runs, supplies its frames, its input devices and its audio. */
@customElement('by-game-viewport')
export class GameViewport extends AppElement {
  @property({ attribute: false }) loadedGame!: LoadedGame;
  @property({ attribute: false }) controller!: RunController;
  /** `run` and `playSignal` mirror `controller`, so that a change of either triggers an update. */
  @property({ attribute: false }) run!: Run;
  @property({ attribute: false }) playSignal?: AbortSignal;
  @property({ attribute: false }) levelOverlay?: LevelOverlay;

  @state() private countdownValue = 0;
  @state() private device: InputDevice = touchScreenQuery.matches ? 'touch' : 'keyboard';
  /** While true, there is no view and no tick runs. */
  @state() private isLoadingAssets = false;
  @query('by-hud') private hud!: Hud;

  private virtualControls: readonly VirtualControl[] = [];
  private viewServices!: BrowserViewServices;
  private view?: View<object>;
  private readonly playfield = new PlayfieldSurface(this);
  private readonly hintQueue = new HintQueue(() => this.requestUpdate());
  private inputController?: AbortController;

  constructor() {
    super();
    this.subscribeTo(tiltStatus);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.disconnectSignal;
    addEventListener('resize', () => this.onResize(), { signal });
    addEventListener('blur', () => this.autoPause(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.autoPause(), { signal });
    this.addEventListener('contextlost', () => this.autoPause(), { signal, capture: true });
    watchCanvasResets(() => this.recreateView(), signal);
    signal.addEventListener('abort', () => this.playfield.releaseCanvases());
  }

  protected override firstUpdated(): void {
    // A docked toast changes the available area without a `resize` event.
    watchElementSize(this.queryElement('.safe-area'), () => this.onResize(), this.disconnectSignal);
  }

  /** True if tilt steering is chosen, and the sensor is not known to be unavailable. */
  private get hasTilt(): boolean {
    return (
      !this.controller.isAutomated &&
      isTiltSelected(this.loadedGame.id) &&
      !['denied', 'unavailable'].includes(tiltStatus.value)
    );
  }

  private get hint(): ControlsHint {
    return getControlsHint(this.loadedGame, this.device, this.hasTilt);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('run')) this.loadAssets();
    if (this.hasUpdated && !changed.has('playSignal')) return;
    const virtualControls = this.controller.isAutomated
      ? []
      : this.loadedGame.game.controls.getVirtualControls(this.loadedGame.settings);
    this.virtualControls = preferences.value.isLeftHanded ? mirrorControls(virtualControls) : virtualControls;
    this.hintQueue.resetControlsHint(
      this.playSignal && !this.controller.isAutomated ? this.hint.dismissalId : undefined,
    );
  }

  /** A failure is reported by `reportFailedAction`, and the view then uses its fallback art. */
  private loadAssets(): void {
    const { run, loadedGame } = this;
    const assetsPromise = loadedGame.game.loadAssets?.(run.state);
    this.isLoadingAssets = Boolean(assetsPromise);
    if (!assetsPromise) return;
    void wrapImportError(loadedGame.id, assetsPromise)
      .catch((error) => {
        this.autoPause();
        throw error;
      })
      .finally(() => {
        if (run !== this.run || !this.isConnected) return;
        this.isLoadingAssets = false;
        this.recreateView();
      });
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('playSignal') && !changed.has('run')) return;
    this.viewServices ??= new BrowserViewServices(this.loadedGame, {
      playfield: this.queryElement('.playfield'),
      announcer: this.queryElement('.banner'),
      trackTitle: this.queryElement('.track-title'),
    });
    if (this.viewServices.reloadPreferences() || changed.has('run')) this.recreateView();
    if (this.playSignal && !this.playSignal.aborted) this.startPlay(this.playSignal);
  }

  private queryElement<ElementType extends HTMLElement>(selector: string): ElementType {
    return this.querySelector(selector) as ElementType;
  }

  private readonly pause = (): void => this.controller.pause();

  /** A demo does not pause: it has no progress to lose, and a hidden page gets no frames. */
  private autoPause(): void {
    if (!this.controller.isAutomated) this.pause();
  }

  private onResize(): void {
    const wasPortrait = this.playfield.layout?.mode === 'stacked';
    if (!this.updateLayout()) return;
    if (wasPortrait !== (this.playfield.layout?.mode === 'stacked')) {
      // Steering by tilt can rotate the screen by accident, so play resumes by itself.
      if (this.hasTilt) this.controller.restartCountdown();
      else this.autoPause();
    }
    if (this.controller.isRunning) this.attachInput();
  }

  private recreateView(): void {
    this.updateLayout(true);
  }

  /** Lays out the field, and recreates the view if its size changed or `isViewStale`. Returns true if the layout changed. */
  private updateLayout(isViewStale = false): boolean {
    if (!this.viewServices || !this.controller.run) return false;
    const { game } = this.loadedGame;
    const virtualControls = touchScreenQuery.matches ? this.virtualControls : undefined;
    const hasChanged = this.playfield.updateLayout(game.getFieldSize, virtualControls);
    const surface = !this.isLoadingAssets && this.playfield.replaceSurface(isViewStale);
    if (surface) {
      this.view = game.createView(surface, this.viewServices);
      this.controller.drawStillFrame(this.view);
    }
    this.updateHud();
    return hasChanged;
  }

  /** Without `elapsedMs`, the HUD is updated at once. */
  private updateHud(elapsedMs?: number): void {
    const { session } = this.controller;
    if (session) this.hud.updateStats(session.status.stats, elapsedMs);
  }

  private startPlay(playSignal: AbortSignal): void {
    const { controller } = this;
    const { signal } = createLinkedController(playSignal, this.disconnectSignal);
    this.viewServices.start(signal);
    this.attachInput();
    void acquireWakeLock(signal);
    if (this.hasTilt) lockOrientation(signal);
    if (controller.isAutomated) suspendAudioWhileHidden(signal);
    // A demo has its own route, so the system Back leaves it instead of pausing it.
    const onBack = controller.isAutomated ? undefined : this.pause;
    signal.addEventListener('abort', pushModal({ kind: 'play', element: this, onBack }));
    signal.addEventListener('abort', () => this.updateHud());
    this.queryElement('.surface').focus();
    if (!controller.isAutomated) controller.speed = preferences.value.speedPercent / 100;
    this.countdownValue = controller.countdownStep;
    runFrameLoop(this.onFrame, signal);
  }

  private readonly onFrame = (elapsedMs: number): void => {
    const { controller } = this;
    if (this.isLoadingAssets) return;
    // No tick runs behind the browser's permission prompt.
    if (tiltStatus.value === 'prompting') controller.restartCountdown();
    controller.advanceFrame(elapsedMs, this.view);
    this.countdownValue = controller.countdownStep;
    this.updateHud(elapsedMs);
  };

  /** Listens to the player's devices until play stops or the layout changes. */
  private attachInput(): void {
    const { session, playSignal } = this.controller;
    this.inputController?.abort();
    if (!session || !playSignal) return;
    const { signal } = (this.inputController = createLinkedController(playSignal, this.disconnectSignal));
    if (this.controller.isAutomated) {
      this.addEventListener('pointerup', resumeAudio, { signal });
      addEventListener('keydown', ({ code }) => code === 'Escape' && this.pause(), { signal });
      return;
    }
    session.inputSource = new InputManager(
      {
        state: session.state,
        controls: this.loadedGame.game.controls,
        settings: this.viewServices.settings,
        targetElement: this.queryElement('.surface'),
        virtualControls: this.virtualControls,
        virtualControlElements: [...this.querySelectorAll<HTMLElement>('.virtual-control')],
        viewport: this.playfield.layout as Layout,
        tiltSettings: isTiltSelected(this.loadedGame.id) ? preferences.value : undefined,
        pause: this.pause,
        onDeviceUsed: (device) => (this.device = device),
      },
      signal,
    );
  }

  /** Pauses on `pointerup`: a secondary touch fires no `click`, and a primary touch fires it late. */
  private readonly onPausePointerUp = (event: PointerEvent): void => {
    // In a demo, the late `click` would reach the next screen.
    if (event.isPrimary && (this.controller.isAutomated || event.pointerType !== 'touch')) return;
    // A touch has implicit pointer capture, so a hit test detects a release outside the button.
    const hitElement = document.elementFromPoint(event.clientX, event.clientY);
    if (hitElement?.closest('button') === event.currentTarget) this.pause();
  };

  /** Renders the hint that is due, or else a permanent note. */
  private renderHint(): TemplateResult {
    const { translate, game } = this.loadedGame;
    const { messageId, dismissalId } = this.hint;
    const text = translate(messageId);
    return (
      this.hintQueue.renderHint(
        { text, dismissalId, isNarrow: game.overlayLayout?.hasNarrowHint },
        this.playSignal && this.levelOverlay?.hint,
      ) ??
      html`<p class="side-note muted">
        ${this.controller.isAutomated ? msg('The bot is playing') : this.device === 'touch' ? nothing : text}
      </p>`
    );
  }

  protected override render(): TemplateResult {
    const { translate } = this.loadedGame;
    const isTouch = this.device === 'touch';
    const trackTitleEdge = this.loadedGame.game.overlayLayout?.trackTitleEdge;
    const trackTitle = html`<div class="track-title" data-edge=${trackTitleEdge ?? 'top'}></div>`;
    return html`<div
        class="surface"
        tabindex="-1"
        ?data-touch-zones=${isTouch && !this.controller.isAutomated && this.virtualControls.length < 2}
      ></div>
      <div class="playfield">
        <canvas aria-hidden="true"></canvas>
        <canvas role="img" aria-label=${msg('Playfield')}></canvas>
        ${this.isLoadingAssets ? renderBusyIndicator() : nothing}
        <div class="banner" role="status"></div>
        ${trackTitleEdge === 'outside' ? nothing : trackTitle}
        ${this.countdownValue && this.playSignal
          ? keyed(
              this.countdownValue,
              html`<b class="countdown animated" role="timer">${this.countdownValue}</b>`,
            )
          : nothing}
      </div>
      <div class="safe-area">
        <div class="top">
          <by-hud
            .statDescriptors=${this.levelOverlay?.hudStats ?? this.run.mode.hudStats}
            .getLabel=${this.levelOverlay?.getLabel ?? translate}
          ></by-hud>
          <button
            class="round"
            aria-label=${this.controller.isAutomated ? msg('Exit') : msg('Pause')}
            @click=${this.pause}
            @pointerup=${this.onPausePointerUp}
          >
            ${renderIcon(this.controller.isAutomated ? CLOSE_ICON : PAUSE_ICON)}
          </button>
        </div>
        ${this.renderHint()} ${trackTitleEdge === 'outside' ? trackTitle : nothing}
        <div class="virtual-controls" ?data-shown=${isTouch}>
          ${this.virtualControls.map((control) => renderVirtualControl(control, translate(control.id)))}
        </div>
      </div>`;
  }
}

/** Renders the run of `controller`. Render it again on each `onChange`. By default it is inert unless running. */
export function renderGameViewport(
  loadedGame: LoadedGame,
  controller: RunController,
  { isInert = !controller.isRunning, levelOverlay }: { isInert?: boolean; levelOverlay?: LevelOverlay } = {},
): TemplateResult {
  return html`<by-game-viewport
    .loadedGame=${loadedGame}
    .controller=${controller}
    .run=${controller.run}
    .playSignal=${controller.playSignal}
    .levelOverlay=${levelOverlay}
    ?running=${controller.isRunning}
    ?inert=${isInert}
  ></by-game-viewport>`;
}
