import type { PlatformerLevel } from './level';
import * as Tile from './tile-types';
import { getCellCenter, getCellIndex, TILE } from './units';

/** The bottom center of a cell, in world units. */
interface Position {
  x: number;
  y: number;
}

/** A platform that moves back and forth along one axis. (x, y) is its top center at the start of its track. */
export interface Lift extends Position {
  /** The unit vector from the start of the track to its end. */
  directionX: number;
  directionY: number;
  /** In world units. */
  trackLength: number;
}

/** The data derived from a level. It is never stored. Each list is sorted by x. */
export interface LevelMap {
  /** The outdoor area, followed by the room from `roomStartColumn` on. */
  rows: string[];
  columnCount: number;
  /** Equals `columnCount` if the level has no room. */
  roomStartColumn: number;
  start: Position;
  goal: Position;
  checkpoints: Position[];
  pipeEntrances: Position[];
  pipeExits: Position[];
  lifts: Lift[];
}

/** Returns the position of each cell of `rows` that contains `symbol`, sorted by x. */
export function findSymbolPositions(rows: readonly string[], symbol: string): Position[] {
  const positions: Position[] = [];
  rows.forEach((line, row) => {
    for (let column = line.indexOf(symbol); column >= 0; column = line.indexOf(symbol, column + 1)) {
      positions.push({ x: getCellCenter(column), y: (row + 1) * TILE });
    }
  });
  return positions.sort((a, b) => a.x - b.x);
}

/** Returns the lift whose symbol is at (x, y). Its track is the adjacent run of rail or cable tiles. */
function createLift(rows: readonly string[], { x, y }: Position): Lift {
  const getNeighbor = (columnOffset: number, rowOffset: number): string | undefined =>
    rows[getCellIndex(y) - 1 + rowOffset]?.[getCellIndex(x) + columnOffset];
  const directionX = Number(getNeighbor(1, 0) === Tile.Rail) - Number(getNeighbor(-1, 0) === Tile.Rail);
  const directionY = directionX ? 0 : getNeighbor(0, -1) === Tile.Cable ? -1 : 1;
  const trackSymbol = directionX ? Tile.Rail : Tile.Cable;
  let tileCount = 0;
  while (getNeighbor(directionX * (tileCount + 1), directionY * (tileCount + 1)) === trackSymbol) tileCount++;
  return { x, y: y - TILE, directionX, directionY, trackLength: tileCount * TILE };
}

/** `level` must satisfy `levelSchema`. */
export function parseLevel(level: PlatformerLevel): LevelMap {
  const rows = level.rows.map((line, row) => line + (level.roomRows?.[row] ?? ''));
  return {
    rows,
    columnCount: rows[0].length,
    roomStartColumn: level.rows[0].length,
    start: findSymbolPositions(rows, Tile.Start)[0],
    goal: findSymbolPositions(rows, Tile.Goal)[0],
    checkpoints: findSymbolPositions(rows, Tile.Checkpoint),
    pipeEntrances: findSymbolPositions(rows, Tile.PipeEntrance),
    pipeExits: findSymbolPositions(rows, Tile.PipeExit),
    lifts: findSymbolPositions(rows, Tile.Lift).map((position) => createLift(rows, position)),
  };
}
