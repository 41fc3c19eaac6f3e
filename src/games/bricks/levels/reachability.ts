import { BRICK_TYPES, BrickKind, getUnlockedKind, isPassage, symbolsToKinds, NONE } from './brick-types';
import { getCellCenterX, getCellCenterY, getNeighborCell, NEIGHBORHOOD_SIZE } from './cell-geometry';
import { getSeamSealedQuadrants, hasContactPoint, isPathClear, type Obstacles } from './clearance';
import type { Grid, BrickLevel } from './level';
import { getNavigationGrid, MAX_WAYPOINTS, UNVISITED, NavigationGrid } from './navigation-grid';
import { findExitCell } from './portals';
import { createSlideSnapshots } from './slide-snapshots';

/** Which ball can break a cell's brick. `None` is a cell with no breakable brick. */
export const Reachability = { None: 0, Reachable: 1, Energy: 2, Unreachable: 3 } as const;

const REACHABILITY_NAMES = [undefined, 'reachable', 'energy', 'unreachable'] as const;

type ReachabilityName = (typeof REACHABILITY_NAMES)[number];

/** By brick kind: whether an ordinary ball, and the energy ball, cannot break it. */
export const BLOCKS_BALL = BRICK_TYPES.map(({ armor }) => armor !== undefined);
export const BLOCKS_ENERGY_BALL = BRICK_TYPES.map(({ armor }) => armor === 'wall');

/** Returns whether the analysis treats bricks of the two kinds alike. */
export function hasSameReachability(kindA: number, kindB: number): boolean {
  const a = BRICK_TYPES[kindA];
  const b = BRICK_TYPES[kindB];
  return a.armor === b.armor && a.isExplosive === b.isExplosive;
}

/** Scratch buffer of the flood fill, by waypoint. */
const distances = new Int16Array(MAX_WAYPOINTS);

/** Returns the reachability of each cell's brick, or undefined for a cell with no breakable brick. */
export function computeReachability(level: BrickLevel): ReachabilityName[] {
  const reachability = new Array<number>(level.bricks.length).fill(Reachability.None);
  const bricks = symbolsToKinds(level.bricks, BRICK_TYPES);
  fillReachability(level, bricks, reachability);
  const unlockedBricks = bricks.map(getUnlockedKind);
  if (unlockedBricks.some((kind, cell) => kind !== bricks[cell]))
    fillReachability(level, unlockedBricks, reachability);
  return reachability.map((value) => REACHABILITY_NAMES[value]);
}

/** Returns whether `level` ends on its first tick: it has no boss, and no brick that any ball can break. */
export function isClearedAtStart(level: BrickLevel, reachability = computeReachability(level)): boolean {
  return !level.boss && !reachability.includes('reachable') && !reachability.includes('energy');
}

/** Writes the `Reachability` of each cell to `reachability`. `bricks` holds the kind of each cell. */
export function fillReachability(level: BrickLevel, bricks: readonly number[], reachability: number[]): void {
  fillStaticReachability(getNavigationGrid(level), bricks, reachability);
  if (level.slidingRows) mergeSlideSnapshots(level, bricks, reachability);
}

/** Lowers each cell's `reachability` to the best that it has in any snapshot of the sliding rows. */
function mergeSlideSnapshots(level: BrickLevel, bricks: readonly number[], reachability: number[]): void {
  const { grid, firstColumns } = createSlideSnapshots(level);
  const navigationGrid = new NavigationGrid(grid);
  for (const firstColumnByRow of firstColumns) {
    if (reachability.every((value) => value <= Reachability.Reachable)) return;
    const occupiedCells = [...bricks.keys()].filter((cell) => bricks[cell] !== NONE);
    const getShiftedCell = (cell: number): number => {
      const row = Math.floor(cell / level.columns);
      return row * grid.columns + firstColumnByRow[row] + (cell % level.columns);
    };
    const shiftedBricks = new Array<number>(grid.rows * grid.columns).fill(NONE);
    for (const cell of occupiedCells) shiftedBricks[getShiftedCell(cell)] = bricks[cell];
    const shiftedReachability: number[] = [];
    fillStaticReachability(navigationGrid, shiftedBricks, shiftedReachability);
    for (const cell of occupiedCells)
      reachability[cell] = Math.min(reachability[cell], shiftedReachability[getShiftedCell(cell)]);
  }
}

function fillStaticReachability(
  navigationGrid: NavigationGrid,
  bricks: readonly number[],
  reachability: number[],
): void {
  for (let cell = 0; cell < bricks.length; cell++) {
    reachability[cell] =
      bricks[cell] === NONE || BLOCKS_BALL[bricks[cell]] ? Reachability.None : Reachability.Unreachable;
  }
  markReachableCells(navigationGrid, bricks, reachability, BLOCKS_BALL, Reachability.Reachable);
  if (reachability.includes(Reachability.Unreachable))
    markReachableCells(navigationGrid, bricks, reachability, BLOCKS_ENERGY_BALL, Reachability.Energy);
}

function markReachableCells(
  navigationGrid: NavigationGrid,
  bricks: readonly number[],
  reachability: number[],
  isSolidByKind: readonly boolean[],
  value: number,
): void {
  const { grid } = navigationGrid;
  const isPending = (cell: number): boolean => reachability[cell] === Reachability.Unreachable;
  // The flood fill passes through breakable bricks. One that a seam shields counts as a wall until it is hit.
  let shieldedCells = [...bricks.keys()].filter((cell) =>
    getSeamSealedQuadrants({ grid, bricks, isSolidByKind }, cell),
  );
  const access: Access = { bricks: [...bricks], sources: [navigationGrid.waypointCount - 1] };
  const canExtend = bricks.some((kind) => isPassage(kind) || (kind !== NONE && BRICK_TYPES[kind].opens));
  let hasExtended: boolean;
  do {
    shieldedCells = shieldedCells.filter(isPending);
    const kinds = [...access.bricks];
    for (const cell of shieldedCells) kinds[cell] = BrickKind.wall;
    const obstacles = { grid, bricks: kinds, isSolidByKind };
    navigationGrid.markBlocked(distances, kinds, isSolidByKind);
    for (const waypoint of access.sources) if (distances[waypoint] === UNVISITED) distances[waypoint] = 0;
    navigationGrid.computeDistances(distances);
    for (let cell = 0; cell < bricks.length; cell++) {
      if (isPending(cell) && canTouchCell(navigationGrid, obstacles, cell))
        markCellAndBlastRange(grid, bricks, reachability, cell, value);
    }
    if (!reachability.includes(Reachability.Unreachable)) return;
    hasExtended = canExtend && extendAccess(navigationGrid, obstacles, bricks, reachability, access);
  } while (hasExtended || !shieldedCells.every(isPending));
}

/** What the flood fill may use, given the bricks that the ball has reached so far. */
interface Access {
  /** The brick kinds, with NONE for open gates, and for the one-way bricks and portal exits that the ball can enter. */
  bricks: number[];
  /** The waypoints at which the flood fill starts: one below the grid, and each portal exit. */
  sources: number[];
}

/** Adds to `access` the gates, one-way bricks and portals that the last flood fill opened. Returns whether any. */
function extendAccess(
  navigationGrid: NavigationGrid,
  obstacles: Obstacles,
  bricks: readonly number[],
  reachability: readonly number[],
  access: Access,
): boolean {
  const { grid } = navigationGrid;
  const isBreakableNow = (cell: number): boolean =>
    reachability[cell] !== Reachability.None && reachability[cell] !== Reachability.Unreachable;
  const remainingBricks = bricks.map((kind, cell) => (isBreakableNow(cell) ? NONE : kind));
  const openGateKinds = BRICK_TYPES.flatMap(({ opens }, kind) =>
    opens && bricks.includes(kind) && !remainingBricks.includes(kind) ? [BrickKind[opens]] : [],
  );
  let hasExtended = false;
  bricks.forEach((kind, cell) => {
    if (!isPassage(kind) && !openGateKinds.includes(kind)) return;
    const { isPortal, passDirection } = BRICK_TYPES[kind];
    const openedCell = isPortal ? findExitCell(grid, remainingBricks, cell) : cell;
    if (openedCell === NONE || access.bricks[openedCell] === NONE) return;
    if (isPassage(kind) && !canTouchCell(navigationGrid, obstacles, cell, passDirection)) return;
    access.bricks[openedCell] = NONE;
    if (isPortal) access.sources.push(navigationGrid.getCenter(openedCell));
    hasExtended = true;
  });
  return hasExtended;
}

function markCellAndBlastRange(
  grid: Grid,
  bricks: readonly number[],
  reachability: number[],
  cell: number,
  value: number,
): void {
  reachability[cell] = value;
  if (!BRICK_TYPES[bricks[cell]].isExplosive) return;
  for (let index = 0; index < NEIGHBORHOOD_SIZE; index++) {
    const neighbor = getNeighborCell(grid, cell, index);
    if (neighbor !== NONE && reachability[neighbor] === Reachability.Unreachable)
      markCellAndBlastRange(grid, bricks, reachability, neighbor, value);
  }
}

function isVisited(waypoint: number): boolean {
  return distances[waypoint] < UNVISITED;
}

/** A ball can also enter a one-way brick from its sides, but too rarely to require what lies behind it. */
function isAtEntryFace(
  grid: Grid,
  cell: number,
  [dirX, dirY]: readonly [number, number],
  x: number,
  y: number,
): boolean {
  const distance = (x - getCellCenterX(grid, cell)) * dirX + (y - getCellCenterY(grid, cell)) * dirY;
  return -distance > (dirX ? grid.brickWidth : grid.brickHeight) / 2;
}

/** Whether the ball can move from a visited waypoint into contact with `cell`, at its entry face if it has a `passDirection`. */
function canTouchCell(
  navigationGrid: NavigationGrid,
  obstacles: Obstacles,
  cell: number,
  passDirection?: readonly [number, number],
): boolean {
  if (isVisited(navigationGrid.getCenter(cell))) return true;
  if (!navigationGrid.getNearCell(cell).some(isVisited)) return false;
  return hasContactPoint(obstacles, cell, (x, y) => {
    if (passDirection && !isAtEntryFace(obstacles.grid, cell, passDirection, x, y)) return false;
    const isConnected = (waypoint: number): boolean =>
      isVisited(waypoint) &&
      isPathClear(obstacles, navigationGrid.getX(waypoint), navigationGrid.getY(waypoint), x, y);
    return navigationGrid.getNearPoint(x, y).some(isConnected);
  });
}
