import { FIELD_WIDTH, getGridWidth, type BrickLevel } from '../level';

export const BUILT_IN_AUTHOR = 'Brickyard';

const DEFAULT_OPTIONS = {
  offsetY: 84,
  gapX: 2,
  gapY: 2,
  brickWidth: 34,
  brickHeight: 24,
  drifters: false,
  boss: false,
} as const;

type LevelOptions = Partial<
  Pick<BrickLevel, keyof typeof DEFAULT_OPTIONS | 'theme' | 'slidingRows' | 'allowsPull'>
>;

/**
 * Returns a built-in level, centered horizontally. Each line of `map` is a row of bricks, a space,
 * and the capsules in that row. `options.slidingRows` counts rows from 0, in ascending order.
 */
export function parseLevelMap(title: string, options: LevelOptions, map: string): BrickLevel {
  const layerRows = map.trim().split(/\s+/);
  const getLayer = (layerIndex: number): string =>
    layerRows.filter((_, index) => index % 2 === layerIndex).join('');
  const grid = {
    ...DEFAULT_OPTIONS,
    ...options,
    rows: layerRows.length / 2,
    columns: layerRows[0].length,
    offsetX: 0,
  };
  const offsetX = Math.floor((FIELD_WIDTH - getGridWidth(grid)) / 2);
  return { title, author: BUILT_IN_AUTHOR, ...grid, offsetX, bricks: getLayer(0), capsules: getLayer(1) };
}
