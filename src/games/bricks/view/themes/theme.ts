import type { Context2D } from '../../../../platform/graphics/drawing';
import type { Tune } from '../../audio/arrangement';
import type { BrickFinish } from '../brick-finish';

/** Returns a pseudorandom number in [`min`, `max`). */
export type RandomRange = (min: number, max: number) => number;

/** The level properties that vary a backdrop. */
export interface BackdropVariant {
  levelNumber: number;
  hasBoss: boolean;
}

/** Draws in field units, down to `MAX_SURFACE_HEIGHT`. `getRandom` is seeded by the level number. */
export type BackdropLayer = (context: Context2D, getRandom: RandomRange, variant: BackdropVariant) => void;

/** A group of animated sprites. Each moves by `travel` once per `periodMs`, and fades at both ends. */
export interface AmbientSprite {
  /** The side of the square sprite. */
  size: number;
  /** Draws one frame around (0, 0). `phase` goes from 0 to 2π over `cycleMs`. */
  draw(context: Context2D, phase: number): void;
  /** The duration of the frame animation. Default: the sprite has one frame. */
  cycleMs?: number;
  /** The start position of each sprite of the group. */
  origins: readonly (readonly [x: number, y: number])[];
  /** Default: the sprites are stationary. `sway` is the amplitude of an added oscillation. */
  motion?: { periodMs: number; travel: readonly [x: number, y: number]; sway: number };
}

export interface PaddleStyle {
  bodyColor: string;
  /** Also the color of the glow. */
  capColor: string;
  /** The outline of the right cap, within ±10 by ±9. */
  capPath: string;
  /** Stroked on the right cap. */
  capDetailPath: string;
  /** Stroked at the center of the body. */
  emblemPath: string;
}

/** A row of `THEME_TABLE`. */
export interface Theme {
  /** From back to front. A level change draws one layer per frame, so each must be cheap. */
  backdropLayers: readonly BackdropLayer[];
  ambientSprites: readonly AmbientSprite[];
  wallColor: string;
  brickFinish: BrickFinish;
  paddle: PaddleStyle;
  tune: Tune;
}
