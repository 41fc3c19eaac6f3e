import { ROCK_KIND_IDS, ROCK_SIZE_IDS, type RockKindId, type RockSizeId } from './tuning';

/** Events that the rules emit for the view. Positions are in field units. */
export const GameEventType = {
  ShotFired: 0,
  /** `value` is the result of `encodeRockType`. */
  RockDestroyed: 1,
  /** `value` is the points awarded. */
  Scored: 2,
  /** `value` is the new multiplier. */
  MultiplierIncreased: 3,
  ExtraShip: 4,
  ShipDestroyed: 5,
  HyperspaceEntered: 6,
  ShipAppeared: 7,
  ShieldLost: 8,
  SaucerSpawned: 9,
  SaucerFired: 10,
  SaucerDestroyed: 11,
  SaucerExited: 12,
  /** `value` is the index in `PICKUP_KIND_IDS`. */
  PickupCollected: 13,
  /** `value` is the wave number. */
  WaveStarted: 14,
  WaveCleared: 15,
  /** `value` alternates between 0 and 1. */
  Heartbeat: 16,
} as const;

/** Packs a rock's `size` and `kind` into an integer event value. The result is never stored. */
export function encodeRockType(size: RockSizeId, kind: RockKindId): number {
  return ROCK_SIZE_IDS.indexOf(size) * ROCK_KIND_IDS.length + ROCK_KIND_IDS.indexOf(kind);
}

export function decodeRockSize(value: number): RockSizeId {
  return ROCK_SIZE_IDS[Math.floor(value / ROCK_KIND_IDS.length)];
}

export function decodeRockKind(value: number): RockKindId {
  return ROCK_KIND_IDS[value % ROCK_KIND_IDS.length];
}
