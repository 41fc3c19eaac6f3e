import type { GameEventBuffer } from '../../../core/simulation/events';
import { getScaleSemitones, MAJOR_PENTATONIC } from '../../../platform/audio/music-theory';
import { ParticleSystem, type EmitterConfig } from '../../../platform/graphics/particles';
import {
  EventEffectDispatcher,
  type EventEffect,
  type EventEffectTable,
  type GameEvent,
} from '../../shared/event-effects';
import { ScorePopups } from '../../shared/score-popups';
import type { ViewServices } from '../../types';
import type { MessageId } from '../messages';
import type { PropSprites } from './prop-art';
import { GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import { toPoints } from './layout';
import type { TileViewport } from './tile-viewport';
import { sounds } from '../audio/sounds';

const PUFF_EMITTER: EmitterConfig = { speed: 45, gravity: 0, lifetimeSeconds: 0.35, upwardSpeed: 14 };
const BURST_EMITTER: EmitterConfig = { speed: 130, gravity: 260, lifetimeSeconds: 0.5, upwardSpeed: 50 };
const RUBBLE_EMITTER: EmitterConfig = { speed: 130, gravity: 800, lifetimeSeconds: 0.8, upwardSpeed: 170 };
const FIREWORK_EMITTER: EmitterConfig = { speed: 190, gravity: 110, lifetimeSeconds: 1.2, upwardSpeed: 20 };

/** Each coin of a streak sounds one scale degree higher, up to this degree (an octave). */
const MAX_COIN_SCALE_DEGREE = 5;
const COIN_STREAK_TIMEOUT_TICKS = 40;
/** Events worth fewer points show no popup. */
const MIN_POPUP_POINTS = 30;
const POPUP_OFFSET_Y_POINTS = -16;
const VIBRATION_MS_PER_SHAKE_PX = 6;

function createShakeEffect(shakePx: number): EventEffect<State> {
  return { shakePx, vibrationMs: shakePx * VIBRATION_MS_PER_SHAKE_PX };
}

/** The sounds, particles, shakes and score popups of each game event. */
export class EventEffects {
  private readonly particles = new ParticleSystem(48);
  private readonly scorePopups: ScorePopups;
  private readonly dispatcher: EventEffectDispatcher<State>;
  private coinStreak = 0;
  private lastCoinTick = 0;

  constructor(
    private readonly viewport: TileViewport,
    private readonly props: PropSprites,
    private readonly services: ViewServices<MessageId>,
  ) {
    this.scorePopups = new ScorePopups(viewport.atlas, 14);
    this.dispatcher = new EventEffectDispatcher(this.createTable(), {
      services,
      particles: this.particles,
      getViewX: ({ x }) => toPoints(x),
      getViewY: ({ y }) => toPoints(y),
    });
  }

  handleEvents(events: GameEventBuffer, state: Readonly<State>): void {
    this.dispatcher.dispatchEvents(events, state);
  }

  /** Emits a firework at a random position in the upper half of the view. */
  launchFirework(): void {
    const { viewport, props } = this;
    const x = toPoints(viewport.toWorldUnits(viewport.left + Math.random() * viewport.width));
    const y = toPoints(viewport.toWorldUnits(viewport.top + (0.1 + Math.random() * 0.4) * viewport.height));
    this.particles.emitBurst(
      [props.amberStar, props.tealStar, props.roseStar][Math.floor(Math.random() * 3)],
      x,
      y,
      14,
      FIREWORK_EMITTER,
    );
    this.services.playSound(sounds.pop, -5);
  }

  draw(elapsedMs: number): void {
    const { viewport } = this;
    const left = toPoints(viewport.toWorldUnits(viewport.left));
    const top = toPoints(viewport.toWorldUnits(viewport.top));
    this.particles.draw(viewport.pointLayer, elapsedMs, left, top);
    this.scorePopups.draw(viewport.pointLayer, elapsedMs, left, top);
  }

  private createTable(): EventEffectTable<State> {
    const { props, services } = this;
    const showPoints = ({ value, viewX, viewY }: Readonly<GameEvent>): void => {
      if (value >= MIN_POPUP_POINTS) this.scorePopups.add(value, viewX, viewY + POPUP_OFFSET_Y_POINTS);
    };
    return {
      [GameEventType.Jump]: {
        sound: sounds.jump,
        particles: [{ frames: props.dust, count: 2, emitter: PUFF_EMITTER }],
      },
      [GameEventType.Land]: { particles: [{ frames: props.dust, count: 3, emitter: PUFF_EMITTER }] },
      [GameEventType.Spring]: {
        sound: sounds.spring,
        particles: [{ frames: props.roseStar, count: 4, emitter: BURST_EMITTER }],
      },
      [GameEventType.CeilingBump]: {
        sound: sounds.thud,
        particles: [{ frames: props.dust, count: 2, emitter: PUFF_EMITTER }],
      },
      [GameEventType.BrickBreak]: {
        sound: sounds.crumble,
        particles: [{ frames: props.shard, count: 5, emitter: RUBBLE_EMITTER }],
        ...createShakeEffect(2),
        handle: showPoints,
      },
      [GameEventType.Coin]: {
        sound: sounds.coin,
        semitones: (_event, { clockTicks }) => this.advanceCoinStreak(clockTicks),
        particles: [{ frames: props.amberStar, count: 2, emitter: BURST_EMITTER }],
        handle: showPoints,
      },
      [GameEventType.Prize]: {
        sound: sounds.coin,
        particles: [{ frames: props.coin, count: 3, emitter: RUBBLE_EMITTER }],
        handle: showPoints,
      },
      [GameEventType.Pickup]: {
        sound: sounds.pickup,
        particles: [{ frames: props.tealStar, count: 10, emitter: BURST_EMITTER }],
        handle: showPoints,
      },
      [GameEventType.Secret]: {
        sound: sounds.secret,
        particles: [{ frames: props.tealStar, count: 10, emitter: BURST_EMITTER }],
        handle: showPoints,
      },
      [GameEventType.ExtraLife]: {
        sound: sounds.pickup,
        particles: [{ frames: props.roseStar, count: 10, emitter: BURST_EMITTER }],
        handle: () => services.showBanner(services.translate('extraLife')),
      },
      [GameEventType.Checkpoint]: {
        sound: sounds.secret,
        particles: [{ frames: props.amberStar, count: 10, emitter: BURST_EMITTER }],
      },
      [GameEventType.Pipe]: { sound: sounds.pipe },
      [GameEventType.Shoot]: { sound: sounds.shoot },
      [GameEventType.Whirl]: { sound: sounds.whirl },
      [GameEventType.ProjectileImpact]: {
        particles: [{ frames: props.dust, count: 2, emitter: PUFF_EMITTER }],
      },
      [GameEventType.EnemyHit]: {
        sound: sounds.thud,
        particles: [{ frames: props.tealStar, count: 2, emitter: BURST_EMITTER }],
      },
      [GameEventType.EnemyDefeated]: {
        sound: sounds.pop,
        particles: [{ frames: props.amberStar, count: 5, emitter: BURST_EMITTER }],
        ...createShakeEffect(1),
        handle: showPoints,
      },
      [GameEventType.PlayerHurt]: {
        sound: sounds.hurt,
        particles: [{ frames: props.roseStar, count: 6, emitter: BURST_EMITTER }],
        ...createShakeEffect(5),
      },
      [GameEventType.LifeLost]: {
        sound: sounds.fall,
        particles: [{ frames: props.amberStar, count: 8, emitter: RUBBLE_EMITTER }],
        ...createShakeEffect(5),
      },
      [GameEventType.Quake]: {
        sound: sounds.crumble,
        particles: [{ frames: props.dust, count: 8, emitter: BURST_EMITTER }],
        ...createShakeEffect(6),
      },
      [GameEventType.Summon]: {
        sound: sounds.pipe,
        particles: [{ frames: props.dust, count: 8, emitter: BURST_EMITTER }],
      },
      [GameEventType.BossDefeated]: {
        sound: sounds.fanfare,
        particles: [{ frames: props.shard, count: 24, emitter: FIREWORK_EMITTER }],
        ...createShakeEffect(9),
        handle: showPoints,
      },
      [GameEventType.LevelClear]: {
        sound: sounds.fanfare,
        particles: [{ frames: props.amberStar, count: 24, emitter: FIREWORK_EMITTER }],
      },
    };
  }

  /** Counts a coin collected at `clockTicks`, and returns the pitch shift of its sound in semitones. */
  private advanceCoinStreak(clockTicks: number): number {
    this.coinStreak =
      Math.abs(clockTicks - this.lastCoinTick) < COIN_STREAK_TIMEOUT_TICKS ? this.coinStreak + 1 : 0;
    this.lastCoinTick = clockTicks;
    return getScaleSemitones(MAJOR_PENTATONIC, Math.min(this.coinStreak, MAX_COIN_SCALE_DEGREE));
  }
}
