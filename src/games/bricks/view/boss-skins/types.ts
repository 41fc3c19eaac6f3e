import type { NoteSequence } from '../../../../platform/audio/note-sequence';
import type { Context2D } from '../../../../platform/graphics/drawing';
import type { BrickId } from '../../levels/brick-types';
import type { BossAttackId } from '../../rules/boss-table';
import type { BossPart, BossPartType } from '../../rules/boss-types';

export const BOSS_POSES = ['rest', 'warn', 'hurt'] as const;
export type BossPose = (typeof BOSS_POSES)[number];

export interface BodyVariant {
  phase: number;
  pose: BossPose;
  /** The position in the layer's animation, from 0 to 1. */
  turns: number;
}

/** One sprite of a boss's body. It is rendered once for each variant that it declares. */
export interface BodyLayer {
  /** The sprite's size, and the y of its center relative to the weak point. */
  bounds: readonly [width: number, height: number, centerY: number];
  variesByPhase?: boolean;
  variesByPose?: boolean;
  animation?: readonly [frameCount: number, ticksPerFrame: number];
  /** Draws with the weak point at the origin. */
  draw(context: Context2D, variant: BodyVariant): void;
}

export interface AttackArt {
  /** A bolt spins, or points its bottom along its path. Default: no rotation. */
  rotation?: 'spin' | 'point';
  /** Draws a bolt around the origin, or a beam from the origin down to `FIELD_HEIGHT`. */
  draw(context: Context2D, width: number): void;
}

/** Draws `part` around the origin. */
type PartArt = (context: Context2D, part: BossPart, isHit: boolean) => void;

/** The art and sounds of one boss. */
export interface BossSkin {
  /** The brick whose color the health bar and the shards take. */
  brickId: BrickId;
  /** From back to front. */
  layers: readonly BodyLayer[];
  /** `armor` has no entry, since `layers` draw it. */
  parts: Partial<Record<BossPartType, PartArt>>;
  attacks: Partial<Record<BossAttackId, AttackArt>>;
  sounds: Record<'warning' | 'attack' | 'hit', NoteSequence> & { part?: NoteSequence };
}
