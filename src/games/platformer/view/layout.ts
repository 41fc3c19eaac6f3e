import { clamp } from '../../../core/math/scalar';
import type { Size } from '../../../platform/graphics/render-surface';
import { TILE } from '../levels/units';

/** Sprites and the render surface are measured in points, and the rules in world units. */
export const TILE_SIZE_POINTS = 32;

/** The shorter side of the screen shows at least this many tiles. */
const MIN_SHORT_SIDE_TILES = 11.5;
const MAX_VISIBLE_COLUMNS = 26;
const MAX_VISIBLE_ROWS = 21;
/**
 * Large screens show up to this many tiles on the shorter side, to keep tiles near `PREFERRED_TILE_SIZE_PX`.
 */
const MAX_SHORT_SIDE_TILES = 14;
const PREFERRED_TILE_SIZE_PX = 48;

export function toPoints(worldUnits: number): number {
  return ((worldUnits * TILE_SIZE_POINTS) / TILE) | 0;
}

export function getFieldSize({ width, height }: Size): Size {
  const shortSidePx = Math.min(width, height);
  const tileSizePx =
    shortSidePx / clamp(shortSidePx / PREFERRED_TILE_SIZE_PX, MIN_SHORT_SIDE_TILES, MAX_SHORT_SIDE_TILES);
  return {
    width: Math.min(width / tileSizePx, MAX_VISIBLE_COLUMNS) * TILE_SIZE_POINTS,
    height: Math.min(height / tileSizePx, MAX_VISIBLE_ROWS) * TILE_SIZE_POINTS,
  };
}
