// A second level type. Unlike the brick type it has nested data, a migration, one layer and no JSON codec.
import * as v from 'valibot';
import { createIntegerSchema } from '../../src/core/schema';
import type { LevelType } from '../../src/levels/level-type';

const GOAL = 'G';

export function createMaze(title, fields = {}) {
  return { version: 2, title, author: '', columns: 3, tiles: '#.G', start: { column: 1, row: 0 }, ...fields };
}

/** Returns the version 1 form of `createMaze(title)`, which has no `version` and stores the start as a cell index. */
export function createVersion1Maze(title) {
  return { title, author: '', columns: 3, tiles: '#.G', startCell: 1 };
}

function migrateVersion1({ startCell, ...level }) {
  const start = { column: startCell % level.columns, row: Math.floor(startCell / level.columns) };
  return { ...level, version: 2, start };
}

const coordinateSchema = createIntegerSchema(0, 99);
const isPlayable = ({ tiles }) => tiles.includes(GOAL);

export const mazeLevelType: LevelType = {
  id: 'maze',
  schema: {
    version: 2,
    schema: v.object({
      version: v.literal(2),
      title: v.string(),
      author: v.string(),
      columns: createIntegerSchema(1, 100),
      tiles: v.pipe(v.string(), v.regex(/^[.#G]+$/)),
      start: v.object({ column: coordinateSchema, row: coordinateSchema }),
    }),
    migrations: { 1: migrateVersion1 },
  },
  blankLevel: createMaze('', { tiles: '...' }),
  builtInLevels: [createMaze('Corridor')],
  isPlayable,
  layers: [{ id: 'tiles', symbols: ['#', GOAL] }],
  // The id of this set equals that of a built-in brick set.
  builtInSets: [{ name: 'Puzzles', levels: [createMaze('Spiral')] }],
  codeFormat: {
    prefix: 'BYM',
    fieldsByVersion: {
      1: ['title', 'author', 'columns', 'tiles', 'startCell'],
      2: ['title', 'author', 'columns', 'tiles', 'start'],
    },
  },
  fileFormats: [],
  maxGridSize: { columns: 100, rows: 100 },
  getGrid: ({ columns, tiles }) => ({ columns, rows: tiles.length / columns, layers: { tiles } }),
  setGrid: (level, { columns, layers }) => ({ ...level, columns, tiles: layers.tiles }),
  validate: (level) => (isPlayable(level) ? [] : [{ id: 'no-goal', severity: 'error' }]),
};
