import * as v from 'valibot';
import type { RowProperties } from '../../../levels/level-type';
import { slidingRowSchema, type BrickLevel, type SlidingRow } from './level';

type RowMotion = Omit<SlidingRow, 'row'>;

/** Returns `level` with `slidingRows` sorted by row, or without the field if there are none. */
function setSlidingRows(level: BrickLevel, slidingRows: readonly SlidingRow[]): BrickLevel {
  const sortedRows = [...slidingRows].sort((a, b) => a.row - b.row);
  return { ...level, slidingRows: sortedRows.length ? sortedRows : undefined };
}

/** Returns `level` with the motion of `slidingRow.row` replaced. A `range` of 0 makes that row static. */
export function setSlidingRow(level: BrickLevel, slidingRow: SlidingRow): BrickLevel {
  const otherRows = level.slidingRows?.filter(({ row }) => row !== slidingRow.row) ?? [];
  return setSlidingRows(level, slidingRow.range ? [...otherRows, slidingRow] : otherRows);
}

/** Returns the motion of each row, or null for a static one. */
function getRowMotions({ rows, slidingRows = [] }: BrickLevel): (RowMotion | null)[] {
  const motions = Array<RowMotion | null>(rows).fill(null);
  for (const { row, range, speed } of slidingRows) motions[row] = { range, speed };
  return motions;
}

function setRowMotions(level: BrickLevel, motions: readonly (RowMotion | null)[]): BrickLevel {
  const slidingRows = motions.flatMap((motion, row) => (motion ? { row, ...motion } : []));
  return level.slidingRows || slidingRows.length ? setSlidingRows(level, slidingRows) : level;
}

export const ROW_MOTIONS: RowProperties<BrickLevel> = {
  schema: v.object({ range: slidingRowSchema.entries.range, speed: slidingRowSchema.entries.speed }),
  getValues: getRowMotions,
  setValues: setRowMotions,
};

/** @param sourceRows By new row index: the old index, or undefined for an inserted row. */
export function remapSlidingRows(
  level: BrickLevel,
  sourceRows: readonly (number | undefined)[],
  isMirrored = false,
): BrickLevel {
  const motions = getRowMotions(level).map((motion) =>
    motion && isMirrored ? { ...motion, speed: -motion.speed } : motion,
  );
  return setRowMotions(
    level,
    sourceRows.map((sourceRow = -1) => motions[sourceRow]),
  );
}
