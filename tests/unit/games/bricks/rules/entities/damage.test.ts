import { describe, expect, it } from 'vitest';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { BRICK_TYPES } from '../../../../../../src/games/bricks/levels/brick-types';
import { BRICK } from '../../../../../../src/games/bricks/rules/tuning';
import {
  MIN_ANGLE_DEGREES,
  PLAIN_BRICK_POINTS,
  getBrickPoints,
  getDegreesFromHorizontal,
  createLevel,
  BrickFixture,
} from '../../fixture';

/** The brick under test, and a distant one that keeps the level from ending. */
const createSingleBrickFixture = (symbol, overrides) =>
  new BrickFixture(createLevel(`${symbol}..d`, overrides));

const SYMBOLS_AFTER_HITS = {
  ...Object.fromEntries([...'defghijkax*!Ystw'].map((symbol) => [symbol, '.'])),
  ...{ b: 'a.', c: 'ba.', v: 'cba.', y: 'x.', z: 'yx.' },
};

it.each(BRICK_TYPES.filter(({ armor }) => !armor))(
  '$id awards $points at its last hit',
  ({ symbol, points }) => {
    const fixture = createSingleBrickFixture(symbol);
    for (const expectedSymbol of SYMBOLS_AFTER_HITS[symbol]) {
      expect(fixture.hitCell(0).layout[0]).toBe(expectedSymbol);
      expect(fixture.state.score).toBe(expectedSymbol === '.' ? points : 0);
    }
  },
);

// mechanisms.test.ts covers keys, bumpers and the brick that a ball from below passes.
describe.each(BRICK_TYPES.filter(({ armor, symbol }) => armor && !'KOU'.includes(symbol)))(
  '$id',
  ({ symbol, armor, points }) => {
    it('resists balls and explosions, and is not required to clear the level', () => {
      const fixture = new BrickFixture(createLevel(`${symbol}*`))
        .hitCell(0)
        .collectCapsules('blast')
        .hitCell(0)
        .hitCell(1)
        .runTicks(12);
      expect(fixture.layout).toBe(`${symbol}.`);
      expect(fixture.countEvents(GameEventType.BrickBlocked)).toBe(2);
      expect(fixture.state.phase).toBe('cleared');
    });

    it(
      armor === 'wall' ? 'stops the energy ball' : 'breaks, and drops its capsule, for the energy ball',
      () => {
        const fixture = createSingleBrickFixture(symbol, { capsules: 'l...' })
          .collectCapsules('energy')
          .hitCell(0);
        expect(fixture.layout[0]).toBe(armor === 'wall' ? symbol : '.');
        expect(fixture.state.score).toBe(points);
        expect(fixture.fallingCapsuleIds).toEqual(armor === 'wall' ? [] : ['life']);
      },
    );
  },
);

it('a chaos brick reflects the ball in a random direction away from itself', () => {
  const sampleBounces = (symbol) =>
    Array.from(
      { length: 50 },
      (_, seed) =>
        new BrickFixture(createLevel(`${symbol}..d`), { seed }).launchBall(140, 136, 0, -1).runTicks().ball,
    );
  const getDirectionRange = (balls) =>
    Math.max(...balls.map(({ dirX }) => dirX)) - Math.min(...balls.map(({ dirX }) => dirX));
  expect(getDirectionRange(sampleBounces('#'))).toBe(0);
  expect(getDirectionRange(sampleBounces('@'))).toBeGreaterThan(1.5);
  expect(
    sampleBounces('@').every((ball) => ball.dirY > 0 && getDegreesFromHorizontal(ball) > MIN_ANGLE_DEGREES),
  ).toBe(true);
});

it('a hidden brick is required to clear the level', () => {
  expect(new BrickFixture(createLevel('v.d')).hitCell(2).runTicks(200).state.phase).toBe('playing');
});

describe('healing bricks', () => {
  it('heal one step every healTicks from the start of the level, up to healing3', () => {
    const fixture = new BrickFixture(createLevel('xyz'));
    expect(fixture.runTicks(BRICK.healTicks - 1).layout).toBe('xyz');
    expect(fixture.runTicks().layout).toBe('yzz');
    expect(fixture.runTicks(BRICK.healTicks).layout).toBe('zzz');
    expect(fixture.runTicks(4 * BRICK.healTicks).layout).toBe('zzz');
  });

  it('restart the heal timer at each hit', () => {
    const fixture = createSingleBrickFixture('z').hitCell(0).runTicks(200).hitCell(0);
    expect(fixture.runTicks(BRICK.healTicks - 1).layout[0]).toBe('x');
    expect(fixture.runTicks().layout[0]).toBe('y');
  });

  it('neither heal nor explode once broken', () => {
    expect(new BrickFixture(createLevel('xd')).hitCell(0).runTicks(600).layout).toBe('.d');
  });
});

describe('explosive bricks', () => {
  it('break their eight neighbors after explosionDelayTicks, however many hits those have left', () => {
    const fixture = new BrickFixture(createLevel('cvzd b*ad y.dd')).hitCell(5);
    expect(fixture.runTicks(BRICK.explosionDelayTicks - 1).layout).toBe('cvzd b.ad y.dd');
    expect(fixture.runTicks().layout).toBe('...d ...d ...d');
  });

  it('chain, diagonally too, and do not wrap around the grid edge', () => {
    expect(new BrickFixture(createLevel('d..d d.*E .*Ed *..d')).hitCell(12).runTicks(40).layout).toBe(
      'd... ...E ..E. ...d',
    );
    expect(new BrickFixture(createLevel('..d *..')).hitCell(3).runTicks(40).layout).toBe('..d ...');
  });

  it('drop the capsules of all the bricks that they break', () => {
    expect(
      new BrickFixture(createLevel('d*c.d', { capsules: '+.l..' })).hitCell(1).runTicks(10).fallingCapsuleIds,
    ).toEqual(['wide', 'life']);
  });
});

describe('growing bricks', () => {
  it('fill each empty neighbor that no ball overlaps with a plain brick', () => {
    const fixture = new BrickFixture(createLevel('E... .!.. ....')).hitCell(5);
    expect(fixture.layout).toMatch(/^E[f-k]{2}\. [f-k]\.[f-k]\. [f-k]\.[f-k]\.$/);
    expect(fixture.state.board.reachableCount).toBe(6);
  });

  it('require the grown bricks to be broken, which drop the capsules of their cells', () => {
    const fixture = new BrickFixture(createLevel('!.', { capsules: '.m' })).hitCell(0).runTicks(100);
    expect(fixture.state.phase).toBe('playing');
    expect(fixture.hitCell(1).events.some(({ type }) => type === GameEventType.CapsuleDropped)).toBe(true);
    expect(fixture.state.phase).toBe('cleared');
  });

  it('restore neither the dropped capsule nor the points of the original brick', () => {
    const fixture = new BrickFixture(createLevel('!x.d', { capsules: '.l..' }))
      .hitCell(1)
      .hitCell(0)
      .hitCell(1);
    expect(fixture.fallingCapsuleIds).toEqual(['life']);
    expect(fixture.state.score).toBe(
      getBrickPoints('healing1') + getBrickPoints('growing') + PLAIN_BRICK_POINTS,
    );
  });

  it('do not require unreachable grown bricks to be broken', () => {
    const fixture = new BrickFixture(createLevel('EEE E.E EE!')).hitCell(8);
    expect(fixture.layout).toMatch(/E[f-k]E/);
    expect(fixture.state.phase).toBe('cleared');
  });
});
