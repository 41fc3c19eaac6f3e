import * as v from 'valibot';
import { createArraySchema, createIntegerSchema, type Schema } from '../../../core/schema';
import { EMPTY_CELL, MAX_TEXT_LENGTH } from '../../../levels/level';
import { BOSS_IDS, type BossId } from './boss-ids';
import { BRICK_TYPES_BY_SYMBOL, isBreakable } from './brick-types';
import { CAPSULE_TYPES_BY_SYMBOL } from './capsule-types';
import { THEME_IDS, type ThemeId } from './theme-ids';

export const FIELD_WIDTH = 560;
export const FIELD_HEIGHT = 760;
/** The maximum y of the bottom of the grid. */
export const BRICK_AREA_HEIGHT = 560;
export const BALL_RADIUS = 6.5;

/** The inclusive range of each grid parameter, in cells or field units. */
export const GRID_LIMITS = {
  rows: [1, 40],
  columns: [1, 28],
  offsetX: [0, FIELD_WIDTH],
  offsetY: [0, BRICK_AREA_HEIGHT],
  gapX: [0, 40],
  gapY: [0, 40],
  brickWidth: [12, 140],
  brickHeight: [8, 80],
} as const;

export type GridParameter = keyof typeof GRID_LIMITS;
export type Grid = Readonly<Record<GridParameter, number>>;

/** The inclusive limits of a sliding row's `range`, and of the magnitude of its `speed`. */
export const SLIDE_LIMITS = { range: [10, 500], speed: [10, 200] } as const;

export interface SlidingRow {
  readonly row: number;
  /** The maximum distance to either side of the drawn position, in field units. */
  readonly range: number;
  /** In units per second. The row starts to the right if it is positive. */
  readonly speed: number;
}

/** Immutable: every edit is a function from one level to another. */
export interface BrickLevel extends Grid {
  readonly title: string;
  readonly author: string;
  /** One symbol from the brick table, or EMPTY_CELL, for each cell, in row-major order. */
  readonly bricks: string;
  /** Likewise from the capsule table. A capsule in an empty cell is assigned to a brick that grows there. */
  readonly capsules: string;
  readonly drifters: boolean;
  readonly boss: BossId | false;
  // A default is an absent field, so that a level that uses none of these is written as version 1.
  /** Default: `brickyard`. */
  readonly theme?: ThemeId;
  /** In ascending order of `row`. */
  readonly slidingRows?: readonly SlidingRow[];
  readonly allowsPull?: boolean;
}

export function getGridWidth(grid: Grid): number {
  return grid.columns * (grid.brickWidth + grid.gapX) - grid.gapX;
}

export function getGridHeight(grid: Grid): number {
  return grid.rows * (grid.brickHeight + grid.gapY) - grid.gapY;
}

export function getCellLeft(grid: Grid, column: number): number {
  return grid.offsetX + column * (grid.brickWidth + grid.gapX);
}

export function getCellTop(grid: Grid, row: number): number {
  return grid.offsetY + row * (grid.brickHeight + grid.gapY);
}

export function countBreakable(level: BrickLevel): number {
  return level.bricks.split('').filter(isBreakable).length;
}

/** Returns false if `level` has no boss and no breakable brick. A run skips such a level. */
export function isPlayable(level: BrickLevel): boolean {
  return Boolean(level.boss) || level.bricks.split('').some(isBreakable);
}

function isValidLayer(grid: Grid, cells: string, table: ReadonlyMap<string, unknown>): boolean {
  if (cells.length !== grid.rows * grid.columns) return false;
  for (const symbol of cells) if (symbol !== EMPTY_CELL && !table.has(symbol)) return false;
  return true;
}

const textSchema = v.pipe(v.string(), v.maxLength(MAX_TEXT_LENGTH));

const gridParameterSchemas = Object.fromEntries(
  Object.entries(GRID_LIMITS).map(([parameter, [min, max]]) => [parameter, createIntegerSchema(min, max)]),
) as Record<GridParameter, Schema<number>>;

export const slidingRowSchema = v.object({
  row: createIntegerSchema(0, GRID_LIMITS.rows[1] - 1),
  range: createIntegerSchema(...SLIDE_LIMITS.range),
  speed: v.union([
    createIntegerSchema(...SLIDE_LIMITS.speed),
    createIntegerSchema(-SLIDE_LIMITS.speed[1], -SLIDE_LIMITS.speed[0]),
  ]),
});

export const levelSchema: Schema<BrickLevel> = v.pipe(
  v.object({
    title: textSchema,
    author: textSchema,
    ...gridParameterSchemas,
    bricks: v.string(),
    capsules: v.string(),
    drifters: v.boolean(),
    boss: v.union([v.literal(false), v.picklist(BOSS_IDS)]),
    theme: v.optional(v.picklist(THEME_IDS)),
    slidingRows: v.optional(createArraySchema(slidingRowSchema, GRID_LIMITS.rows[1])),
    allowsPull: v.optional(v.boolean()),
  }),
  v.forward(
    v.check(({ rows, slidingRows = [] }) =>
      slidingRows.every(({ row }, index) => row < (slidingRows[index + 1]?.row ?? rows)),
    ),
    ['slidingRows'],
  ),
  v.check(
    (level) =>
      level.offsetX + getGridWidth(level) <= FIELD_WIDTH &&
      level.offsetY + getGridHeight(level) <= BRICK_AREA_HEIGHT &&
      isValidLayer(level, level.bricks, BRICK_TYPES_BY_SYMBOL) &&
      isValidLayer(level, level.capsules, CAPSULE_TYPES_BY_SYMBOL),
  ),
);

/**
 * Version 1 had one boss, stored as `true`. Version 2 otherwise only adds optional fields and symbols, so this
 * migration is idempotent and a level does not store its version.
 */
export function migrateLevelFromVersion1(level: unknown): unknown {
  return (level as { boss?: unknown } | null | undefined)?.boss === true
    ? { ...(level as object), boss: 'kiln' }
    : level;
}

export function isValidLevel(level: unknown): level is BrickLevel {
  return v.is(levelSchema, level);
}

/** The content of a cleared slot. */
export const BLANK_LEVEL: BrickLevel = {
  title: '',
  author: '',
  rows: 5,
  columns: 5,
  offsetX: 82,
  offsetY: 96,
  gapX: 4,
  gapY: 4,
  brickWidth: 76,
  brickHeight: 40,
  bricks: EMPTY_CELL.repeat(25),
  capsules: EMPTY_CELL.repeat(25),
  drifters: false,
  boss: false,
};
