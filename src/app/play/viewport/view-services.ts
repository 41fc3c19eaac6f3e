import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { ViewServices, MusicTrack } from '../../../games/types';
import type { Settings } from '../../../platform/input/controls';
import { Mixer } from '../../../platform/audio/mixer';
import type { NoteSequence } from '../../../platform/audio/note-sequence';
import { preferences } from '../../../storage/preferences';
import type { LoadedGame } from '../loaded-game';
import { MUSIC_ICON, renderIcon } from '../../../ui/components/play-icons';

const SHAKE_DURATION_MS = 220;
const SHAKE_OFFSETS = [
  [1, -0.6],
  [-0.8, 0.5],
  [0.5, 0.6],
  [-0.3, -0.2],
  [0, 0],
];

function createShakeKeyframes(amplitudePx: number): PropertyIndexedKeyframes {
  return { translate: SHAKE_OFFSETS.map(([x, y]) => `${x * amplitudePx}px ${y * amplitudePx}px`) };
}

const reducedMotionQuery = matchMedia('(prefers-reduced-motion: reduce)');

/** A banner with more characters gets a smaller font, so that its area stays the same. */
const BANNER_FULL_SIZE_LENGTH = 70;

interface ViewServiceElements {
  playfield: HTMLElement;
  announcer: HTMLElement;
  trackTitle: HTMLElement;
}

/** Provides a view with audio, vibration and DOM overlays. Audio and vibration work from `start` until its signal aborts. */
export class BrowserViewServices implements ViewServices<string> {
  reducedMotion = false;
  settings: Settings = {};
  readonly translate: ViewServices<string>['translate'];
  private mixer?: Mixer;
  private displayedTrack?: MusicTrack<string>;
  private shakeAnimation?: Animation;
  private readonly screenReaderText = Object.assign(document.createElement('span'), {
    className: 'visually-hidden',
  });

  constructor(
    private readonly loadedGame: LoadedGame,
    private readonly elements: ViewServiceElements,
  ) {
    this.translate = loadedGame.translate;
  }

  /** Reloads `reducedMotion` and `settings`. Returns true if either changed; the caller must then recreate the view. */
  reloadPreferences(): boolean {
    const previousKey = JSON.stringify([this.reducedMotion, this.settings]);
    this.reducedMotion = preferences.value.reducedMotion || reducedMotionQuery.matches;
    this.settings = this.loadedGame.settings;
    return previousKey !== JSON.stringify([this.reducedMotion, this.settings]);
  }

  start(signal: AbortSignal): void {
    const { isMusicEnabled, musicVolume, soundVolume } = preferences.value;
    this.mixer = new Mixer(
      Object.values(this.loadedGame.game.sounds),
      soundVolume / 100,
      isMusicEnabled ? musicVolume / 100 : 0,
    );
    if (!isMusicEnabled) this.displayedTrack = undefined;
    signal.addEventListener('abort', () => {
      this.mixer?.close();
      this.mixer = undefined;
    });
  }

  playSound(sound: NoteSequence, semitones = 0): void {
    this.mixer?.playSound(sound, semitones);
  }

  playMusic(track: MusicTrack<string>): void {
    if (!this.mixer?.loopMusic(track) || track === this.displayedTrack) return;
    this.displayedTrack = track;
    render(
      keyed(track, html`<p class="animated">${renderIcon(MUSIC_ICON)}${this.translate(track.id)}</p>`),
      this.elements.trackTitle,
    );
  }

  vibrate(durationMs: number): void {
    // iOS lacks the Vibration API, and Chrome rejects it before a user activation.
    if (this.mixer && preferences.value.isHapticsEnabled && navigator.userActivation.hasBeenActive)
      navigator.vibrate?.(durationMs);
  }

  shake(amplitudePx: number): void {
    if (this.reducedMotion || this.shakeAnimation?.playState === 'running') return;
    this.shakeAnimation = this.elements.playfield.animate(
      createShakeKeyframes(amplitudePx),
      SHAKE_DURATION_MS,
    );
  }

  announceToScreenReader(text: string): void {
    this.screenReaderText.textContent = text;
    this.elements.announcer.prepend(this.screenReaderText);
  }

  showBanner(headline: string, detail = '', topFraction = 1 / 3): void {
    const { style } = this.elements.announcer;
    style.setProperty('--banner-top', `${topFraction * 100}%`);
    style.setProperty(
      '--banner-scale',
      String(Math.min(1, Math.sqrt(BANNER_FULL_SIZE_LENGTH / (headline + detail).length))),
    );
    this.screenReaderText.remove();
    // A new key restarts the animation.
    render(keyed({}, html`<p class="animated"><b>${headline}</b> ${detail}</p>`), this.elements.announcer);
  }
}
