import { BRICK_TYPES, isPassage, NONE } from '../../levels/brick-types';
import { getNeighborCell } from '../../levels/cell-geometry';
import { canHitCell, type Obstacles } from '../../levels/clearance';
import { Reachability } from '../../levels/reachability';
import { BLOCKED, MAX_WAYPOINTS, UNVISITED, type NavigationGrid } from '../../levels/navigation-grid';
import { findPartnerCell } from '../../levels/portals';
import type { Board } from '../state';

/** Orthogonal steps precede diagonal ones, which can graze corners. */
const NEIGHBOR_DX = [0, -1, 1, 0, -1, 1, -1, 1];
const NEIGHBOR_DY = [-1, 0, 0, 1, -1, -1, 1, 1];
const ORTHOGONAL_DIRECTIONS = NEIGHBOR_DX.slice(0, 4).map((dx, index) => [dx, NEIGHBOR_DY[index]]);

/** The distance in steps from each waypoint to a breakable brick. It is derived from the board and not saved. */
export class DistanceField {
  readonly distances = new Int16Array(MAX_WAYPOINTS);
  /**
   * For a waypoint that ends a path next to a passage, or next to a brick too tightly enclosed to enter, that
   * cell. Otherwise NONE.
   */
  readonly targetCells = new Int16Array(MAX_WAYPOINTS);
  private board?: Board;
  private revision = 0;
  private isSolidByKind?: readonly boolean[];

  /** Recomputes the field if `board` or `isSolidByKind`, the kinds that block the ball, has changed. */
  update(navigationGrid: NavigationGrid, board: Board, isSolidByKind: readonly boolean[]): void {
    if (this.board === board && this.revision === board.revision && this.isSolidByKind === isSolidByKind)
      return;
    this.board = board;
    this.revision = board.revision;
    this.isSolidByKind = isSolidByKind;
    const { distances, targetCells } = this;
    targetCells.fill(NONE);
    navigationGrid.markBlocked(distances, board.bricks, isSolidByKind);
    const obstacles = { grid: navigationGrid.grid, bricks: board.bricks, isSolidByKind };
    for (let cell = 0; cell < board.reachability.length; cell++) {
      if (board.reachability[cell] === Reachability.None) continue;
      navigationGrid.markCell(distances, cell, 0);
      if (distances[navigationGrid.getCenter(cell)] === BLOCKED)
        this.markApproaches(navigationGrid, obstacles, cell);
    }
    const hasPassage = board.bricks.some(isPassage);
    do navigationGrid.computeDistances(distances);
    while (
      hasPassage &&
      (this.markEntrances(navigationGrid, board.bricks, false) ||
        this.markEntrances(navigationGrid, board.bricks, true))
    );
  }

  /**
   * In regions that have no path yet, ends one at each portal and one-way brick that leads to a region with a path.
   * Returns whether it found any.
   *
   * @param allowsTurn Also accepts an entrance from which the ball must turn by 90° inside the passage or its exit.
   */
  private markEntrances(
    navigationGrid: NavigationGrid,
    bricks: readonly number[],
    allowsTurn: boolean,
  ): boolean {
    const { distances, targetCells } = this;
    const getAdjacentWaypoint = (cell: number, dirX: number, dirY: number): number =>
      navigationGrid.getCenter(cell) + 2 * (dirX + dirY * navigationGrid.xs.length);
    const hasPathFrom = (cell: number, dirX: number, dirY: number): boolean => {
      if (distances[getAdjacentWaypoint(cell, dirX, dirY)] < UNVISITED) return true;
      // The ball continues through consecutive one-way bricks of one direction.
      const nextCell = getNeighborCell(navigationGrid.grid, cell, (dirY + 1) * 3 + dirX + 1);
      return nextCell !== NONE && bricks[nextCell] === bricks[cell] && hasPathFrom(nextCell, dirX, dirY);
    };
    let hasEntrance = false;
    for (let cell = 0; cell < bricks.length; cell++) {
      if (!isPassage(bricks[cell])) continue;
      const { passDirection } = BRICK_TYPES[bricks[cell]];
      const exitCell = passDirection ? cell : findPartnerCell(bricks, cell);
      if (exitCell === NONE) continue;
      for (const [dirX, dirY] of ORTHOGONAL_DIRECTIONS) {
        const alignment = passDirection ? passDirection[0] * dirX + passDirection[1] * dirY : 1;
        const entrance = getAdjacentWaypoint(cell, -dirX, -dirY);
        if (alignment < (allowsTurn ? 0 : 1) || distances[entrance] !== UNVISITED) continue;
        const hasPath =
          hasPathFrom(exitCell, dirX, dirY) ||
          (allowsTurn && (hasPathFrom(exitCell, dirY, dirX) || hasPathFrom(exitCell, -dirY, -dirX)));
        if (!hasPath) continue;
        distances[entrance] = 0;
        targetCells[entrance] = cell;
        hasEntrance = true;
      }
    }
    return hasEntrance;
  }

  /** Ends a path at each waypoint near `cell` from which a straight shot hits it. */
  private markApproaches(navigationGrid: NavigationGrid, obstacles: Obstacles, cell: number): void {
    for (const waypoint of navigationGrid.getNearCell(cell)) {
      if (this.distances[waypoint] === BLOCKED || this.targetCells[waypoint] !== NONE) continue;
      if (!canHitCell(obstacles, cell, navigationGrid.getX(waypoint), navigationGrid.getY(waypoint)))
        continue;
      this.distances[waypoint] = 0;
      this.targetCells[waypoint] = cell;
    }
  }

  /** Returns the next waypoint on the shortest path, or `waypoint` itself at the end of the path. */
  getNextWaypoint({ xs, waypointCount }: NavigationGrid, waypoint: number): number {
    for (let direction = 0; direction < NEIGHBOR_DX.length; direction++) {
      const lineX = (waypoint % xs.length) + NEIGHBOR_DX[direction];
      const neighbor = waypoint + NEIGHBOR_DY[direction] * xs.length + NEIGHBOR_DX[direction];
      if (
        lineX >= 0 &&
        lineX < xs.length &&
        neighbor >= 0 &&
        neighbor < waypointCount &&
        this.distances[neighbor] < this.distances[waypoint]
      )
        return neighbor;
    }
    return waypoint;
  }
}
