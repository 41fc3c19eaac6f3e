/** Each event has the position at which it occurred, and the value named here. */
export const GameEventType = {
  LevelStart: 0,
  /** An attached ball left the paddle. */
  Serve: 1,
  PaddleBounce: 2,
  /** A ball attached to a sticky paddle. */
  BallCaught: 3,
  WallBounce: 4,
  FloorBounce: 5,
  /** A hit that did no damage. Value: the brick's kind. */
  BrickBlocked: 6,
  /** A hit that did not break the brick. Position: its center. Value: its kind before the hit. */
  BrickDamaged: 7,
  /** Position: the brick's center. Value: its kind. */
  BrickBroken: 8,
  /** Position: the center of the exploding cell. */
  Explosion: 9,
  /** Value, for both: the brick's new kind. */
  BrickHealed: 10,
  BrickGrown: 11,
  /** Value: the points awarded. */
  PointsAwarded: 12,
  /** Value: the new multiplier. */
  ComboIncreased: 13,
  /** Value, for all three: the capsule's kind. An assist is a capsule from stall recovery. */
  CapsuleDropped: 14,
  AssistDropped: 15,
  CapsuleCollected: 16,
  /** Value: the kind of the effect's capsule. */
  EffectExpired: 17,
  LaserFired: 18,
  /** A ball left the bottom of the field. */
  BallLost: 19,
  /** No ball remains in play. */
  LastBallLost: 20,
  /** An idle ball was moved to the paddle. Position: where it was before. */
  BallRescued: 21,
  ExtraLife: 22,
  DrifterSpawned: 23,
  DrifterDestroyed: 24,
  /** Value, for all three: the boss's phase, from 0. */
  BossWarning: 25,
  BossAttack: 26,
  BossPhaseChanged: 27,
  BossHit: 28,
  BossDefeated: 29,
  /** A hit on a part of a boss, which did not damage the boss. Value: the part's index. */
  BossPartHit: 60,
  BossExposed: 61,
  /** The boss's broken parts returned, or its switches turned off. */
  BossRestored: 62,
  /** Emitted at the old position and at the new one. */
  BossTeleported: 63,
  /** A defeated boss crumbles several times, then bursts. Value, for both: the ticks since the defeat. */
  BossCrumbled: 64,
  BossBurst: 65,
  /** A boss attack hit the paddle. */
  PaddleStunned: 30,
  /** Value: 1 if the paddle left by the exit. */
  LevelCleared: 31,
  GameOver: 32,
  /** Position, for all five: the brick's center. Value: its kind. */
  BumperHit: 40,
  PortalEntered: 41,
  PortalExited: 42,
  GateOpened: 43,
  KeyUnlocked: 44,
  /** The charge became enough for one more pull. */
  PullCharged: 45,
  PullStarted: 46,
} as const;
