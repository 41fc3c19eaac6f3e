// Lengths are in world units (see `units.ts`), speeds in world units per tick, and accelerations in world
// units per tick².
import { TILE } from '../levels/units';

export const tuning = {
  runSpeed: 105,
  groundAcceleration: 15,
  airAcceleration: 11,

  jumpSpeed: 285,
  riseGravity: 12,
  /** Applies while rising with Jump released. */
  releasedGravity: 34,
  /** Applies while Jump is held and the vertical speed is below `apexSpeed`. */
  apexGravity: 7,
  apexSpeed: 36,
  fallGravity: 15,
  maxFallSpeed: 300,
  /** A jump is accepted for this long after leaving a ledge. */
  coyoteTicks: 6,
  /** A press of Jump is buffered for this long before landing. */
  jumpBufferTicks: 7,
  /** The largest overlap with a corner that is resolved by moving the player around it. */
  cornerCorrectionDistance: 280,
  springSpeed: 412,
  springHeight: 500,
  stompBounceSpeed: 290,

  initialLives: 5,
  maxHearts: 3,
  knockbackSpeedX: 70,
  knockbackSpeedY: 190,
  stunTicks: 14,
  invulnerabilityTicks: 100,

  reloadTicks: 14,
  bulletSpeed: 290,
  bulletLifetimeTicks: 22,
  bulletHeight: 480,
  bulletRadius: 220,
  /** The time in which the whirlwind's two funnels move out to `whirlRange` and back. */
  whirlTicks: 32,
  whirlCooldownTicks: 22,
  whirlRange: 2400,
  whirlHalfWidth: 800,
  whirlHeight: 3000,

  liftSpeed: 40,
  liftHalfWidth: 1500,
  liftPauseTicks: 36,
  /** Each vent cycle ends with `ventWarningTicks` of warning and then `ventBurnTicks` of flame. */
  ventPeriodTicks: 180,
  ventWarningTicks: 36,
  ventBurnTicks: 66,
  flameHeightTiles: 3,
  spikeHeight: 400,

  /**
   * Map enemies farther than this from the player are not updated. It exceeds the distance visible in the
   * widest view.
   */
  activationDistance: 17 * TILE,
  enemyHurtTicks: 12,
  squashedTicks: 26,
  /** A dazed boss takes this many times the damage. */
  dazedDamageMultiplier: 3,
  arenaHalfWidth: 5500,

  coinPoints: 10,
  brickPoints: 5,
  prizeCoinCount: 3,
  pickupPoints: 200,
  gemPoints: 2000,
  coinsPerLife: 100,
  /** The time bonus is `pointsPerSecond` for each second by which the clear time is below this. */
  parSeconds: 240,
  pointsPerSecond: 20,

  pipeTicks: 28,
  retryTicks: 54,
  clearTicks: 230,
  endingTicks: 420,
  assistTimeScale: 0.7,
} as const;
