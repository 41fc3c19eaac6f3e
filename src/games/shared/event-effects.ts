import type { GameEventBuffer } from '../../core/simulation/events';
import type { NoteSequence } from '../../platform/audio/note-sequence';
import type { Sprite } from '../../platform/graphics/atlas';
import type { EmitterConfig, ParticleSystem } from '../../platform/graphics/particles';
import type { SpriteTweens, TweenConfig } from '../../platform/graphics/sprite-tweens';
import type { ViewServices } from '../types';

/** One entry of a `GameEventBuffer`. The object is reused for the next event, so do not retain it. */
export interface GameEvent {
  x: number;
  y: number;
  value: number;
  /** The position of the event's particles and flashes, in the view's units. */
  viewX: number;
  viewY: number;
}

type EventCallback<State, Value> = (event: Readonly<GameEvent>, state: Readonly<State>) => Value;

/** A constant, or a function that computes the value for each event. */
type EventValue<State, Value> = Value | EventCallback<State, Value>;

export interface ParticleBurst<State> {
  frames: EventValue<State, readonly Sprite[]>;
  count: EventValue<State, number>;
  emitter: EmitterConfig;
  /** Added to the event's `viewX` and `viewY`. Default: 0. */
  offsetX?: EventValue<State, number>;
  offsetY?: EventValue<State, number>;
  /** Default: the dispatcher's `particles`. */
  system?: ParticleSystem;
  /** With reduced motion, omits the burst or substitutes this emitter. Default: unchanged. */
  reducedMotion?: 'omit' | EmitterConfig;
}

interface Flash<State> {
  sprite: EventValue<State, Sprite>;
  tween: EventValue<State, TweenConfig>;
}

/** The response to one event type. Fields apply in the order in which they are declared here. */
export interface EventEffect<State> {
  sound?: EventValue<State, NoteSequence | undefined>;
  /** Pitch shift of `sound`. Default: 0. */
  semitones?: EventValue<State, number>;
  /** 0 is no vibration. */
  vibrationMs?: EventValue<State, number>;
  /** Amplitude in CSS pixels; 0 is no shake. `ViewServices.shake` does nothing with reduced motion. */
  shakePx?: EventValue<State, number>;
  particles?: readonly ParticleBurst<State>[];
  /** Omitted with reduced motion. */
  flashes?: readonly Flash<State>[];
  /** Starts any other animation. Not called with reduced motion. */
  animate?: EventCallback<State, void>;
  /** Does everything else, such as banners and score popups. Always called. */
  handle?: EventCallback<State, void>;
}

/** Effects by event type. An event whose type has no row is ignored. */
export type EventEffectTable<State> = Readonly<Partial<Record<number, EventEffect<State>>>>;

interface EventEffectOptions<State> {
  services: Pick<ViewServices<never>, 'reducedMotion' | 'playSound' | 'vibrate' | 'shake'>;
  /** Receives the rows' `particles`. The view draws it. */
  particles: ParticleSystem;
  /** Receives the rows' `flashes`. The view draws it. */
  flashes?: SpriteTweens;
  /** Compute an event's `viewX` and `viewY`. Default: its `x` and `y`. */
  getViewX?: EventCallback<State, number>;
  getViewY?: EventCallback<State, number>;
}

/** Applies a game's `EventEffectTable` to the events of each frame. Dispatching allocates nothing. */
export class EventEffectDispatcher<State> {
  private readonly event: GameEvent = { x: 0, y: 0, value: 0, viewX: 0, viewY: 0 };

  constructor(
    private readonly table: EventEffectTable<State>,
    private readonly options: EventEffectOptions<State>,
  ) {}

  dispatchEvents(events: GameEventBuffer, state: Readonly<State>): void {
    const { event } = this;
    const { getViewX, getViewY } = this.options;
    for (let index = 0; index < events.count; index++) {
      const effect = this.table[events.types[index]];
      if (!effect) continue;
      event.x = events.xs[index];
      event.y = events.ys[index];
      event.value = events.values[index];
      event.viewX = getViewX ? getViewX(event, state) : event.x;
      event.viewY = getViewY ? getViewY(event, state) : event.y;
      this.applyEffect(effect, state);
    }
  }

  private applyEffect(effect: EventEffect<State>, state: Readonly<State>): void {
    const { services } = this.options;
    const sound = this.resolveValue(effect.sound, state);
    if (sound) services.playSound(sound, this.resolveValue(effect.semitones ?? 0, state));
    const vibrationMs = this.resolveValue(effect.vibrationMs, state);
    if (vibrationMs) services.vibrate(vibrationMs);
    const shakePx = this.resolveValue(effect.shakePx, state);
    if (shakePx) services.shake(shakePx);
    if (effect.particles) for (const burst of effect.particles) this.emitBurst(burst, state);
    if (!services.reducedMotion) {
      if (effect.flashes) for (const flash of effect.flashes) this.addFlash(flash, state);
      effect.animate?.(this.event, state);
    }
    effect.handle?.(this.event, state);
  }

  private emitBurst(burst: ParticleBurst<State>, state: Readonly<State>): void {
    const { services, particles } = this.options;
    const emitter = (services.reducedMotion && burst.reducedMotion) || burst.emitter;
    if (emitter === 'omit') return;
    (burst.system ?? particles).emitBurst(
      this.resolveValue(burst.frames, state),
      this.event.viewX + this.resolveValue(burst.offsetX ?? 0, state),
      this.event.viewY + this.resolveValue(burst.offsetY ?? 0, state),
      this.resolveValue(burst.count, state),
      emitter,
    );
  }

  private addFlash({ sprite, tween }: Flash<State>, state: Readonly<State>): void {
    const { viewX, viewY } = this.event;
    this.options.flashes?.add(
      this.resolveValue(sprite, state),
      this.resolveValue(tween, state),
      viewX,
      viewY,
    );
  }

  private resolveValue<Value>(source: EventValue<State, Value>, state: Readonly<State>): Value {
    return typeof source === 'function' ? (source as EventCallback<State, Value>)(this.event, state) : source;
  }
}
