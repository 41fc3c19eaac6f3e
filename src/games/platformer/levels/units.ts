/** World units per tile. Lengths are integer world units, speeds are world units per tick, and y increases downward. */
export const TILE = 1000;
export const HALF_TILE = TILE / 2;

export const PLAYER_SIZE = { halfWidth: 300, height: 900 };

/** Returns the column or row that contains the world coordinate `position`. */
export function getCellIndex(position: number): number {
  return Math.floor(position / TILE) | 0;
}

export function getCellCenter(cellIndex: number): number {
  return cellIndex * TILE + HALF_TILE;
}
