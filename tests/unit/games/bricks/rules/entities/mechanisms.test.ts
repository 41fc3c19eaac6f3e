import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../../src/games/bricks/rules/bot/bot';
import { Button } from '../../../../../../src/core/simulation/input';
import { Session } from '../../../../../../src/core/simulation/session';
import { isPassage, NONE } from '../../../../../../src/games/bricks/levels/brick-types';
import { BOSS_IDS } from '../../../../../../src/games/bricks/levels/boss-ids';
import { getCellCenterX } from '../../../../../../src/games/bricks/levels/cell-geometry';
import { BALL_RADIUS, FIELD_WIDTH } from '../../../../../../src/games/bricks/levels/level';
import { getTrackOffset } from '../../../../../../src/games/bricks/levels/sliding-rows';
import { PULL_BUTTON } from '../../../../../../src/games/bricks/rules/entities/pull';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { getBrickClearance } from '../../../../../../src/games/bricks/rules/physics/collision-world';
import { BEST_SKILL, playLevel } from '../../../../../../src/games/bricks/rules/playtest';
import { rules } from '../../../../../../src/games/bricks/rules/rules';
import { BALL, BUMPER, PULL, SEEKER } from '../../../../../../src/games/bricks/rules/tuning';
import {
  ALL_BRICK_SYMBOLS,
  ALL_CAPSULE_SYMBOLS,
  assertProperty,
  BrickFixture,
  createLevel,
  createLevelArbitrary,
} from '../../fixture';

// The cells of `createLevel` are 40×27, and the first is centered at (140, 113.5).
const createFixture = (layout, overrides) => new BrickFixture(createLevel(layout, overrides));
const createSlideFields = (range, speed) => ({ slidingRows: [{ row: 0, range, speed }] });

describe('a sliding row', () => {
  it('oscillates within its range at its speed, starting in the direction of its sign', () => {
    const fixture = createFixture('d d', createSlideFields(60, -60));
    const offsets = [30, 30, 60, 60].map((ticks) => fixture.runTicks(ticks).state.board.rowOffsets[0]);
    expect(offsets).toEqual([-30, -60, 0, 60].map((offset) => expect.closeTo(offset)));
    expect(fixture.state.board.rowOffsets[1]).toBe(0);
  });

  it('turns where its bricks reach a side wall', () => {
    const [track] = createFixture('.d..', createSlideFields(500, 60)).state.rowTracks;
    expect(track).toMatchObject({ minOffset: -160, maxOffset: 360 });
  });

  it('is hit by balls and shots at its current position', () => {
    const fixture = createFixture('d d', createSlideFields(100, 100)).runTicks(58);
    fixture.launchBall(240, 140, 0, -1).runTicks(3);
    expect(fixture.layout).toBe('. d');
    expect(fixture.events.find(({ type }) => type === GameEventType.BrickBroken).x).toBeGreaterThan(230);

    const armed = createFixture('d .', createSlideFields(100, 100)).collectCapsules('laser').runTicks(24);
    armed.runTicks(1, { pressed: Button.A }).runTicks(40);
    expect(armed.layout).toBe('. .');
  });

  it('waits for a ball between it and a wall, then catches up', () => {
    const fixture = createFixture('E d', { offsetX: 40, ...createSlideFields(40, -60) });
    const holdBall = () => (fixture.launchBall(BALL_RADIUS, 113, 0, -1), {});
    const { board, rowTracks } = fixture.runTicks(40, holdBall).state;
    expect(board.rowOffsets[0]).toBeGreaterThanOrEqual(2 * BALL_RADIUS - 40);
    fixture.resetBall().runTicks(30);
    expect(board.rowOffsets[0]).toBeCloseTo(getTrackOffset(rowTracks[0], 70));
  });

  it('is followed by a seeker ball', () => {
    const fixture = createFixture('..d', createSlideFields(200, 10)).runTicks(600);
    fixture.collectCapsules('seeker').launchBall(60, 600, 0.1, -1);
    expect(fixture.runUntilEvent(GameEventType.BrickBroken)).toBeLessThan(
      SEEKER.slidingTargetDelayTicks + 30,
    );
  });

  it('explodes the bricks that are next to it now', () => {
    const fixture = createFixture('*..... d....d', createSlideFields(200, 200)).runTicks(55);
    fixture.launchBall(getCellCenterX(fixture.state.collisionWorld, 0), 92, 0, 1).runTicks().resetBall();
    expect(fixture.runTicks(12).layout).toBe('...... d.....');
  });
});

describe('a portal', () => {
  it('moves the ball to its partner, in the same direction, both ways', () => {
    for (const [entryX, exitX] of [
      [140, 300],
      [300, 140],
    ]) {
      const fixture = createFixture('1...1.d').launchBall(entryX, 135, 0, -1).runTicks(8);
      expect(fixture.ball).toMatchObject({ x: exitX, dirY: -1 });
      expect(fixture.ball.y).toBeLessThan(100 - BALL_RADIUS);
      expect(fixture.countEvents(GameEventType.PortalEntered)).toBe(1);
    }
  });

  it.each([
    ['has no partner', '1.2.d', {}],
    ['has a blocked exit', '1.1d', { brickWidth: 12, offsetX: 134 }],
  ])('is a wall if it %s', (_, layout, overrides) => {
    const fixture = createFixture(layout, overrides).launchBall(140, 135, 0, -1).runTicks();
    expect(fixture.ball).toMatchObject({ x: 140, dirY: 1 });
  });
});

it.each([
  ['U', 0, -1],
  ['D', 0, 1],
  ['L', -1, 0.25],
  ['R', 1, 0.25],
])(
  'one-way brick %s passes a ball in its direction, and reflects it in the opposite one',
  (symbol, dx, dy) => {
    const countBlocks = (sign) =>
      createFixture(`${symbol}....d`)
        .launchBall(140 - sign * dx * 35, 113 - sign * dy * 35, sign * dx, sign * dy)
        .runTicks(10)
        .countEvents(GameEventType.BrickBlocked);
    expect([countBlocks(1), countBlocks(-1)]).toEqual([0, 1]);
  },
);

it('a gate opens when the last switch of its number breaks', () => {
  const fixture = createFixture('ssStTd');
  expect(fixture.hitCell(0).hitCell(2).layout).toBe('.sStTd');
  expect(fixture.hitCell(1).layout).toBe('...tTd');
  expect(fixture.countEvents(GameEventType.GateOpened)).toBe(1);
});

it('a bumper is round, awards points and accelerates the ball briefly', () => {
  const fixture = createFixture('O..d', { brickHeight: 40 }).launchBall(150, 155, 0, -1);
  fixture.runUntilEvent(GameEventType.BumperHit);
  expect(fixture.ball.dirX).toBeGreaterThan(0.5);
  expect(fixture.state.score).toBe(BUMPER.points);
  const measureSpeedRatio = () => {
    const { ball, state } = fixture.runTicks();
    return (Math.hypot(ball.x - ball.previousX, ball.y - ball.previousY) * 60) / state.speed;
  };
  expect(measureSpeedRatio()).toBeCloseTo(1 + BUMPER.boostFraction);
  fixture.runTicks(BUMPER.boostTicks);
  expect(measureSpeedRatio()).toBeCloseTo(1);
});

describe('a key', () => {
  it('withstands balls, the energy ball and explosions until no other brick is left, and then ends the level', () => {
    const fixture = createFixture('K*.d').hitCell(0).hitCell(1).runTicks(20);
    expect(fixture.collectCapsules('energy').hitCell(0).layout).toBe('K..d');
    expect(fixture.hitCell(3).layout).toBe('Y...');
    expect(fixture.state.phase).toBe('playing');
    expect(fixture.hitCell(0).state.phase).toBe('cleared');
  });

  it.each(['K', 'KEEE .EdE .EEE'])('unlocks at once if no other brick is reachable: %s', (layout) => {
    const fixture = createFixture(layout).runTicks();
    expect([fixture.layout[0], fixture.state.phase]).toEqual(['Y', 'playing']);
  });
});

describe('the pull', () => {
  const PRESS = { pressed: PULL_BUTTON };
  const createPullFixture = () => createFixture('dddddddd', { allowsPull: true });

  it('steers a ball that would miss onto the paddle', () => {
    const fixture = createPullFixture().launchBall(120, 400, -0.3, 1).runTicks(1, PRESS).runTicks(60);
    expect(fixture.countEvents(GameEventType.PaddleBounce)).toBe(1);
    expect(fixture.state.pullCharge).toBe(0);
  });

  it('steers a rising ball to the vertical line above the paddle', () => {
    const { ball } = createPullFixture().launchBall(180, 600, -0.2, -1).runTicks(1, PRESS).runTicks(45);
    expect(Math.abs(ball.x - FIELD_WIDTH / 2)).toBeLessThan(25);
    expect(ball.dirY).toBeLessThan(0);
  });

  it('is charged by each brick of a combo after the first', () => {
    expect(createPullFixture().hitCell(0).hitCell(1).hitCell(2).state.pullCharge).toBe(PULL.cost + 2);
  });

  it('costs nothing before the serve or during a pull', () => {
    const fixture = createPullFixture().runTicks(1, PRESS);
    fixture.state.pullCharge += PULL.cost;
    expect(fixture.launchBall(280, 600, 0, -1).runTicks(5, PRESS).state.pullCharge).toBe(PULL.cost);
  });

  it('is off unless the level allows it', () => {
    const fixture = createFixture('dddd').hitCell(0).hitCell(1);
    expect(fixture.state.pullCharge).toBe(0);
    fixture.state.pullCharge = PULL.cost;
    expect(fixture.launchBall(100, 500, 0, -1).runTicks(5, PRESS).ball.x).toBe(100);
  });
});

it.each([
  ['a portal', 'EEEEE EdddE E...E E.1.E E...E EEEEE ..... ....1'],
  ['one-way bricks', 'EEEEEEE Ed...LL EEEEEEE'],
  ['a portal that it must enter at an angle', 'EEEEEEE E1dEE1E EEEEE.E'],
])('a seeker ball finds a brick behind %s', (_, layout) => {
  const fixture = createFixture(layout).collectCapsules('seeker').launchBall(60, 600, 0.1, -1);
  expect(fixture.runUntilEvent(GameEventType.BrickBroken)).toBeLessThan(240);
});

describe('in any combination', () => {
  const slidingRowArbitrary = fc.record({
    range: fc.integer({ min: 10, max: 500 }),
    speed: fc.constantFrom(-200, -70, -10, 10, 45, 200),
  });
  const createMechanismLevelArbitrary = (capsuleSymbols) =>
    fc
      .tuple(
        createLevelArbitrary(`${ALL_BRICK_SYMBOLS}EE#`, capsuleSymbols),
        fc.array(fc.option(slidingRowArbitrary, { freq: 3 }), { minLength: 40, maxLength: 40 }),
      )
      .map(([level, motions]) => ({
        ...level,
        allowsPull: true,
        slidingRows: motions
          .slice(0, level.rows)
          .flatMap((motion, row) => (motion ? [{ row, ...motion }] : [])),
      }));
  const levelArbitrary = createMechanismLevelArbitrary(ALL_CAPSULE_SYMBOLS.replace('X', ''));
  const createRun = (level) => rules.create(1, { levels: [level], difficulty: 'hard', unlimitedLives: true });

  /** Returns the smallest gap between a ball and a side wall, the ceiling or a solid brick of a nearby row. */
  function measureBallClearance({ balls, collisionWorld: world }) {
    let clearance = Infinity;
    for (const { x, y } of balls.items.slice(0, balls.count)) {
      clearance = Math.min(clearance, Math.min(x, y, FIELD_WIDTH - x) - BALL_RADIUS);
      const row = Math.floor((y - world.offsetY) / world.pitchY);
      const endCell = Math.min(world.rows, row + 2) * world.columns;
      for (let cell = Math.max(0, row - 1) * world.columns; cell < endCell; cell++)
        if (world.bricks[cell] !== NONE && !isPassage(world.bricks[cell]))
          clearance = Math.min(clearance, getBrickClearance(world, cell, x, y));
    }
    return clearance;
  }

  /** Returns the smallest gap between a brick and a side wall. Cell centers are rounded, hence the 0.5. */
  function measureBrickClearance({ collisionWorld: world }) {
    return world.bricks.reduce((clearance, kind, cell) => {
      const x = getCellCenterX(world, cell);
      return kind === NONE
        ? clearance
        : Math.min(clearance, Math.min(x, FIELD_WIDTH - x) + 0.5 - world.brickWidth / 2);
    }, Infinity);
  }

  it.each([false, ...BOSS_IDS])(
    'no ball overlaps a solid brick or leaves the field, and no brick leaves the field (boss: %s)',
    (boss) => {
      assertProperty(levelArbitrary, boss ? 2 : 8, (level) => {
        let minClearance = Infinity;
        const state = createRun({ ...level, boss });
        new Session(rules, state, createBot(1, 0.7)).run(boss ? 400 : 1200, () => {
          // Keeps the ball at its top speed.
          state.flightTicks = BALL.speedRampTicks;
          minClearance = Math.min(minClearance, measureBallClearance(state));
          if (state.ticks % 20 === 0) minClearance = Math.min(minClearance, measureBrickClearance(state));
          return false;
        });
        expect(minClearance).toBeGreaterThan(-1e-4);
      });
    },
  );

  it('a saved run resumes exactly', () => {
    assertProperty(levelArbitrary, 4, (level) => {
      const state = createRun(level);
      new Session(rules, state, createBot(1, 0.7)).run(500);
      const restored = rules.restore(JSON.parse(JSON.stringify(rules.save(state)))).value;
      for (const run of [state, restored]) new Session(rules, run, createBot(2, 0.7)).run(500);
      expect(rules.save(restored).state).toEqual(rules.save(state).state);
    });
  });

  it('the bot clears the level', () => {
    assertProperty(createMechanismLevelArbitrary('.'), 5, (level) => {
      const options = { seed: 1, skill: BEST_SKILL, maxSeconds: 1200, unlimitedLives: true };
      expect(playLevel(level, options).cleared).toBe(true);
    });
  });
});
