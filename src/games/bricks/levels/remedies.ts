// Edits that shorten a level. `heats` is a playtest's heat map: for each cell, how late its brick breaks, from 0 to 1.
import { createRandom } from '../../../core/math/random';
import { clamp } from '../../../core/math/scalar';
import { EMPTY_CELL } from '../../../levels/level';
import { BRICK_TYPES_BY_SYMBOL, getBrickSymbol, isPlainBrick, NONE } from './brick-types';
import { listVacantCells, placeCapsules, repeatToLength } from './capsule-scatter';
import { CAPSULE_TYPES, type CapsuleId } from './capsule-types';
import { getNeighborCell, NEIGHBORHOOD_SIZE } from './cell-geometry';
import { countBreakable, type BrickLevel } from './level';
import { computeReachability } from './reachability';

const ADDED_CAPSULES = { density: 0.04, minCount: 4, maxCount: 12 };
const ADDED_CAPSULE_IDS: readonly CapsuleId[] = ['energy', 'multiBall', 'blast', 'laser', 'seeker'];
/** The fraction of the breakable bricks that `softenBricks` examines, from the hottest down. */
const HOT_FRACTION = 1 / 3;
/** The armor that `softenBricks` may replace. */
const SOFTENED_ARMOR_SYMBOLS = (['metal', 'chaos', 'wall'] as const).map(getBrickSymbol);

/** Returns `level` without its most frequent capsule. */
function removeMostFrequentCapsule(level: BrickLevel): BrickLevel {
  const countCells = (symbol: string): number => level.capsules.split(symbol).length - 1;
  const [symbol] = CAPSULE_TYPES.map((capsule) => capsule.symbol).sort(
    (a, b) => countCells(b) - countCells(a),
  );
  return { ...level, capsules: level.capsules.replaceAll(symbol, EMPTY_CELL) };
}

/**
 * Adds capsules that clear bricks to those that break early, where they are of use for most of a run. If too few
 * bricks are vacant, they may also replace the level's most frequent capsule.
 */
export function addCapsules(level: BrickLevel, heats: readonly number[]): BrickLevel {
  const { density, minCount, maxCount } = ADDED_CAPSULES;
  const count = clamp(Math.round(countBreakable(level) * density), minCount, maxCount);
  const vacantCells = listVacantCells(level);
  const cells = vacantCells.length < count ? listVacantCells(removeMostFrequentCapsule(level)) : vacantCells;
  cells.sort((a, b) => heats[a] - heats[b]);
  const earlyCells = cells.slice(0, Math.max(count, Math.ceil(cells.length / 2)));
  return placeCapsules(level, earlyCells, repeatToLength(ADDED_CAPSULE_IDS, count), createRandom(count));
}

function listNeighborCells(level: BrickLevel, cell: number): number[] {
  return Array.from({ length: NEIGHBORHOOD_SIZE }, (_, index) => getNeighborCell(level, cell, index)).filter(
    (neighbor) => neighbor !== NONE,
  );
}

/**
 * Softens the bricks that break last: one in each 3×3 block becomes explosive, and the others become one-hit stone
 * if they take several hits, heal or grow. The armor next to them becomes one-hit stone too.
 */
export function softenBricks(level: BrickLevel, heats: readonly number[]): BrickLevel {
  const cells = computeReachability(level)
    .flatMap((reachability, cell) => (reachability && reachability !== 'unreachable' ? cell : []))
    .sort((a, b) => heats[b] - heats[a]);
  const bricks = level.bricks.split('');
  for (const cell of cells.slice(0, Math.ceil(cells.length * HOT_FRACTION))) {
    const brick = BRICK_TYPES_BY_SYMBOL.get(bricks[cell]);
    const neighborCells = listNeighborCells(level, cell);
    for (const neighbor of neighborCells)
      if (SOFTENED_ARMOR_SYMBOLS.includes(bricks[neighbor])) bricks[neighbor] = getBrickSymbol('stone1');
    const isDurable = brick?.damagedInto ?? brick?.healsInto ?? brick?.growsInto;
    if (!brick || !(isDurable || isPlainBrick(brick))) continue;
    if (neighborCells.every((neighbor) => bricks[neighbor] !== getBrickSymbol('explosive')))
      bricks[cell] = getBrickSymbol('explosive');
    else if (isDurable) bricks[cell] = getBrickSymbol('stone1');
  }
  return { ...level, bricks: bricks.join('') };
}
