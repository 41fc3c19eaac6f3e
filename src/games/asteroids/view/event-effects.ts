import { clamp } from '../../../core/math/scalar';
import { getScaleSemitones, MINOR_PENTATONIC } from '../../../platform/audio/music-theory';
import type { EmitterConfig } from '../../../platform/graphics/particles';
import type { Size } from '../../../platform/graphics/render-surface';
import type { TweenConfig } from '../../../platform/graphics/sprite-tweens';
import type { EventEffect, EventEffectTable, GameEvent, ParticleBurst } from '../../shared/event-effects';
import type { ScorePopups } from '../../shared/score-popups';
import type { ViewServices } from '../../types';
import { sounds } from '../audio/sounds';
import { decodeRockKind, decodeRockSize, GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import { PICKUP_KIND_IDS } from '../rules/tuning';
import { isPortrait, toScreenX, toScreenY } from './layout';
import type { PickupCaption } from './pickup-caption';
import { SHARD_SHAPE_COUNT, type ExplosionSprites, type Sprites } from './sprites';
import { createRingTween, ROCK_SIZE_STYLES, WEAPON_STYLES, type RockSizeStyle } from './styles';
import type { MessageId } from '../messages';

const DEBRIS_EMITTER: EmitterConfig = { speed: 1700, gravity: 0, lifetimeSeconds: 0.75, upwardSpeed: 0 };
const SPARK_EMITTER: EmitterConfig = { speed: 2600, gravity: 0, lifetimeSeconds: 0.35, upwardSpeed: 0 };
const WRECKAGE_EMITTER: EmitterConfig = { speed: 1100, gravity: 0, lifetimeSeconds: 1.9, upwardSpeed: 0 };

const SHIP_RING_TWEEN = createRingTween(1.5);
const WIDE_RING_TWEEN: TweenConfig = { fromScale: 0.3, toScale: 2.6, durationMs: 700, riseDistance: 0 };
const CLOSING_RING_TWEEN: TweenConfig = { fromScale: 1.4, toScale: 0.1, durationMs: 400, riseDistance: 0 };
const FLASH_TWEEN: TweenConfig = { fromScale: 0.8, toScale: 1.7, durationMs: 130, riseDistance: 0 };

/** The chime rises one scale step per hit of a chain, and repeats after this many steps (two octaves). */
const CHAIN_NOTE_COUNT = 11;
/** The minimum distance of a score popup from the top and side edges, in field units. */
const POPUP_EDGE_MARGIN = 420;

interface EventEffectTargets {
  viewSize: Size;
  services: ViewServices<MessageId>;
  sprites: Sprites;
  scorePopups: ScorePopups;
  pickupCaption: PickupCaption;
}

/** Returns one burst per shard shape. Their counts are as even as possible and sum to `getCount(event)`. */
function createShardBursts(
  getSprites: (event: GameEvent) => ExplosionSprites,
  getCount: (event: GameEvent) => number,
  emitter: EmitterConfig,
): ParticleBurst<State>[] {
  return Array.from({ length: SHARD_SHAPE_COUNT }, (_, shapeIndex) => ({
    frames: (event) => getSprites(event).shards[shapeIndex],
    count: (event) => Math.ceil((getCount(event) - shapeIndex) / SHARD_SHAPE_COUNT),
    emitter,
  }));
}

const getRockStyle = ({ value }: GameEvent): RockSizeStyle => ROCK_SIZE_STYLES[decodeRockSize(value)];

export function createEventEffects({
  viewSize,
  services,
  sprites,
  scorePopups,
  pickupCaption,
}: EventEffectTargets): EventEffectTable<State> {
  const { shipExplosion, saucerExplosion, shieldExplosion } = sprites;
  const flash = { sprite: sprites.flash, tween: FLASH_TWEEN };
  const shipRing = { sprite: shipExplosion.ring, tween: SHIP_RING_TWEEN };
  const shieldRing = { sprite: shieldExplosion.ring, tween: WIDE_RING_TWEEN };
  const saucerRing = { sprite: saucerExplosion.ring, tween: CLOSING_RING_TWEEN };
  const getRockExplosion = ({ value }: GameEvent): ExplosionSprites =>
    sprites.rockExplosions[decodeRockKind(value)];

  const createExplosionEffect = (explosion: ExplosionSprites): EventEffect<State> => ({
    sound: sounds.explosion,
    particles: [
      ...createShardBursts(
        () => explosion,
        () => 14,
        WRECKAGE_EMITTER,
      ),
      { frames: sprites.embers, count: 14, emitter: SPARK_EMITTER },
    ],
    flashes: [{ sprite: explosion.ring, tween: WIDE_RING_TWEEN }, flash],
  });

  function addScorePopup({ x, y, value }: GameEvent): void {
    const portrait = isPortrait(viewSize);
    scorePopups.add(
      value,
      clamp(toScreenX(portrait, x, y), POPUP_EDGE_MARGIN, viewSize.width - POPUP_EDGE_MARGIN),
      Math.max(toScreenY(portrait, x, y), POPUP_EDGE_MARGIN),
    );
  }

  return {
    [GameEventType.ShotFired]: { sound: (_, { ship }) => WEAPON_STYLES[ship.weapon].sound },
    [GameEventType.RockDestroyed]: {
      sound: sounds.rockExplosion,
      semitones: (event) => getRockStyle(event).semitones,
      shakePx: (event) => getRockStyle(event).shakePx,
      particles: [
        ...createShardBursts(getRockExplosion, (event) => getRockStyle(event).shardCount, DEBRIS_EMITTER),
        { frames: sprites.embers, count: 2, emitter: SPARK_EMITTER },
      ],
      flashes: [
        { sprite: (event) => getRockExplosion(event).ring, tween: (event) => getRockStyle(event).ringTween },
        flash,
      ],
    },
    [GameEventType.Scored]: {
      sound: (_, { chainLength }) => (chainLength > 1 ? sounds.chime : undefined),
      semitones: (_, { chainLength }) =>
        getScaleSemitones(MINOR_PENTATONIC, (chainLength - 2) % CHAIN_NOTE_COUNT),
      handle: addScorePopup,
    },
    [GameEventType.MultiplierIncreased]: {
      sound: sounds.combo,
      semitones: ({ value }) => getScaleSemitones(MINOR_PENTATONIC, value - 2),
    },
    [GameEventType.ExtraShip]: {
      sound: sounds.extraShip,
      handle: () => services.showBanner(services.translate('extraShip')),
    },
    [GameEventType.ShipDestroyed]: { ...createExplosionEffect(shipExplosion), vibrationMs: 160, shakePx: 9 },
    [GameEventType.SaucerDestroyed]: { ...createExplosionEffect(saucerExplosion), semitones: 7, shakePx: 4 },
    [GameEventType.ShieldLost]: {
      sound: sounds.shieldLost,
      vibrationMs: 60,
      shakePx: 5,
      particles: createShardBursts(
        () => shieldExplosion,
        () => 9,
        SPARK_EMITTER,
      ),
      flashes: [shieldRing],
    },
    [GameEventType.HyperspaceEntered]: {
      sound: sounds.hyperspace,
      flashes: [{ sprite: shipExplosion.ring, tween: CLOSING_RING_TWEEN }],
    },
    [GameEventType.ShipAppeared]: { sound: sounds.shipAppear, flashes: [shipRing] },
    [GameEventType.SaucerSpawned]: { flashes: [saucerRing] },
    [GameEventType.SaucerExited]: { flashes: [saucerRing] },
    [GameEventType.SaucerFired]: { sound: sounds.saucerShot },
    [GameEventType.PickupCollected]: {
      sound: sounds.pickup,
      vibrationMs: 20,
      flashes: [shipRing],
      handle({ value }) {
        pickupCaption.show(value);
        services.announceToScreenReader(services.translate(PICKUP_KIND_IDS[value]));
      },
    },
    [GameEventType.WaveStarted]: {
      handle: ({ value }) => services.showBanner(services.translate('waveNumber', value)),
    },
    [GameEventType.WaveCleared]: { sound: sounds.waveCleared, flashes: [shieldRing] },
    [GameEventType.Heartbeat]: { sound: sounds.heartbeat, semitones: ({ value }) => -value },
  };
}
