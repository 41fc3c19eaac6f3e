// Static approximations of a level with sliding rows, for the reachability analysis.
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { BALL_RADIUS, FIELD_WIDTH, getGridWidth, type BrickLevel, type Grid } from './level';
import { createRowTracks, getTrackOffset, type RowTrack } from './sliding-rows';

/** The number of evenly spaced samples in the longest period of any row, and the limit on turning points. */
const SAMPLE_COUNT = 12;
/** A row that has uncovered this much of a column counts as having moved by the whole column. */
const MIN_OPENING = 4 * BALL_RADIUS;

export interface SlideSnapshots {
  /** The level's grid, with columns added on both sides as far as the field allows. */
  grid: Grid;
  /** For each distinct snapshot, by row: the column of `grid` that holds the row's first cell. */
  firstColumns: number[][];
}

/** Returns the ticks at which to take a snapshot: the turning points of `tracks`, and evenly spaced ones. */
function listSampleTicks(tracks: readonly RowTrack[]): number[] {
  const getTravelTicks = (distance: number, speed: number): number =>
    Math.abs((distance * TICKS_PER_SECOND) / speed);
  const maxPeriodTicks = Math.max(
    ...tracks.map(({ minOffset, maxOffset, speed }) => getTravelTicks(2 * (maxOffset - minOffset), speed)),
  );
  const turningTicks = tracks.flatMap(({ minOffset, maxOffset, speed }) => {
    const firstTick = getTravelTicks(speed > 0 ? maxOffset : minOffset, speed);
    return [firstTick, firstTick + getTravelTicks(maxOffset - minOffset, speed)];
  });
  return [
    ...[...new Set(turningTicks)].slice(0, SAMPLE_COUNT),
    ...Array.from({ length: SAMPLE_COUNT }, (_, index) => (index * maxPeriodTicks) / SAMPLE_COUNT),
  ];
}

/** Returns the positions of the rows at the sampled ticks, rounded to whole columns. */
export function createSlideSnapshots(level: BrickLevel): SlideSnapshots {
  const tracks = createRowTracks(level);
  const pitch = level.brickWidth + level.gapX;
  const roundToColumns = (offset: number): number =>
    Math.sign(offset) * Math.floor((Math.round(Math.abs(offset)) + Math.max(0, pitch - MIN_OPENING)) / pitch);
  const leftCount = roundToColumns(level.offsetX);
  const rightCount = roundToColumns(FIELD_WIDTH - level.offsetX - getGridWidth(level));
  const snapshotsByKey = new Map<string, number[]>();
  for (const tick of listSampleTicks(tracks)) {
    const firstColumns = new Array<number>(level.rows).fill(leftCount);
    for (const track of tracks) firstColumns[track.row] += roundToColumns(getTrackOffset(track, tick));
    if (firstColumns.some((column) => column !== leftCount))
      snapshotsByKey.set(firstColumns.join(), firstColumns);
  }
  return {
    grid: {
      ...level,
      offsetX: level.offsetX - leftCount * pitch,
      columns: leftCount + level.columns + rightCount,
    },
    firstColumns: [...snapshotsByKey.values()],
  };
}
