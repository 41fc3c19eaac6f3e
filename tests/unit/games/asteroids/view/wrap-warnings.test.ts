import { expect, it } from 'vitest';
import { findWrapEntry } from '../../../../../src/games/asteroids/view/wrap-warnings';
import { FIELD } from '../../../../../src/games/asteroids/rules/tuning';

function getWrapEntry(rock, ship) {
  const entry = {};
  return findWrapEntry({ size: 'small', ...rock }, ship, entry) ? entry : undefined;
}

const QUARTER_TURNS = { right: 0, up: 3 };
const TICKS_TO_EDGE = 30;
const ROCK_EXITING_RIGHT = { x: FIELD.width - 20 * TICKS_TO_EDGE, y: 2000, vx: 20, vy: 10 };
const ROCK_EXITING_TOP = { x: 3000, y: 20 * TICKS_TO_EDGE, vx: 6, vy: -20 };

it('finds the entry position of a rock that wraps near the ship', () => {
  expect(getWrapEntry(ROCK_EXITING_RIGHT, { x: 600, y: 2500 })).toMatchObject({
    x: 0,
    y: ROCK_EXITING_RIGHT.y + ROCK_EXITING_RIGHT.vy * TICKS_TO_EDGE,
    quarterTurns: QUARTER_TURNS.right,
  });
  expect(getWrapEntry(ROCK_EXITING_TOP, { x: 3000, y: 4800 })).toMatchObject({
    x: ROCK_EXITING_TOP.x + ROCK_EXITING_TOP.vx * TICKS_TO_EDGE,
    y: FIELD.height,
    quarterTurns: QUARTER_TURNS.up,
  });
});

it('finds the opposite corner for a rock that wraps on both axes', () => {
  expect(getWrapEntry({ x: 7280, y: 4620, vx: 20, vy: 20 }, { x: 500, y: 500 })).toMatchObject({
    x: 0,
    y: 0,
  });
});

it('finds no entry that is far from the ship or beyond the lead time', () => {
  expect(getWrapEntry(ROCK_EXITING_RIGHT, { x: 3840, y: 2500 })).toBeUndefined();
  expect(getWrapEntry(ROCK_EXITING_RIGHT, { x: 7000, y: 2500 })).toBeUndefined();
  expect(getWrapEntry({ ...ROCK_EXITING_RIGHT, x: 4000 }, { x: 600, y: 3800 })).toBeUndefined();
});
