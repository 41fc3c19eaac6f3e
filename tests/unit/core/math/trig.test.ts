import { expect, it } from 'vitest';
import { cosTurns, sinTurns, TAU } from '../../../../src/core/math/trig';
import { atan2Turns } from '../../../../src/core/math/atan2';

const DECIMAL_PLACES = 9;

it(`matches Math.sin, Math.cos and Math.atan2 to ${DECIMAL_PLACES} decimal places`, () => {
  const radius = 3;
  for (let turns = -2; turns < 2; turns += 0.0137) {
    const [x, y] = [Math.cos(turns * TAU), Math.sin(turns * TAU)];
    expect(sinTurns(turns)).toBeCloseTo(y, DECIMAL_PLACES);
    expect(cosTurns(turns)).toBeCloseTo(x, DECIMAL_PLACES);
    expect(atan2Turns(y * radius, x * radius)).toBeCloseTo(Math.atan2(y, x) / TAU, DECIMAL_PLACES);
  }
});
