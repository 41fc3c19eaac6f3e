import type { GameEventBuffer } from '../../../core/simulation/events';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import { MAJOR_PENTATONIC } from '../../../platform/audio/music-theory';
import { drawBeveledTile, fillEllipse, type Context2D } from '../../../platform/graphics/drawing';
import { ParticleSystem, type EmitterConfig } from '../../../platform/graphics/particles';
import { palette } from '../../../platform/graphics/palette';
import { drawStar } from '../../../platform/graphics/star';
import { EventEffectDispatcher, type EventEffectTable } from '../../shared/event-effects';
import { ScorePopups } from '../../shared/score-popups';
import type { ViewServices } from '../../types';
import type { MessageId } from '../messages';
import type { BallView } from './ball-view';
import { getBallHeight, type Camera } from './camera';
import { GameEventType } from '../rules/events';
import type { TimingError, State } from '../rules/state';
import { BALL_RADIUS, RUN } from '../rules/tuning';
import { CAPTION_SIZE, drawCaption } from './signs';
import { sounds } from '../audio/sounds';

const DUST_EMITTER: EmitterConfig = { speed: 70, gravity: -30, lifetimeSeconds: 0.35, upwardSpeed: 30 };
const SPARK_EMITTER: EmitterConfig = { speed: 260, gravity: 300, lifetimeSeconds: 0.55, upwardSpeed: 60 };
const SHARD_EMITTER: EmitterConfig = { speed: 330, gravity: 1300, lifetimeSeconds: 0.6, upwardSpeed: 200 };
const CAPTION_EMITTER: EmitterConfig = { speed: 0, gravity: 60, lifetimeSeconds: 0.9, upwardSpeed: 70 };
const FRAME_COUNT = 8;
const MISS_VIBRATION_MS = 80;

function getTimingErrorMessageId({ errorMs, isRelease }: TimingError): MessageId {
  if (isRelease) return errorMs < 0 ? 'releasedTooEarly' : 'releasedTooLate';
  return errorMs < 0 ? 'tooEarly' : 'tooLate';
}

interface ParticleSprites {
  dust: Sprite[];
  sparks: Sprite[];
  shards: Sprite[];
  nearMissCaption: Sprite[];
}

function createParticleSprites(atlas: Atlas, services: ViewServices<MessageId>): ParticleSprites {
  const addFadingFrames = (
    width: number,
    height: number,
    draw: (context: Context2D, ageFraction: number) => void,
  ): Sprite[] =>
    atlas.addFrames(FRAME_COUNT, width, height, (context, frameIndex) => {
      context.globalAlpha = Math.min(1, 2 - (2 * frameIndex) / FRAME_COUNT);
      draw(context, frameIndex / FRAME_COUNT);
    });
  return {
    dust: addFadingFrames(16, 16, (context, ageFraction) =>
      fillEllipse(context, '#f4eee1a0', 0, 0, 3 + ageFraction * 5),
    ),
    sparks: addFadingFrames(20, 20, (context, ageFraction) => {
      context.rotate(ageFraction * 2);
      drawStar(context, '#ffe9a0', 9);
    }),
    shards: addFadingFrames(18, 18, (context, ageFraction) => {
      context.rotate(ageFraction * 7);
      drawBeveledTile(context, palette.terracotta, -7, -4.5, 14, 9);
    }),
    nearMissCaption: addFadingFrames(CAPTION_SIZE.width, CAPTION_SIZE.height, (context) =>
      drawCaption(context, services.translate('nearMiss')),
    ),
  };
}

/** The sounds, particles, banners and score popups of each game event. Their origin is the ball's center. */
export class EventEffects {
  /** In course coordinates, so these particles scroll with the track. */
  private readonly worldParticles = new ParticleSystem(16);
  /** In screen coordinates, so these particles stay near the ball. */
  private readonly screenParticles = new ParticleSystem(32);
  private readonly scorePopups: ScorePopups;
  private readonly dispatcher: EventEffectDispatcher<State>;

  constructor(
    atlas: Atlas,
    private readonly camera: Camera,
    private readonly services: ViewServices<MessageId>,
    private readonly ballView: BallView,
  ) {
    this.scorePopups = new ScorePopups(atlas, 28);
    this.dispatcher = new EventEffectDispatcher(this.createTable(createParticleSprites(atlas, services)), {
      services,
      particles: this.screenParticles,
      getViewX: () => camera.ballX,
      getViewY: (_event, state) => camera.layout.trackY - getBallHeight(state, state.tick) - BALL_RADIUS,
    });
  }

  handleEvents(events: GameEventBuffer, state: Readonly<State>): void {
    this.dispatcher.dispatchEvents(events, state);
  }

  draw(elapsedMs: number): void {
    const { layer, left } = this.camera;
    this.worldParticles.draw(layer, elapsedMs, left | 0);
    this.screenParticles.draw(layer, elapsedMs);
    this.scorePopups.draw(layer, elapsedMs);
  }

  private createTable({ dust, sparks, shards, nearMissCaption }: ParticleSprites): EventEffectTable<State> {
    const { ballView, camera, scorePopups, services } = this;
    const dustBurst = {
      frames: dust,
      emitter: DUST_EMITTER,
      system: this.worldParticles,
      offsetX: () => camera.left,
      offsetY: BALL_RADIUS,
    };
    return {
      [GameEventType.Jump]: {
        sound: sounds.jump,
        particles: [{ ...dustBurst, count: 3 }],
        handle: () => ballView.startSquash(-0.22),
      },
      [GameEventType.Land]: {
        sound: sounds.land,
        particles: [{ ...dustBurst, count: 5 }],
        handle: () => ballView.startSquash(0.3),
      },
      [GameEventType.ObstaclePassed]: {
        sound: (_event, { mode }) => (mode === 'classic' ? sounds.pass : undefined),
        semitones: ({ value }) => MAJOR_PENTATONIC[(value - 1) % MAJOR_PENTATONIC.length],
        handle({ value, viewX, viewY }, { mode }) {
          if (mode === 'classic') scorePopups.add(value, viewX, viewY - 2 * BALL_RADIUS);
        },
      },
      [GameEventType.NearMiss]: {
        sound: sounds.nearMiss,
        semitones: ({ value }) => MAJOR_PENTATONIC[value - 1],
        vibrationMs: 12,
        particles: [
          { frames: sparks, count: ({ value }) => 4 + value * 2, emitter: SPARK_EMITTER },
          { frames: nearMissCaption, count: 1, emitter: CAPTION_EMITTER, offsetY: -90 },
        ],
        handle: ({ value, viewX, viewY }) => scorePopups.add(value * RUN.nearMissPoints, viewX, viewY - 44),
      },
      [GameEventType.Milestone]: { sound: sounds.milestone },
      [GameEventType.RecordBroken]: {
        sound: sounds.record,
        particles: [{ frames: sparks, count: 20, emitter: SPARK_EMITTER, offsetY: -100 }],
        handle: () => services.showBanner(services.translate('furthest')),
      },
      [GameEventType.Crash]: {
        sound: sounds.crash,
        vibrationMs: MISS_VIBRATION_MS,
        shakePx: 7,
        particles: [{ frames: shards, count: 12, emitter: SHARD_EMITTER, offsetX: BALL_RADIUS }],
        handle: (_event, { timingError }) => {
          ballView.startSquash(-0.3);
          this.showTimingError(timingError);
        },
      },
      [GameEventType.Fall]: {
        sound: sounds.fall,
        vibrationMs: MISS_VIBRATION_MS,
        handle: (_event, { timingError }) => this.showTimingError(timingError),
      },
    };
  }

  private showTimingError(timingError: TimingError): void {
    const { services } = this;
    services.showBanner(
      services.translate(getTimingErrorMessageId(timingError)),
      services.translate('missedBy', Math.abs(timingError.errorMs)),
    );
  }
}
