import type { NoteSequence } from '../../platform/audio/note-sequence';
import { Mixer } from '../../platform/audio/mixer';
import { preferences } from '../../storage/preferences';

/** The pitch shift of the stars in order of arrival: a level's three, then the campaign's total. */
const STAR_SEMITONES = [0, 3, 7, 12];
/** All stars have arrived by then, so audio is released. */
const ARRIVAL_TIMEOUT_MS = 1500;

/** Plays `sound` as each star inside it arrives. A tap or key press before then skips its animations. */
class ArrivalEffects extends HTMLElement {
  declare sound: NoteSequence;
  private controller?: AbortController;

  connectedCallback(): void {
    const controller = (this.controller = new AbortController());
    const { signal } = controller;
    const mixer = new Mixer([this.sound], preferences.value.soundVolume / 100, 0);
    const timer = setTimeout(() => controller.abort(), ARRIVAL_TIMEOUT_MS);
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      mixer.close();
    });
    let starIndex = 0;
    const playStarSound = ({ animationName }: AnimationEvent): unknown =>
      animationName === 'star-arrival' && mixer.playSound(this.sound, STAR_SEMITONES[starIndex++]);
    const skip = (): void => {
      controller.abort();
      for (const animation of this.getAnimations({ subtree: true })) animation.finish();
    };
    this.addEventListener('animationstart', playStarSound, { signal });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, skip, { signal });
  }

  disconnectedCallback(): void {
    this.controller?.abort();
  }
}
customElements.define('by-arrival-effects', ArrivalEffects);
