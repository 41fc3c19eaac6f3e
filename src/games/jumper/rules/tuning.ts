export const BALL_RADIUS = 20;

/** Endless and Daily, in units and ticks. Heights are measured up from the track. */
export const RUN = {
  /** The visible distance ahead of the ball, equal on every screen. */
  viewDistance: 510,
  startSpeed: 6.5,
  maxSpeed: 12,
  ticksToMaxSpeed: 7200,

  jumpSpeed: 15,
  heldGravity: 0.65,
  /** Applies while rising with the button released. */
  releasedGravity: 2.4,
  fallGravity: 0.95,
  /** The minimum hold: all shorter presses produce the same jump. */
  hopHoldTicks: 7,
  leapHoldTicks: 18,
  /** A press is buffered for this long before landing. */
  jumpBufferTicks: 7,

  /** The collision radius, which is smaller than `BALL_RADIUS`. */
  hitRadius: 16,
  /** The distance by which the ball's center may pass the edge of a gap. */
  ledgeTolerance: 14,

  firstObstacleX: 700,
  /** The range of extra ticks between obstacles. It moves to `finalRestTicks` over `difficultyRampDistance`. */
  initialRestTicks: { min: 14, max: 56 },
  finalRestTicks: { min: 0, max: 24 },
  difficultyRampDistance: 90_000,

  unitsPerMeter: 40,
  nearMissClearance: 12,
  nearMissPoints: 10,
  maxNearMissChain: 5,
  milestoneMeters: 250,

  /** A jump that landed more than this many ticks before a crash is not an attempt at that obstacle. */
  attemptWindowTicks: 14,
  crashTicks: 32,
  /** About an hour of play. A ghost shows no jumps beyond these. */
  maxRecordedJumps: 4000,
} as const;

/** Classic mode, in units and steps of 10 ms. */
export const CLASSIC = {
  stepsPerSecond: 100,
  fieldWidth: 600,
  ballX: 150,
  /** In tenths of a unit, which keeps the arc exact. */
  jumpSpeedTenths: 180,
  gravityTenths: 6,
  blockWidth: 20,
  minHeight: 100,
  maxHeight: 199,
  minSpeed: 3,
  maxSpeed: 7,
  hitStopTicks: 24,
} as const;
