import { expect, it } from 'vitest';
import { ParticleSystem } from '../../../../src/platform/graphics/particles';

const OBSTACLES = { width: 100, ledgeLeft: 40, ledgeRight: 60, ledgeY: 200 };
const DROP = { speed: 0, gravity: 1500, lifetimeSeconds: 2, upwardSpeed: 0 };

/** Returns every position at which a burst from (`x`, 0) is drawn. */
function recordPositions(x, count, emitter) {
  const particles = new ParticleSystem(count, OBSTACLES);
  const positions = [];
  particles.emitBurst(['sprite'], x, 0, count, emitter);
  for (let frameIndex = 0; frameIndex < 130; frameIndex++)
    particles.draw({ draw: (_, x, y) => positions.push({ x, y }) }, 16);
  return positions;
}

it('bounces a particle off the ledge, and lets one beside it fall past', () => {
  const ys = recordPositions(50, 1, DROP).map(({ y }) => y);
  expect(Math.max(...ys)).toBe(OBSTACLES.ledgeY);
  expect(ys[ys.indexOf(OBSTACLES.ledgeY) + 2]).toBeLessThan(OBSTACLES.ledgeY);
  expect(recordPositions(20, 1, DROP).at(-1).y).toBeGreaterThan(OBSTACLES.ledgeY);
});

it('keeps particles between the walls', () => {
  const xs = recordPositions(50, 40, { ...DROP, speed: 500 }).map(({ x }) => x);
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([0, OBSTACLES.width]);
});
