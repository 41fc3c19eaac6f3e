// Resamples a level's bricks and capsules to another number of columns and rows.
import { getCellPosition, type GridSize } from '../../../levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../levels/level';
import type { BrickLevel } from './level';
import { remapSlidingRows } from './sliding-row-edits';

/** When scaling down, a cell gets a brick if at least this fraction of its source cells have one. */
const MIN_SCALED_COVERAGE = 1 / 3;
/** Below this fraction of occupied cells a grid is sparse: one source brick then suffices, so that thin lines remain. */
const MAX_SPARSE_COVERAGE = 1 / 3;

/** Returns the source rows or columns whose centers lie in `index`, nearest to its center first. At least one. */
function getSourceIndices(index: number, sourceCount: number, targetCount: number): number[] {
  const center = ((index + 0.5) * sourceCount) / targetCount;
  if (sourceCount <= targetCount) return [Math.floor(center)];
  const [start, end] = [index, index + 1].map((edge) => Math.round((edge * sourceCount) / targetCount));
  const getDistance = (source: number): number => Math.abs(source + 0.5 - center);
  return Array.from({ length: end - start }, (_, offset) => start + offset).sort(
    (a, b) => getDistance(a) - getDistance(b),
  );
}

/** Returns the most frequent of `symbols` other than EMPTY_CELL (the first on a tie), or EMPTY_CELL if there is none. */
function getDominantSymbol(symbols: string[]): string {
  const counts = symbols.map((a) => symbols.filter((b) => a === b && b !== EMPTY_CELL).length);
  return symbols[counts.indexOf(Math.max(...counts))];
}

/** Resamples both layers to `size`. The result may need `fitGridToField` to be valid. */
export function scaleLevel(level: BrickLevel, { columns, rows }: GridSize): BrickLevel {
  const isSparse = level.bricks.replaceAll(EMPTY_CELL, '').length < level.bricks.length * MAX_SPARSE_COVERAGE;
  let [bricks, capsules] = ['', ''];
  for (let cell = 0; cell < columns * rows; cell++) {
    const { column, row } = getCellPosition({ columns }, cell);
    const sourceCells = getSourceIndices(row, level.rows, rows).flatMap((sourceRow) =>
      getSourceIndices(column, level.columns, columns).map((offset) => sourceRow * level.columns + offset),
    );
    const brickCells = sourceCells.filter((source) => level.bricks[source] !== EMPTY_CELL);
    const hasBrick = brickCells.length >= (isSparse ? 1 : sourceCells.length * MIN_SCALED_COVERAGE);
    bricks += hasBrick ? getDominantSymbol(brickCells.map((source) => level.bricks[source])) : EMPTY_CELL;
    // A brick inherits a capsule only from a brick, and an empty cell only from an empty cell.
    const capsuleCells = sourceCells.filter((source) => (level.bricks[source] !== EMPTY_CELL) === hasBrick);
    capsules += getDominantSymbol(capsuleCells.map((source) => level.capsules[source]));
  }
  const sourceRows = Array.from({ length: rows }, (_, row) => getSourceIndices(row, level.rows, rows)[0]);
  return { ...remapSlidingRows(level, sourceRows), columns, rows, bricks, capsules };
}
