// A second level type for the editor's tests: a wide map of square tiles, stored as rows, with three layers.
import type { EditorPlugin, GridGeometry } from '../../src/games/types';
import type { TileGrid } from '../../src/levels/editing/tile-grid';
import { EMPTY_CELL, type Level } from '../../src/levels/level';
import type { LevelType } from '../../src/levels/level-type';

export const TILE_SIZE = 32;
/** The number of columns that the camera shows without zoom. */
export const FOCUS_COLUMN_COUNT = 20;

export interface TileMapLevel extends Level {
  readonly terrain: readonly string[];
  /** Attached to `terrain`. */
  readonly prizes: readonly string[];
  /** Independent of the other layers. */
  readonly actors: readonly string[];
}

/** Splits a layer of `grid` into rows. */
export function getRows({ columns, layers }: TileGrid, layerId = 'terrain'): string[] {
  return layers[layerId].match(new RegExp(`.{${columns}}`, 'g'))!;
}

/** The layers that `fields` omits are empty. */
export function createTileMap(terrain: string[], fields: Partial<TileMapLevel> = {}): TileMapLevel {
  const emptyRows = terrain.map((row) => EMPTY_CELL.repeat(row.length));
  return { title: '', author: '', terrain, prizes: emptyRows, actors: emptyRows, ...fields };
}

export function createEmptyTileMap(columns: number, rows: number): TileMapLevel {
  return createTileMap(Array(rows).fill(EMPTY_CELL.repeat(columns)));
}

export const tileMapLevelType: Pick<
  LevelType<TileMapLevel>,
  'layers' | 'maxGridSize' | 'getGrid' | 'setGrid'
> = {
  layers: [
    { id: 'terrain', symbols: ['#', 'B'] },
    { id: 'prizes', symbols: ['o'], parentId: 'terrain' },
    { id: 'actors', symbols: ['@'] },
  ],
  maxGridSize: { columns: 400, rows: 30 },
  getGrid: ({ terrain, prizes, actors }) => ({
    columns: terrain[0].length,
    rows: terrain.length,
    layers: { terrain: terrain.join(''), prizes: prizes.join(''), actors: actors.join('') },
  }),
  setGrid: (level, grid) => ({
    ...level,
    terrain: getRows(grid, 'terrain'),
    prizes: getRows(grid, 'prizes'),
    actors: getRows(grid, 'actors'),
  }),
};

export function getTileMapGeometry(level: TileMapLevel): GridGeometry {
  const { columns, rows } = tileMapLevelType.getGrid(level);
  const fieldSize = { width: columns * TILE_SIZE, height: rows * TILE_SIZE };
  const gridArea = { x: 0, y: 0, ...fieldSize };
  return {
    cellLayout: {
      columns,
      rows,
      offsetX: 0,
      offsetY: 0,
      cellWidth: TILE_SIZE,
      cellHeight: TILE_SIZE,
      gapX: 0,
      gapY: 0,
    },
    fieldSize,
    gridArea,
    focusArea: { ...gridArea, width: Math.min(columns, FOCUS_COLUMN_COUNT) * TILE_SIZE },
  };
}

const createPalette = (names: Record<string, string>) => ({
  getEntries: () =>
    Object.fromEntries(Object.entries(names).map(([symbol, name]) => [symbol, { name, description: '' }])),
});

const FLOATING_MARK = 'f';

/** Implements the members that the editor's DOM-free code calls. */
export const tileMapPlugin = {
  levelType: tileMapLevelType,
  palettes: {
    terrain: createPalette({ '#': 'Ground', B: 'Block' }),
    prizes: createPalette({ o: 'Coin' }),
    actors: createPalette({ '@': 'Start' }),
  },
  getGeometry: getTileMapGeometry,
  drawBackground() {},
  drawCell() {},
  // A tile's appearance depends on the tile above it.
  getCellKey: ({ grid: { columns, layers } }, cellIndex) =>
    layers.terrain[cellIndex] + (layers.terrain[cellIndex - columns] ?? EMPTY_CELL),
  checkLevel(level: TileMapLevel) {
    const { columns, layers } = tileMapLevelType.getGrid(level);
    const isFloating = (cell: number) =>
      layers.actors[cell] !== EMPTY_CELL && layers.terrain[cell + columns] === EMPTY_CELL;
    return {
      marks: Array.from(layers.actors, (_, cell) => (isFloating(cell) ? FLOATING_MARK : ' ')).join(''),
      getFindings: () => [],
    };
  },
  describeMark: (mark) => (mark === FLOATING_MARK ? 'No ground below' : undefined),
} as unknown as EditorPlugin<TileMapLevel>;
