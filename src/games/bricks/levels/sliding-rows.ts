// The motion of sliding rows. Lengths are in field units, and a positive offset is to the right.
import { wrapToRange } from '../../../core/math/scalar';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { EMPTY_CELL } from '../../../levels/level';
import { FIELD_WIDTH, getCellLeft, type BrickLevel, type SlidingRow } from './level';

/** A sliding row, with its range clamped so that its bricks stay in the field. */
export interface RowTrack extends SlidingRow {
  readonly minOffset: number;
  readonly maxOffset: number;
}

/** Returns the track of each sliding row of `level` that has bricks and room to move. */
export function createRowTracks(level: BrickLevel): RowTrack[] {
  return (level.slidingRows ?? []).flatMap(({ row, range, speed }) => {
    const symbols = [...level.bricks.slice(row * level.columns, (row + 1) * level.columns)];
    const columns = [...symbols.keys()].filter((column) => symbols[column] !== EMPTY_CELL);
    const minOffset = -Math.min(range, getCellLeft(level, Math.min(...columns)));
    const maxOffset = Math.min(
      range,
      FIELD_WIDTH - getCellLeft(level, Math.max(...columns)) - level.brickWidth,
    );
    return columns.length && minOffset < maxOffset ? [{ row, range, speed, minOffset, maxOffset }] : [];
  });
}

/** Returns the offset of `track` at `tick`: a triangle wave that starts at 0. */
export function getTrackOffset({ speed, minOffset, maxOffset }: RowTrack, tick: number): number {
  const length = maxOffset - minOffset;
  return (
    maxOffset - Math.abs(length - wrapToRange((speed * tick) / TICKS_PER_SECOND - minOffset, 2 * length))
  );
}
