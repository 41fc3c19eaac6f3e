import { clamp } from '../../../core/math/scalar';
import type { NoteSequence } from '../../../platform/audio/note-sequence';
import type { EventEffect, EventEffectTable, GameEvent } from '../../shared/event-effects';
import type { ViewServices } from '../../types';
import { getWorldAssets } from '../asset-loader';
import { BRICK_SOUNDS, CAPSULE_SOUNDS, getComboSemitones, sounds } from '../audio/sounds';
import { BRICK_TYPES, BrickKind, type BrickId } from '../levels/brick-types';
import { CAPSULE_TYPES, CapsuleKind } from '../levels/capsule-types';
import { BUILT_IN_AUTHOR } from '../levels/content/level-map';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../levels/level';
import type { MessageId } from '../messages';
import { GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import { EMITTERS, SHAKE_PX, TWEENS, VIBRATION_MS } from './effect-presets';
import type { PaddleView } from './paddle-view';
import { CAPSULE_LABEL_WIDTH, type Sprites } from './sprites';
import type { VisualEffects } from './visual-effects';

/** A cleared level emits one fountain of shards of each of these bricks, from left to right. */
const FOUNTAIN_BRICK_IDS: BrickId[] = [
  'terracotta',
  'amber',
  'moss',
  'teal',
  'cobalt',
  'plum',
  'rose',
  'chalk',
];
/** Above the score popups that rise from the paddle. */
const CAPSULE_LABEL_Y = 626;

interface EffectTargets {
  services: ViewServices<MessageId>;
  sprites: Sprites;
  visualEffects: VisualEffects;
  paddleView: PaddleView;
  /** The top of the brick-free area above the paddle, as a fraction of the surface's height. */
  bannerTopFraction: number;
}

/** Returns the x nearest to `x` at which a centered label of `width` is inside the field. */
function clampToField(x: number, width: number): number {
  return clamp(x, width / 2, FIELD_WIDTH - width / 2);
}

function createBrickEffects({ services, sprites, visualEffects }: EffectTargets): EventEffectTable<State> {
  const brickSounds = { ...BRICK_SOUNDS, ...getWorldAssets()?.MECHANISM_SOUNDS };
  const getBrickSound = ({ value }: GameEvent): NoteSequence =>
    brickSounds[BRICK_TYPES[value].id] ?? sounds.wall;
  const createHitEffect = (getShardCount: (brickWidth: number) => number): EventEffect<State> => ({
    sound: getBrickSound,
    particles: [
      {
        frames: ({ value }) => sprites.shards[value],
        count: (_, { level }) => getShardCount(level.brickWidth),
        emitter: EMITTERS.debris,
        system: visualEffects.debris,
      },
    ],
    flashes: [
      {
        sprite: sprites.flash,
        tween: (_, { level }) => (level.brickWidth > 24 ? TWEENS.flash : TWEENS.small),
      },
    ],
  });
  const growthEffect: EventEffect<State> = {
    sound: sounds.heal,
    particles: [{ frames: sprites.leaves, count: 3, emitter: EMITTERS.sparks }],
  };
  return {
    [GameEventType.BrickBlocked]: {
      sound: getBrickSound,
      particles: [{ frames: sprites.sparks, count: 3, emitter: EMITTERS.sparks }],
    },
    [GameEventType.BrickDamaged]: createHitEffect(() => 2),
    [GameEventType.BrickBroken]: {
      ...createHitEffect((brickWidth) => Math.min(7, 1 + Math.floor(brickWidth / 8))),
      sound: sounds.chime,
      semitones: (_, { combo }) => getComboSemitones(combo),
      handle(event) {
        services.playSound(getBrickSound(event));
        visualEffects.lastBrokenBrick.x = event.x;
        visualEffects.lastBrokenBrick.y = event.y;
      },
    },
    [GameEventType.Explosion]: {
      sound: sounds.blast,
      vibrationMs: VIBRATION_MS.medium,
      shakePx: SHAKE_PX.small,
      particles: [{ frames: sprites.embers, count: 5, emitter: EMITTERS.blast }],
      flashes: [{ sprite: sprites.fireball, tween: TWEENS.burst }],
    },
    [GameEventType.BrickHealed]: growthEffect,
    [GameEventType.BrickGrown]: growthEffect,
  };
}

function createBallEffects({ sprites, paddleView }: EffectTargets): EventEffectTable<State> {
  const paddleEffect: EventEffect<State> = {
    sound: sounds.paddle,
    vibrationMs: VIBRATION_MS.light,
    particles: [{ frames: sprites.embers, count: 3, emitter: EMITTERS.sparks }],
    handle: () => paddleView.startSquash(),
  };
  const wallEffect = { sound: sounds.wall, flashes: [{ sprite: sprites.ring, tween: TWEENS.small }] };
  return {
    [GameEventType.Serve]: { ...paddleEffect, sound: sounds.serve },
    [GameEventType.PaddleBounce]: paddleEffect,
    [GameEventType.BallCaught]: { ...paddleEffect, semitones: -5 },
    [GameEventType.WallBounce]: wallEffect,
    [GameEventType.FloorBounce]: { ...wallEffect, semitones: 5 },
    [GameEventType.BallLost]: {
      sound: sounds.ballLost,
      particles: [{ frames: sprites.embers, count: 5, emitter: EMITTERS.blast }],
    },
    [GameEventType.LastBallLost]: {
      sound: sounds.lastBallLost,
      vibrationMs: VIBRATION_MS.heavy,
      shakePx: SHAKE_PX.large,
      particles: [{ frames: sprites.embers, count: 12, emitter: EMITTERS.blast }],
    },
  };
}

function createCapsuleEffects({
  services,
  sprites,
  visualEffects,
  bannerTopFraction,
}: EffectTargets): EventEffectTable<State> {
  const createCollectEffect = (getKind: (event: GameEvent) => number): EventEffect<State> => {
    const isHarmful = (event: GameEvent): boolean => CAPSULE_TYPES[getKind(event)].isHarmful === true;
    return {
      sound: (event) => CAPSULE_SOUNDS[getKind(event)],
      vibrationMs: (event) => (isHarmful(event) ? VIBRATION_MS.heavy : VIBRATION_MS.medium),
      particles: [
        {
          frames: (event) => (isHarmful(event) ? sprites.embers : sprites.sparks),
          count: 6,
          emitter: EMITTERS.shards,
        },
      ],
      flashes: [
        { sprite: (event) => (isHarmful(event) ? sprites.fireball : sprites.ring), tween: TWEENS.burst },
      ],
      handle(event) {
        const kind = getKind(event);
        const label = sprites.capsuleLabels[kind];
        if (label)
          visualEffects.capsuleLabel.add(
            label,
            TWEENS.label,
            clampToField(event.x, CAPSULE_LABEL_WIDTH),
            CAPSULE_LABEL_Y,
          );
        const { id, action } = CAPSULE_TYPES[kind];
        if (action === 'openExit')
          services.showBanner(
            services.translate(`capsule.${id}`),
            services.translate('exitOpen'),
            bannerTopFraction,
          );
      },
    };
  };
  const assistEffect = { sound: sounds.assist, flashes: [{ sprite: sprites.ring, tween: TWEENS.shrink }] };
  return {
    [GameEventType.CapsuleCollected]: createCollectEffect(({ value }) => value),
    [GameEventType.ExtraLife]: createCollectEffect(() => CapsuleKind.life),
    [GameEventType.EffectExpired]: { sound: sounds.expire },
    [GameEventType.LaserFired]: { sound: sounds.shot },
    [GameEventType.AssistDropped]: assistEffect,
    [GameEventType.BallRescued]: assistEffect,
  };
}

function createKeyAndPullEffects({ sprites }: EffectTargets): EventEffectTable<State> {
  const contractingRing = { sprite: sprites.ring, tween: TWEENS.shrink };
  return {
    [GameEventType.KeyUnlocked]: {
      sound: sounds.keyUnlocked,
      particles: [{ frames: sprites.embers, count: 12, emitter: EMITTERS.blast }],
      flashes: [contractingRing, { sprite: sprites.halo, tween: TWEENS.burst }],
    },
    [GameEventType.PullCharged]: { sound: sounds.pullCharged },
    [GameEventType.PullStarted]: {
      sound: sounds.pull,
      vibrationMs: VIBRATION_MS.medium,
      flashes: [contractingRing],
    },
  };
}

function showLevelBanner(
  { services, bannerTopFraction }: EffectTargets,
  { level: { title, author }, levelNumber }: Readonly<State>,
): void {
  const levelLabel = services.translate('levelLabel', levelNumber - 1);
  if (author === BUILT_IN_AUTHOR && title)
    services.showBanner(services.translate('builtInTitle', title), levelLabel, bannerTopFraction);
  else
    services.showBanner(
      title || levelLabel,
      author ? services.translate('credit', author) : undefined,
      bannerTopFraction,
    );
}

function createRunEffects(targets: EffectTargets): EventEffectTable<State> {
  const { sprites, visualEffects } = targets;
  const { scorePopups } = visualEffects;
  return {
    [GameEventType.LevelStart]: {
      sound: sounds.start,
      handle: (_, state) => showLevelBanner(targets, state),
    },
    [GameEventType.PointsAwarded]: {
      handle: ({ x, y, value }) => scorePopups.add(value, clampToField(x, 70), y - 8),
    },
    [GameEventType.ComboIncreased]: {
      sound: sounds.assist,
      semitones: ({ value }) => getComboSemitones(value),
      vibrationMs: VIBRATION_MS.light,
    },
    [GameEventType.LevelCleared]: {
      sound: sounds.cleared,
      vibrationMs: VIBRATION_MS.medium,
      shakePx: SHAKE_PX.small,
      animate({ value: hasExited }, { level }) {
        if (hasExited || level.boss) return;
        const { x, y } = visualEffects.lastBrokenBrick;
        visualEffects.flashes.add(sprites.halo, TWEENS.huge, x, y);
        visualEffects.flashes.add(sprites.shockwave, TWEENS.shockwave, x, y);
        visualEffects.particles.emitBurst(sprites.sparks, x, y, 16, EMITTERS.blast);
      },
      particles: FOUNTAIN_BRICK_IDS.map((id, index) => ({
        frames: sprites.shards[BrickKind[id]],
        count: 8,
        emitter: EMITTERS.fountain,
        offsetX: ({ x }) => ((index + 0.5) * FIELD_WIDTH) / FOUNTAIN_BRICK_IDS.length - x,
        offsetY: ({ y }) => FIELD_HEIGHT - y,
      })),
    },
    [GameEventType.GameOver]: { sound: sounds.gameOver },
  };
}

export function createEventEffects(targets: EffectTargets): EventEffectTable<State> {
  return {
    ...createBrickEffects(targets),
    ...createBallEffects(targets),
    ...createCapsuleEffects(targets),
    ...createKeyAndPullEffects(targets),
    ...getWorldAssets()?.createMechanismEffects(targets.sprites),
    ...createRunEffects(targets),
  };
}
