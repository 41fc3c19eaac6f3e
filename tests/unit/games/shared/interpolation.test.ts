import { expect, it } from 'vitest';
import { interpolate, interpolateX, interpolateY } from '../../../../src/games/shared/interpolation';

it.each([
  { previous: 10, current: 20, alpha: 0, expected: 10 },
  { previous: 10, current: 20, alpha: 1, expected: 20 },
  { previous: 10, current: 20, alpha: 0.26, expected: 13 },
  { previous: -10, current: -20, alpha: 0.26, expected: -13 },
])(
  'returns $expected at alpha $alpha from $previous to $current',
  ({ previous, current, alpha, expected }) => {
    expect(interpolate(previous, current, { alpha })).toBe(expected);
  },
);

it('interpolates each coordinate of an entity', () => {
  const entity = { previousX: 0, x: 10, previousY: 100, y: 200 };
  expect(interpolateX(entity, { alpha: 0.5 })).toBe((entity.previousX + entity.x) / 2);
  expect(interpolateY(entity, { alpha: 0.5 })).toBe((entity.previousY + entity.y) / 2);
});
