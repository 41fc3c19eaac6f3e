import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import {
  BALL_RADIUS,
  getCellLeft,
  getCellTop,
  FIELD_WIDTH,
} from '../../../../../src/games/bricks/levels/level';
import { computeReachability } from '../../../../../src/games/bricks/levels/reachability';
import { createLevelArbitrary, assertProperty, createLevel } from '../fixture';
import {
  hasCommunitySets,
  COMMUNITY_SETS_DIRECTORY,
  loadCommunitySets,
} from '../../../../support/community-sets';

/** Returns the first letter of each breakable brick's reachability, in row-major order. */
const summarizeReachability = (layout, overrides) =>
  computeReachability(createLevel(layout, overrides))
    .map((cell) => cell?.[0] ?? '')
    .join('');

it('classifies breakable bricks as reachable, energy or unreachable, and other cells as undefined', () => {
  expect(computeReachability(createLevel('d.E#'))).toEqual(['reachable', undefined, undefined, undefined]);
  expect(summarizeReachability('.c. cdc .c.')).toBe('rrrrr');
  expect(summarizeReachability('.#. #d@ .E.')).toBe('e');
  expect(summarizeReachability('.E. EdE .E.')).toBe('u');
});

it('needs a gap wider than the ball', () => {
  const box = 'EEE EdE EEE';
  const widths = [2 * BALL_RADIUS, 2 * BALL_RADIUS + 1];
  expect(widths.map((gapX) => summarizeReachability(box, { gapX }))).toEqual(['u', 'r']);
  expect(widths.map((gapY) => summarizeReachability(box, { gapY }))).toEqual(['u', 'r']);
  expect(widths.map((brickWidth) => summarizeReachability('EEE EdE E.E', { brickWidth }))).toEqual([
    'u',
    'r',
  ]);
});

it('lets the ball pass diagonally between corners that are far enough apart', () => {
  expect([9, 10].map((gap) => summarizeReachability('.E. EdE .E.', { gapX: gap, gapY: gap }))).toEqual([
    'u',
    'r',
  ]);
});

it('reaches a narrow brick that is flush between walls', () => {
  expect(summarizeReachability('EEE EdE', { brickWidth: 12 })).toBe('r');
});

it('passes around the grid only where the margin is wider than the ball', () => {
  const summarizeAtOffset = (offsetX, offsetY) =>
    summarizeReachability('EdEE EEEE', { brickWidth: 134, offsetX, offsetY });
  expect(summarizeAtOffset(13, 100)).toBe('u');
  expect(summarizeAtOffset(14, 100)).toBe('r');
  expect(summarizeAtOffset(10, 100)).toBe('r');
  expect(summarizeAtOffset(14, 13)).toBe('u');
  expect(summarizeAtOffset(14, 14)).toBe('r');
});

it('propagates explosions diagonally, with the reachability of the explosive brick', () => {
  expect(summarizeReachability('EEEE EdEE EE*E EEE*')).toBe('rrr');
  expect(summarizeReachability('EEEE EdEE EE*E EE#E')).toBe('ee');
  expect(summarizeReachability('EEEE EdEE EE*E EEEd')).toBe('uur');
});

/** Returns whether a ball of `radius` can touch each cell, by a flood fill from below on a half-unit grid. */
function computeTouchedCells(level, radius) {
  const STEP = 0.5;
  const [width, height] = [FIELD_WIDTH / STEP + 1, 140 / STEP];
  const map = new Uint8Array(width * height);
  const visitPointsNear = (cell, distance, visit) => {
    const [left, top] = [
      getCellLeft(level, cell % level.columns),
      getCellTop(level, Math.floor(cell / level.columns)),
    ];
    const [right, bottom] = [left + level.brickWidth, top + level.brickHeight];
    for (let y = Math.max(0, top - 8); y <= bottom + 8; y += STEP) {
      for (let x = Math.max(0, left - 8); x <= Math.min(FIELD_WIDTH, right + 8); x += STEP) {
        const [dx, dy] = [Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)];
        if (dx * dx + dy * dy <= distance * distance) visit((y * width + x) / STEP);
      }
    }
  };
  [...level.bricks].forEach(
    (symbol, cell) => symbol === 'E' && visitPointsNear(cell, radius, (point) => (map[point] = 1)),
  );
  for (const stack = [map.length - (width >> 1)]; stack.length; ) {
    const point = stack.pop();
    const [x, y] = [(point % width) * STEP, Math.floor(point / width) * STEP];
    if (map[point] !== 0 || Math.min(x, y, FIELD_WIDTH - x) < radius) continue;
    map[point] = 2;
    stack.push(point - 1, point + 1, point - width, point + width);
  }
  return [...level.bricks].map((symbol, cell) => {
    let isTouched = false;
    if (symbol === 'd') visitPointsNear(cell, radius + STEP, (point) => (isTouched ||= map[point] === 2));
    return isTouched;
  });
}

it('agrees with a fine flood fill on random grids, within one unit of ball diameter', () => {
  const seen = new Set();
  assertProperty(createLevelArbitrary('EEEd'), 40, (fullLevel) => {
    const rows = Math.max(
      1,
      Math.min(fullLevel.rows, Math.floor(100 / (fullLevel.brickHeight + fullLevel.gapY))),
    );
    const cellCount = rows * fullLevel.columns;
    const level = {
      ...fullLevel,
      rows,
      offsetY: fullLevel.offsetY % 20,
      bricks: fullLevel.bricks.slice(0, cellCount),
    };
    const [touchedByLargerBall, touchedBySmallerBall] = [0.5, -0.5].map((margin) =>
      computeTouchedCells(level, BALL_RADIUS + margin),
    );
    const reachability = computeReachability(level);
    reachability.forEach((cell) => seen.add(cell));
    expect(
      reachability.filter((cell, index) =>
        cell === 'reachable' ? !touchedBySmallerBall[index] : touchedByLargerBall[index],
      ),
    ).toEqual([]);
  });
  expect(seen).toEqual(new Set(['reachable', 'unreachable', undefined]));
});

it.skipIf(!hasCommunitySets)('finds the sealed bricks of every community level', () => {
  const expected = JSON.parse(readFileSync(`${COMMUNITY_SETS_DIRECTORY}/expected.json`, 'utf8'));
  // Skips network sets, which are also played from above.
  for (const set of loadCommunitySets().filter(({ name }) => !name.startsWith('N_'))) {
    const sealedCounts = set.levels.map(
      (level) => computeReachability(level).filter((cell) => cell && cell !== 'reachable').length,
    );
    expect(sealedCounts, set.name).toEqual(expected[set.name].levels.map((level) => level.sealedAfterBlasts));
  }
});
