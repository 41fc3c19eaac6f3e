// Tile symbols and their properties. Enemy symbols are in `enemy-types.ts`.
export const Air = ' ';
export const Ground = '#';
export const FalseWall = '%';
export const Stone = 'X';
export const Brick = 'B';
export const CoinPrize = '?';
export const HeartPrize = '!';
export const EmptyBlock = '_';
export const Plank = '=';
export const Spikes = '^';
export const Spring = 'S';
export const Vent = 'F';
export const OffbeatVent = 'f';
export const PipeLeft = '[';
export const PipeRight = ']';
export const PipeEntrance = 'v';
export const PipeExit = 'u';
export const Gate = '|';
export const Coin = 'o';
export const Gem = '*';
export const Whirlwind = 'W';
export const Start = '@';
export const Checkpoint = 'L';
export const Goal = 'G';
export const Lift = 'H';
export const Rail = '-';
export const Cable = ':';

interface TileType {
  /** `solid` blocks every direction, and `one-way` only a falling body. Default: no collision. */
  collision?: 'solid' | 'one-way';
  /** The tile that replaces this one when it is collected, opened or broken. Default: `Air`. */
  collectedInto?: string;
  /** Makes the tile a vent, whose cycle is offset by this fraction of the period. */
  ventPhase?: number;
}

export const TILE_TYPES: Readonly<Record<string, TileType | undefined>> = {
  [Air]: {},
  [Ground]: { collision: 'solid' },
  [FalseWall]: {},
  [Stone]: { collision: 'solid' },
  [Brick]: { collision: 'solid' },
  [CoinPrize]: { collision: 'solid', collectedInto: EmptyBlock },
  [HeartPrize]: { collision: 'solid', collectedInto: EmptyBlock },
  [EmptyBlock]: { collision: 'solid' },
  [Plank]: { collision: 'one-way' },
  [Spikes]: {},
  [Spring]: {},
  [Vent]: { collision: 'solid', ventPhase: 0 },
  [OffbeatVent]: { collision: 'solid', ventPhase: 0.5 },
  [PipeLeft]: { collision: 'solid' },
  [PipeRight]: { collision: 'solid' },
  [PipeEntrance]: {},
  [PipeExit]: {},
  [Gate]: { collision: 'solid' },
  [Coin]: {},
  [Gem]: { collectedInto: FalseWall },
  [Whirlwind]: {},
  [Start]: {},
  [Checkpoint]: {},
  [Goal]: {},
  [Lift]: {},
  [Rail]: {},
  [Cable]: {},
};

/** Collision code tests these for every cell, where a set lookup is measurably faster than `TILE_TYPES[tile]`. */
const SOLID_TILES = new Set(
  Object.keys(TILE_TYPES).filter((tile) => TILE_TYPES[tile]?.collision === 'solid'),
);
const FLOOR_TILES = new Set(Object.keys(TILE_TYPES).filter((tile) => TILE_TYPES[tile]?.collision));

export function isFloorTile(tile: string): boolean {
  return FLOOR_TILES.has(tile);
}

export function isSolidTile(tile: string): boolean {
  return SOLID_TILES.has(tile);
}

export function isVent(tile: string): boolean {
  return TILE_TYPES[tile]?.ventPhase !== undefined;
}
