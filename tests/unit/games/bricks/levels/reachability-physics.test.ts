// Compares the reachability analysis with the game's collision code.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, getRandomInRange, getRandomItem } from '../../../../../src/core/math/random';
import { rules } from '../../../../../src/games/bricks/rules/rules';
import { Sweep, sweepBall } from '../../../../../src/games/bricks/rules/physics/collision';
import { createCollisionWorld } from '../../../../../src/games/bricks/rules/physics/collision-world';
import { clampDirectionAngle } from '../../../../../src/games/bricks/rules/physics/direction';
import { HUMAN_SKILL, playLevel } from '../../../../../src/games/bricks/rules/playtest';
import {
  BrickKind,
  BRICK_TYPES,
  symbolsToKinds,
  NONE,
} from '../../../../../src/games/bricks/levels/brick-types';
import {
  BALL_RADIUS,
  countBreakable,
  FIELD_HEIGHT,
  FIELD_WIDTH,
  getGridHeight,
  getGridWidth,
  isValidLevel,
  GRID_LIMITS,
} from '../../../../../src/games/bricks/levels/level';
import { Reachability, computeReachability } from '../../../../../src/games/bricks/levels/reachability';
import { assertProperty, createLevel, BrickFixture } from '../fixture';

/** An integer within the limits of a grid parameter, at most `commonMax` in two cases of three. */
function createSizeArbitrary([min, max], commonMax) {
  return fc.oneof({ arbitrary: fc.integer({ min, max: commonMax }), weight: 2 }, fc.integer({ min, max }));
}

const marginArbitrary = fc.oneof(fc.constant(0), fc.integer({ min: 0, max: 16 }), fc.constant(60));

/** Grids of up to 5×5 walls, plain bricks and empty cells, often next to the ceiling and a side wall. */
const levelArbitrary = fc
  .record({
    columns: fc.integer({ min: 1, max: 5 }),
    rows: fc.integer({ min: 1, max: 5 }),
    brickWidth: createSizeArbitrary(GRID_LIMITS.brickWidth, 15),
    brickHeight: createSizeArbitrary(GRID_LIMITS.brickHeight, 14),
    gapX: fc.oneof(fc.constant(0), createSizeArbitrary(GRID_LIMITS.gapX, 14)),
    gapY: fc.oneof(fc.constant(0), createSizeArbitrary(GRID_LIMITS.gapY, 14)),
    offsetY: marginArbitrary,
    marginX: marginArbitrary,
    alignRight: fc.boolean(),
    seed: fc.integer(),
  })
  .noBias()
  .map(({ marginX, alignRight, seed, ...grid }) => {
    const random = createRandom(seed);
    const createRow = () =>
      Array.from({ length: grid.columns }, () => getRandomItem(random, 'EEEEdd.')).join('');
    const offsetX = alignRight ? FIELD_WIDTH - getGridWidth(grid) - marginX : marginX;
    return createLevel(Array.from({ length: grid.rows }, createRow).join(' '), { ...grid, offsetX });
  })
  .filter(isValidLevel);

/**
 * Returns the cells whose bricks the collision code can break. Starts below the grid, and fires `shotCount` shots in
 * random directions from the first position reached in each 2×2 bin. Starts again after a brick breaks.
 */
function findBreakableCells(level, shotCount) {
  const bricks = symbolsToKinds(level.bricks, BRICK_TYPES);
  const world = createCollisionWorld(level, bricks, FIELD_WIDTH, BALL_RADIUS);
  const random = createRandom(1);
  const sweep = Object.assign(new Sweep(), { stopLineY: FIELD_HEIGHT });
  const [minX, maxX] = [level.offsetX - 16, level.offsetX + getGridWidth(level) + 16];
  const [minY, maxY] = [level.offsetY - 16, level.offsetY + getGridHeight(level) + 16];
  const breakableCount = countBreakable(level);
  const brokenCells = [];
  for (let previousCount = -1; previousCount < brokenCells.length; ) {
    previousCount = brokenCells.length;
    const origins = new Map([[-1, { x: (minX + maxX) / 2, y: maxY }]]);
    for (const { x, y } of origins.values()) {
      if (brokenCells.length === breakableCount) break;
      for (let shot = 0; shot < shotCount; shot++) {
        const ball = { x, y, dirX: getRandomInRange(random, -1, 1), dirY: getRandomInRange(random, -1, 1) };
        clampDirectionAngle(ball);
        sweep.remainingDistance = getRandomInRange(random, 0, 12);
        const cell = sweepBall(ball, world, sweep);
        if (cell >= 0 && bricks[cell] !== BrickKind.wall) {
          bricks[cell] = NONE;
          brokenCells.push(cell);
        }
        const bin = (ball.y >> 1) * FIELD_WIDTH + (ball.x >> 1);
        const isNearGrid = ball.x >= minX && ball.x <= maxX && ball.y >= minY && ball.y <= maxY;
        if (isNearGrid && !origins.has(bin)) origins.set(bin, ball);
      }
    }
  }
  return brokenCells.sort((a, b) => a - b);
}

/** Asserts that exactly the cells that the analysis calls reachable are breakable, and returns them. */
function expectAgreement(level) {
  const reachableCells = computeReachability(level).flatMap((reachability, cell) =>
    reachability === 'reachable' ? [cell] : [],
  );
  let breakableCells = [];
  // A narrow passage may need more shots.
  for (const shotCount of [6, 60, 600]) {
    breakableCells = findBreakableCells(level, shotCount);
    if (breakableCells.length >= reachableCells.length) break;
  }
  expect(reachableCells).toEqual(breakableCells);
  return reachableCells;
}

const CORNER_LEVEL = createLevel('d. E.', { offsetX: 0, offsetY: 0, brickWidth: 12, brickHeight: 8 });

it('agrees with the collision code on small grids of any brick size', () => {
  let [reachableCount, breakableCount] = [0, 0];
  assertProperty(levelArbitrary, 600, (level) => {
    reachableCount += expectAgreement(level).length;
    breakableCount += countBreakable(level);
  });
  expect(reachableCount).toBeGreaterThan(1000);
  expect(breakableCount - reachableCount).toBeGreaterThan(100);
}, 60_000);

it('reaches a brick that lies flush with a wall in a corner of the field', () => {
  expect(expectAgreement(CORNER_LEVEL)).toEqual([0]);
  const { cleared, brokenAtTick } = playLevel(CORNER_LEVEL, { seed: 1, skill: HUMAN_SKILL, maxSeconds: 120 });
  expect(cleared).toBe(true);
  expect(brokenAtTick[0]).toBeGreaterThan(0);
});

it.each([
  [8, 11, []],
  [11, 8, []],
  [6, 12, []],
  [8, 12, [4]],
  [9, 11, [4]],
])('allows for seams between corners with gaps of %i and %i', (gapX, gapY, expected) => {
  expect(expectAgreement(createLevel('EEE EdE EE.', { gapX, gapY }))).toEqual(expected);
});

it('restores a save whose stored reachability differs from the computed one', () => {
  const { state } = new BrickFixture({ ...CORNER_LEVEL, bricks: 'd.Ed' });
  state.board.reachability[0] = Reachability.Unreachable;
  state.board.reachableCount = 1;
  expect(rules.restore(rules.save(state))).toMatchObject({ ok: true, value: { board: state.board } });
});
