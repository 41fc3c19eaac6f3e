import { clamp } from '../../../../core/math/scalar';
import { BRICK_TYPES_BY_SYMBOL } from '../brick-types';
import { CAPSULE_TYPES_BY_SYMBOL } from '../capsule-types';
import { EMPTY_CELL } from '../../../../levels/level';
import type { BrickLevel, GridParameter } from '../level';
import type { LevelSet } from '../../../../levels/level-set';
import { splitRows } from '../../../../levels/formats/cells';
import { getThemeId } from '../theme-ids';
import { LBREAKOUT_GRID } from './grid';

const { rows: ROWS, columns: COLUMNS } = LBREAKOUT_GRID;

/** The kinds of data loss in an export to LBreakout's format. */
const EXPORT_CHANGES = [
  'layout',
  'cropped',
  'bricks',
  'capsules',
  'enemies',
  'motion',
  'theme',
  'text',
] as const;
export type LbreakoutChangeId = (typeof EXPORT_CHANGES)[number];

/** Returns each change that `writeLbreakout` would make to `set`, with the 1-based numbers of the affected levels. */
export function listLbreakoutChanges(
  set: LevelSet<BrickLevel>,
): { id: LbreakoutChangeId; levels: number[] }[] {
  const changesByLevel = set.levels.map(detectChanges);
  return EXPORT_CHANGES.map((id) => ({
    id,
    levels: changesByLevel.flatMap((changes, index) => (changes[id] ? [index + 1] : [])),
  })).filter((change) => change.levels.length);
}

export function writeLbreakout(set: LevelSet<BrickLevel>): string {
  const levels = set.levels.map((level) => {
    const bricks = substituteSymbols(level.bricks, BRICK_TYPES_BY_SYMBOL);
    const capsules = substituteSymbols(level.capsules, CAPSULE_TYPES_BY_SYMBOL);
    return [
      ['Level:', toSingleLine(level.author), toSingleLine(level.title)],
      ['Bricks:', ...fitRows(level, bricks)],
      ['Bonus:', ...fitRows(level, capsules)],
    ];
  });
  // LBreakoutHD's editor rejects a file without this line.
  return ['Version: 1.00', ...levels.flat(2), ''].join('\n');
}

function detectChanges(level: BrickLevel): Record<LbreakoutChangeId, boolean> {
  const countFilled = (cells: string): number => cells.replaceAll(EMPTY_CELL, '').length;
  const isCropped = (cells: string): boolean =>
    countFilled(fitRows(level, cells).join('')) < countFilled(cells);
  const parameters = Object.keys(LBREAKOUT_GRID) as GridParameter[];
  return {
    layout: parameters.some((parameter) => level[parameter] !== LBREAKOUT_GRID[parameter]),
    cropped: isCropped(level.bricks) || isCropped(level.capsules),
    bricks: substituteSymbols(level.bricks, BRICK_TYPES_BY_SYMBOL) !== level.bricks,
    capsules: substituteSymbols(level.capsules, CAPSULE_TYPES_BY_SYMBOL) !== level.capsules,
    enemies: level.drifters || Boolean(level.boss),
    motion: Boolean(level.slidingRows?.length || level.allowsPull),
    theme: getThemeId(level) !== 'brickyard',
    text: [level.title, level.author].some((text) => text !== toSingleLine(text)),
  };
}

/** Returns `cells` with each symbol that LBreakout lacks replaced by the `lbreakoutSubstitute` of its row. */
function substituteSymbols(
  cells: string,
  rowsBySymbol: ReadonlyMap<string, { lbreakoutSubstitute?: string }>,
): string {
  return cells.replace(/./g, (symbol) => rowsBySymbol.get(symbol)?.lbreakoutSubstitute ?? symbol);
}

function toSingleLine(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, ' ').trimEnd();
}

/** Returns the layer `cells` as rows of LBreakout's grid, unscaled, centered and near the level's `offsetY`. */
function fitRows(level: BrickLevel, cells: string): string[] {
  const { rows, columns } = level;
  const brickCells = [...level.bricks].flatMap((symbol, index) => (symbol === EMPTY_CELL ? [] : [index]));
  const top = computeShift(
    Math.min(Math.round(level.offsetY / LBREAKOUT_GRID.brickHeight), Math.max(0, ROWS - rows)),
    brickCells.map((index) => Math.floor(index / columns)),
    ROWS,
  );
  const left = computeShift(
    Math.floor((COLUMNS - columns) / 2),
    brickCells.map((index) => index % columns),
    COLUMNS,
  );
  const sourceRows = splitRows(cells, level);
  return Array.from({ length: ROWS }, (_, row) => {
    const source = sourceRows[row - top] ?? '';
    const shifted = left < 0 ? source.slice(-left) : EMPTY_CELL.repeat(left) + source;
    return shifted.padEnd(COLUMNS, EMPTY_CELL).slice(0, COLUMNS);
  });
}

/** Returns the shift along one axis, nearest to `preferredShift`, that keeps the most `usedIndices` in range. */
function computeShift(preferredShift: number, usedIndices: number[], availableCount: number): number {
  if (!usedIndices.length) return preferredShift;
  const startAlignedShift = -Math.min(...usedIndices);
  const endAlignedShift = availableCount - 1 - Math.max(...usedIndices);
  return clamp(
    preferredShift,
    Math.min(startAlignedShift, endAlignedShift),
    Math.max(startAlignedShift, endAlignedShift),
  );
}
