// The row types of the boss table. Lengths are in field units, speeds in units per second, and times in ticks.

/** An attack covers one or more lanes. Each runs from a source to a target x at the paddle's height. */
export interface BossAttack {
  /** The width of each bolt or beam. */
  readonly width: number;
  /** Each lane's target, relative to `Boss.targetX`. Default: straight down from every second part. */
  readonly offsets?: readonly number[];
  /**
   * Where bolts start: at the boss (default), at the mechanic's parts that are not hit, or in a row that
   * slides as it falls.
   */
  readonly source?: 'parts' | 'row';
  /** The speed of the bolts. Without it, each lane is a beam for `durationTicks`. */
  readonly boltSpeed?: number;
  /** The duration of a beam or a dive. */
  readonly durationTicks?: number;
  /** The horizontal distance that a beam travels, centered on its target. */
  readonly sweepDistance?: number;
  /** `Boss.targetX` is the center of a safe gap, beside the paddle. */
  readonly hasGap?: boolean;
  /** The boss flies to this y above its target before it fires. */
  readonly diveY?: number;
}

/**
 * What a part does to a ball. The first three belong to the boss's body, and the rest to its mechanic.
 * - `armor` deflects it, and passes the damage on while the boss is exposed.
 * - `shield` deflects it from outside, and is absent while the boss is exposed.
 * - `exit` has no collisions. It is where the preceding `portal` leads.
 * - `crate` deflects it and breaks. `oneWay` does so only if it is falling.
 * - `bumper` repels it and exposes the boss.
 * - `switch` deflects it and turns on. The last one to turn on exposes the boss.
 * - `portal` moves it to an `exit`, aimed at the weak point.
 */
export type BossPartType = 'armor' | 'shield' | 'exit' | 'crate' | 'oneWay' | 'bumper' | 'switch' | 'portal';

/** A circle, or a horizontal capsule, that moves on an ellipse around (`x`, `y`). */
export interface BossPart {
  readonly type: BossPartType;
  /** Relative to the weak point for a part of the body, and to the field otherwise. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Half the length of the capsule's axis. Default: 0. */
  readonly halfLength?: number;
  /** The ellipse's radii, the time of one revolution, and the angle at tick 0. Default: no movement. */
  readonly orbit?: readonly [radiusX: number, radiusY: number, periodTicks: number, startTurns: number];
  /** The first phase that has this part. Default: 0. */
  readonly firstPhase?: number;
}

export interface BossPhase<AttackId extends string> {
  /** Used in rotation. */
  readonly attacks: readonly AttackId[];
  readonly restTicks: number;
  readonly warnTicks: number;
  readonly swayPeriodTicks: number;
}

export interface BossRow<AttackId extends string> {
  /** The radius of the weak point, whose center is the boss's position. */
  readonly radius: number;
  /** Multiplies the difficulty's `bossHealth`. */
  readonly healthScale: number;
  readonly homeY: number;
  /** The boss sways on a figure of eight with these half extents. */
  readonly swayAmplitude: number;
  readonly bobAmplitude: number;
  readonly verticalSpeed: number;
  /** After `descentTimeoutTicks` without damage, the boss is exposed and descends to `maxY`, below all bricks. */
  readonly descentTimeoutTicks: number;
  readonly maxY: number;
  /** Stall recovery drops no capsule until the level is this old. */
  readonly assistDelayTicks: number;
  /** A laser shot does damage only this long after the last hit. */
  readonly shotIntervalTicks: number;
  /** Time slows as a ball closes on the last hit. */
  readonly hasSlowMotion: boolean;
  /** The delay from the defeat to the next level. */
  readonly defeatTicks: number;
  /** Each phase lasts for an equal share of the health. */
  readonly phases: readonly [BossPhase<AttackId>, BossPhase<AttackId>, BossPhase<AttackId>];
  readonly parts: readonly BossPart[];
  /** The interval at which broken parts return. Default: never. */
  readonly regrowTicks?: number;
  /** How long a bumper or the last switch exposes the boss. */
  readonly exposureTicks?: number;
  /** The damage of a hit while the boss is exposed. Default: 1. */
  readonly exposedDamage?: number;
  /** After each attack, the boss teleports this far along its path. */
  readonly warpTurns?: number;
}
