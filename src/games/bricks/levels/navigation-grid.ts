import { clamp } from '../../../core/math/scalar';
import { isBumper, NONE } from './brick-types';
import { getBumperRadius } from './cell-geometry';
import {
  BALL_RADIUS,
  getCellLeft,
  getCellTop,
  FIELD_WIDTH,
  getGridHeight,
  GRID_LIMITS,
  type Grid,
} from './level';

/** Returns the number of waypoint lines on one axis: one per cell, per cell edge and per margin. */
const getLineCount = (cellCount: number): number => 2 * cellCount + 3;

/** Returns the index of the line through the center of a row or column. */
const getCenterLine = (cell: number): number => 2 * cell + 2;

/** A snapshot of sliding rows has as many columns as fit in the field. */
const MAX_COLUMNS = Math.floor(FIELD_WIDTH / GRID_LIMITS.brickWidth[0]);

export const MAX_WAYPOINTS = getLineCount(MAX_COLUMNS) * getLineCount(GRID_LIMITS.rows[1]);

/** The maximum distance in lines from a cell's center at which the ball overlaps it, for the smallest brick. */
const MAX_OVERLAP_LINES = 6;

/** Search radii in lines: around a cell's center, and around a point. */
const CELL_SEARCH_RADIUS = 4;
const POINT_SEARCH_RADIUS = 2;

/** Returns the index of the first of `lines` at or after `coordinate`, or the last index. */
function findLineIndex(lines: readonly number[], coordinate: number): number {
  let index = 0;
  while (index < lines.length - 1 && lines[index] < coordinate) index++;
  return index;
}

/** Distance values for a waypoint that the search has not reached, and for one where the ball does not fit. */
export const UNVISITED = 0x7ffe;
export const BLOCKED = 0x7fff;

/**
 * Waypoints for the ball's center, half a cell apart. They include the narrowest point between any two
 * bricks, or a brick and a wall, so a chain of unblocked adjacent waypoints is a path for the ball.
 */
export class NavigationGrid {
  readonly xs: number[];
  readonly ys: number[];
  readonly waypointCount: number;
  private readonly queue: Int16Array;

  constructor(readonly grid: Grid) {
    const createLines = (cellCount: number, start: number, pitch: number, end: number): number[] =>
      Array.from({ length: getLineCount(cellCount) }, (_, line) => {
        if (line === 0) return BALL_RADIUS;
        return line > 2 * cellCount + 1 ? end : clamp(start + ((line - 1) * pitch) / 2, BALL_RADIUS, end);
      });
    const { columns, rows, offsetX, offsetY, gapX, gapY, brickWidth, brickHeight } = grid;
    const belowGrid = offsetY + getGridHeight(grid) + gapY + 2 * BALL_RADIUS;
    this.xs = createLines(columns, offsetX - gapX / 2, brickWidth + gapX, FIELD_WIDTH - BALL_RADIUS);
    this.ys = createLines(rows, offsetY - gapY / 2, brickHeight + gapY, belowGrid);
    this.waypointCount = this.xs.length * this.ys.length;
    this.queue = new Int16Array(this.waypointCount);
  }

  getX(waypoint: number): number {
    return this.xs[waypoint % this.xs.length];
  }

  getY(waypoint: number): number {
    return this.ys[Math.floor(waypoint / this.xs.length)];
  }

  /** Returns the waypoint at the center of `cell`. */
  getCenter(cell: number): number {
    const { columns } = this.grid;
    return getCenterLine(Math.floor(cell / columns)) * this.xs.length + getCenterLine(cell % columns);
  }

  getNearCell(cell: number): number[] {
    return this.getWithinRadius(this.getCenter(cell), CELL_SEARCH_RADIUS);
  }

  getNearPoint(x: number, y: number): number[] {
    const center = findLineIndex(this.ys, y) * this.xs.length + findLineIndex(this.xs, x);
    return this.getWithinRadius(center, POINT_SEARCH_RADIUS);
  }

  private getWithinRadius(center: number, radius: number): number[] {
    const waypoints = [];
    const width = this.xs.length;
    const centerX = center % width;
    const centerY = (center - centerX) / width;
    const lastX = Math.min(centerX + radius, width - 1);
    const lastY = Math.min(centerY + radius, this.ys.length - 1);
    for (let y = Math.max(0, centerY - radius); y <= lastY; y++) {
      for (let x = Math.max(0, centerX - radius); x <= lastX; x++) waypoints.push(y * width + x);
    }
    return waypoints;
  }

  /** Sets `distances` to BLOCKED where the ball would overlap a solid brick, and to UNVISITED elsewhere. */
  markBlocked(distances: Int16Array, bricks: readonly number[], isSolidByKind: readonly boolean[]): void {
    distances.fill(UNVISITED, 0, this.waypointCount);
    for (let cell = 0; cell < bricks.length; cell++) {
      const kind = bricks[cell];
      if (kind !== NONE && isSolidByKind[kind])
        this.markCell(distances, cell, BLOCKED, isBumper(kind) ? getBumperRadius(this.grid) : 0);
    }
  }

  /** Sets `distances` to `value` at each unblocked waypoint at which the ball would overlap `cell`. */
  markCell(distances: Int16Array, cell: number, value: number, cornerRadius = 0): void {
    const { grid, xs, ys } = this;
    const column = cell % grid.columns;
    const row = (cell - column) / grid.columns;
    const left = getCellLeft(grid, column);
    const top = getCellTop(grid, row);
    const radius = BALL_RADIUS + cornerRadius;
    for (
      let lineY = Math.max(0, getCenterLine(row) - MAX_OVERLAP_LINES);
      lineY <= getCenterLine(row) + MAX_OVERLAP_LINES && lineY < ys.length;
      lineY++
    ) {
      const dy = ys[lineY] - clamp(ys[lineY], top + cornerRadius, top + grid.brickHeight - cornerRadius);
      if (Math.abs(dy) > radius) continue;
      for (
        let lineX = Math.max(0, getCenterLine(column) - MAX_OVERLAP_LINES);
        lineX <= getCenterLine(column) + MAX_OVERLAP_LINES && lineX < xs.length;
        lineX++
      ) {
        const dx = xs[lineX] - clamp(xs[lineX], left + cornerRadius, left + grid.brickWidth - cornerRadius);
        const waypoint = lineY * xs.length + lineX;
        const overlaps = dx * dx + dy * dy <= radius * radius;
        if (overlaps && distances[waypoint] !== BLOCKED) distances[waypoint] = value;
      }
    }
  }

  /** Breadth-first search from the waypoints whose distance is 0. Writes step counts to `distances`. */
  computeDistances(distances: Int16Array): void {
    const { queue, waypointCount } = this;
    const width = this.xs.length;
    let queueLength = 0;
    for (let waypoint = 0; waypoint < waypointCount; waypoint++)
      if (distances[waypoint] === 0) queue[queueLength++] = waypoint;
    for (let queueIndex = 0; queueIndex < queueLength; queueIndex++) {
      const from = queue[queueIndex];
      const lineX = from % width;
      const minOffset = lineX > 0 ? -1 : 0;
      const maxOffset = lineX < width - 1 ? 1 : 0;
      for (
        let line = from < width ? from : from - width;
        line <= from + width && line < waypointCount;
        line += width
      ) {
        for (let to = line + minOffset; to <= line + maxOffset; to++) {
          if (distances[to] !== UNVISITED) continue;
          // A diagonal step can graze a corner, so it is allowed only between two blocked waypoints.
          const isDiagonal = line !== from && to !== line;
          if (isDiagonal && (distances[line] !== BLOCKED || distances[from + to - line] !== BLOCKED))
            continue;
          distances[to] = distances[from] + 1;
          queue[queueLength++] = to;
        }
      }
    }
  }
}

const navigationGridCache = new WeakMap<Grid, NavigationGrid>();

export function getNavigationGrid(grid: Grid): NavigationGrid {
  const navigationGrid = navigationGridCache.get(grid) ?? new NavigationGrid(grid);
  navigationGridCache.set(grid, navigationGrid);
  return navigationGrid;
}
