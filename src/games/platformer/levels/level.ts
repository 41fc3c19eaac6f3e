import * as v from 'valibot';
import { createArraySchema } from '../../../core/schema';
import { ENEMY_TYPES } from './enemy-types';
import * as Tile from './tile-types';

export const ROW_COUNT = 14;
/** The limit for `rows` and `roomRows` together. Raising it invalidates no stored data. */
export const MAX_COLUMN_COUNT = 2000;
const MAX_TITLE_LENGTH = 100;
const THEME_IDS = ['yard', 'canal', 'kiln'] as const;

/** Every character that a map may contain. */
export const MAP_SYMBOLS: ReadonlySet<string> = new Set([
  ...Object.keys(Tile.TILE_TYPES),
  ...Object.values(ENEMY_TYPES).flatMap(({ symbol }) => symbol ?? []),
]);

/** `ROW_COUNT` strings of equal length, top row first, with one symbol per cell. */
const rowsSchema = v.pipe(
  createArraySchema(v.pipe(v.string(), v.maxLength(MAX_COLUMN_COUNT)), ROW_COUNT, ROW_COUNT),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
  v.check((rows) => rows.every((row) => [...row].every((symbol) => MAP_SYMBOLS.has(symbol)))),
);

/** Accepts every level that the rules can run. It does not check that the goal is reachable. */
export const levelSchema = v.pipe(
  v.object({
    version: v.literal(1),
    /** The titles of built-in levels are in English, and are translated for display. */
    title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)),
    /** Selects the background, tile colors and music. */
    theme: v.picklist(THEME_IDS),
    /** The outdoor area, which contains the start and the goal. */
    rows: rowsSchema,
    /** A second area, entered through a pipe. */
    roomRows: v.optional(rowsSchema),
  }),
  v.check(({ rows, roomRows }) => rows[0].length + (roomRows?.[0].length ?? 0) <= MAX_COLUMN_COUNT),
  v.check(({ rows }) => [Tile.Start, Tile.Goal].every((symbol) => rows.some((row) => row.includes(symbol)))),
);

/** A level as it is authored and stored. `parseLevel` derives the form that the rules read. */
export type PlatformerLevel = v.InferOutput<typeof levelSchema>;

/**
 * Returns the rows of `sections` concatenated from left to right. Each section is multiline text that starts
 * with a newline. It is aligned with the bottom row and padded with air.
 */
export function joinSections(sections: readonly string[]): string[] {
  const rows = new Array<string>(ROW_COUNT).fill('');
  for (const section of sections) {
    const lines = section.split('\n').slice(1);
    const width = Math.max(...lines.map((line) => line.length));
    for (let row = 0; row < ROW_COUNT; row++)
      rows[row] += (lines[lines.length - ROW_COUNT + row] ?? '').padEnd(width, Tile.Air);
  }
  return rows;
}
