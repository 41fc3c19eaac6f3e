import { describe, expect, it } from 'vitest';
import { lerp } from '../../../../../../src/core/math/scalar';
import { Button } from '../../../../../../src/core/simulation/input';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import {
  isPaddleIntangible,
  PADDLE_CONTACT_Y,
} from '../../../../../../src/games/bricks/rules/entities/paddle';
import { CapsuleKind, CAPSULE_TYPES } from '../../../../../../src/games/bricks/levels/capsule-types';
import {
  BALL,
  CAPSULE,
  DIFFICULTIES,
  LASER,
  PADDLE,
  RUN,
  SCORE,
  SERVE,
} from '../../../../../../src/games/bricks/rules/tuning';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../../../../src/core/simulation/rules';
import { PADDLE_START_X, createLevel, BrickFixture } from '../../fixture';

const TIMED_CAPSULES = CAPSULE_TYPES.filter(({ seconds }) => seconds);
const { paddleWidth, startSpeed, maxSpeed } = DIFFICULTIES.normal;
const getRow = (id) => CAPSULE_TYPES[CapsuleKind[id]];
const toScaledTicks = (seconds) => secondsToTicks(seconds * CAPSULE.durationScale);
const getScaledTicks = (id) => toScaledTicks(getRow(id).seconds);
const FREEZE_TICKS = secondsToTicks(getRow('freeze').seconds);
const getRemainingTicks = (fixture, id) => fixture.state.effectTicks[CapsuleKind[id]];
const getCollectedIds = (fixture) =>
  fixture.events
    .filter(({ type }) => type === GameEventType.CapsuleCollected)
    .map(({ value }) => CAPSULE_TYPES[value].id);

it.each(CAPSULE_TYPES)(
  '$id drops from its cell, and reaches the paddle from the top within 4 s',
  ({ id, symbol }) => {
    const fixture = new BrickFixture(
      createLevel('d..d', { offsetX: 260, offsetY: 0, brickHeight: 8, capsules: `${symbol}...` }),
    );
    expect(fixture.hitCell(0).fallingCapsuleIds).toEqual([id]);
    expect(fixture.runUntilEvent(GameEventType.CapsuleCollected)).toBeLessThan(secondsToTicks(4));
    if (id !== 'mystery') expect(getCollectedIds(fixture)).toEqual([id]);
  },
);

it('a missed capsule has no effect', () => {
  const fixture = new BrickFixture().dropCapsule('life', 30).runTicks(60);
  expect(fixture.fallingCapsuleIds).toEqual([]);
  expect(fixture.state.lives).toBe(RUN.initialLives);
});

describe('timers', () => {
  it.each(TIMED_CAPSULES.filter(({ id }) => id !== 'freeze'))(
    '$id lasts $seconds s times durationScale, and accumulates',
    ({ id, seconds }) => {
      const fixture = new BrickFixture().collectCapsules(id).runTicks(100).collectCapsules(id);
      expect(fixture.state.effectDurationTicks[CapsuleKind[id]]).toBe(2 * toScaledTicks(seconds) - 100);
      expect(fixture.runUntilEvent(GameEventType.EffectExpired, {}, 4000)).toBe(
        2 * toScaledTicks(seconds) - 100,
      );
      expect(fixture.activeEffectIds).toEqual([]);
    },
  );

  it('effects replace only the other effects of their group', () => {
    const groups = [
      ['energy', 'blast', 'weak'],
      ['slow', 'fast'],
      ['magnet', 'badMagnet'],
    ];
    for (const { id: first } of TIMED_CAPSULES) {
      for (const { id: second } of TIMED_CAPSULES) {
        const isReplaced = groups.some((group) => group.includes(first) && group.includes(second));
        expect(new Set(new BrickFixture().collectCapsules(first, second).activeEffectIds)).toEqual(
          new Set(isReplaced ? [second] : [first, second]),
        );
      }
    }
  });

  it('moreTime extends every active effect, helpful or harmful, except freeze', () => {
    const fixture = new BrickFixture().collectCapsules('laser', 'darkness', 'freeze', 'moreTime');
    const extraTicks = toScaledTicks(CAPSULE.moreTimeSeconds);
    expect(getRemainingTicks(fixture, 'laser')).toBe(getScaledTicks('laser') + extraTicks);
    expect(getRemainingTicks(fixture, 'darkness')).toBe(getScaledTicks('darkness') + extraTicks);
    expect(getRemainingTicks(fixture, 'freeze')).toBe(FREEZE_TICKS);
    expect(getRemainingTicks(fixture, 'floor')).toBe(0);
  });

  it('dispel ends every timed effect and keeps the paddle size', () => {
    const fixture = new BrickFixture().collectCapsules('laser', 'ghost', 'wide', 'dispel');
    expect(fixture.activeEffectIds).toEqual([]);
    expect(fixture.state.paddle.sizeLevel).toBe(1);
  });

  it('no effect exceeds maxEffectTicks', () => {
    expect(
      getRemainingTicks(new BrickFixture().collectCapsules(...Array(9).fill('slow'), 'moreTime'), 'slow'),
    ).toBe(CAPSULE.maxEffectTicks);
  });
});

it.each(CAPSULE_TYPES.filter(({ points }) => points))('$id awards $points points', ({ id, points }) => {
  expect(new BrickFixture().collectCapsules(id).state.score).toBe(points);
});

it('wide and narrow change the paddle by one size level, within limits', () => {
  const measureWidth = (...ids) => new BrickFixture().collectCapsules(...ids).runTicks(60).state.paddle.width;
  expect(measureWidth('wide')).toBe(paddleWidth + PADDLE.widthStep);
  expect(measureWidth('narrow')).toBe(paddleWidth - PADDLE.widthStep);
  expect(measureWidth('wide', 'narrow')).toBe(paddleWidth);
  expect(measureWidth(...Array(9).fill('wide'))).toBe(paddleWidth + PADDLE.maxSize * PADDLE.widthStep);
  expect(measureWidth(...Array(9).fill('narrow'))).toBe(paddleWidth + PADDLE.minSize * PADDLE.widthStep);
});

it('life adds one life, up to maxLives', () => {
  expect(new BrickFixture().collectCapsules('life').state.lives).toBe(RUN.initialLives + 1);
  expect(new BrickFixture().collectCapsules(...Array(20).fill('life')).state.lives).toBe(RUN.maxLives);
});

it('multiBall splits a ball into three and extraBall launches one from the paddle, up to maxCount', () => {
  const { balls } = new BrickFixture()
    .launchBall(300, 400, 0, -1)
    .collectCapsules('multiBall', 'extraBall')
    .runTicks().state;
  const [sourceBall, leftBall, rightBall, extraBall] = balls.items;
  const stepDistance = startSpeed / TICKS_PER_SECOND;
  const splitDx = stepDistance * Math.sin(2 * Math.PI * BALL.splitAngleTurns);
  expect(balls.count).toBe(4);
  expect(sourceBall.x).toBeCloseTo(300, 1);
  expect(leftBall.x).toBeCloseTo(300 - splitDx, 1);
  expect(rightBall.x).toBeCloseTo(300 + splitDx, 1);
  const serveX = PADDLE_START_X + (SERVE.initialOffset * paddleWidth) / 2;
  const serveRadians = 2 * Math.PI * lerp(PADDLE.minAimTurns, PADDLE.maxAimTurns, SERVE.initialOffset);
  expect(extraBall.x).toBeCloseTo(serveX + stepDistance * Math.sin(serveRadians), 1);
  expect(extraBall.y).toBeCloseTo(PADDLE_CONTACT_Y - stepDistance * Math.cos(serveRadians), 1);
  expect(
    new BrickFixture().collectCapsules(...Array(20).fill('multiBall'), 'extraBall').state.balls.count,
  ).toBe(BALL.maxCount);
});

describe('laser', () => {
  const createLaserFixture = (layout) =>
    new BrickFixture(createLevel(layout, { offsetX: 220, brickHeight: 8 })).collectCapsules('laser');

  it('applies one ordinary hit to the lowest brick above each gun', () => {
    const fixture = createLaserFixture('c.c c.d').runTicks(1, { held: Button.A }).runTicks(60);
    expect(fixture.layout).toBe('c.c b..');
  });

  it('is blocked by metal, and fires repeatedly while held until it expires', () => {
    const fixture = createLaserFixture('d.d #.E').runTicks(600, { held: Button.A });
    expect(fixture.layout).toBe('d.d #.E');
    expect(fixture.countEvents(GameEventType.LaserFired)).toBe(
      Math.ceil(getScaledTicks('laser') / LASER.reloadTicks),
    );
  });
});

describe('catch', () => {
  const CONTACT_X = 250;
  const createCaughtBallFixture = () =>
    new BrickFixture().collectCapsules('catch').launchBall(CONTACT_X, 690, 0, 1).runTicks(30);

  it('holds the ball at its contact point until the player serves', () => {
    const fixture = createCaughtBallFixture().runTicks(1, { pointer: 400 });
    expect(fixture.ball.attachment).toBe('caught');
    expect(fixture.ball.x).toBe(400 + CONTACT_X - PADDLE_START_X);
    expect(fixture.runTicks(1, { pressed: Button.A }).runTicks().ball).toMatchObject({
      attachment: 'none',
      dirX: expect.closeTo(-0.67, 1),
    });
  });

  it('releases the ball when it expires or is dispelled', () => {
    expect(createCaughtBallFixture().runUntilEvent(GameEventType.Serve)).toBe(
      getScaledTicks('catch') - 30 + 1,
    );
    expect(createCaughtBallFixture().collectCapsules('dispel').runTicks().ball.attachment).toBe('none');
  });
});

it('slow and fast set the speed, which reverts when they end', () => {
  expect(new BrickFixture().collectCapsules('slow').runTicks(60).state.speed).toBeCloseTo(
    startSpeed * getRow('slow').modifiers.multiply.speedScale,
  );
  expect(new BrickFixture().collectCapsules('fast').runTicks(60).state.speed).toBeCloseTo(
    maxSpeed * getRow('fast').modifiers.multiply.speedScale,
  );
  expect(
    new BrickFixture().collectCapsules('fast').runTicks(60).collectCapsules('dispel').runTicks(60).state
      .speed,
  ).toBe(startSpeed);
});

it('the energy ball passes through all bricks except walls, and triggers explosive ones', () => {
  const fixture = new BrickFixture(createLevel('E..d *d.. @... #... z... v...'))
    .collectCapsules('energy')
    .launchBall(140, 300, 0, -1);
  fixture.runUntilEvent(GameEventType.BrickBlocked);
  expect(fixture.runTicks(10).layout).toBe('E..d .... .... .... .... ....');
  expect(fixture.ball.x).toBe(140);
});

it('the blast ball makes any breakable brick explode', () => {
  expect(
    new BrickFixture(createLevel('ccdd #zdd')).collectCapsules('blast').hitCell(5).runTicks(10).layout,
  ).toBe('...d #..d');
});

it('a weak ball does no damage with hitFailureProbability', () => {
  const layouts = Array.from(
    { length: 500 },
    (_, seed) => new BrickFixture(undefined, { seed }).collectCapsules('weak').hitCell(0).layout,
  );
  expect(layouts.filter((layout) => layout === 'd').length / 500).toBeCloseTo(
    getRow('weak').modifiers.add.hitFailureProbability,
    1,
  );
});

it('a wild ball bounces randomly off bricks, and normally off walls', () => {
  const BELOW_BRICK_Y = 136;
  const BELOW_CEILING_Y = 9;
  const SEED_COUNT = 20;
  const sampleDirections = (y) =>
    new Set(
      Array.from(
        { length: SEED_COUNT },
        (_, seed) =>
          new BrickFixture(createLevel('c'), { seed })
            .collectCapsules('wild')
            .launchBall(140, y, 0, -1)
            .runTicks().ball.dirX,
      ),
    );
  expect(sampleDirections(BELOW_BRICK_Y).size).toBe(SEED_COUNT);
  expect(sampleDirections(BELOW_CEILING_Y).size).toBe(1);
});

it('a seeker ball navigates a maze of walls', () => {
  const maze = createLevel('EEEEEEE Ed....E EEEEE.E E.....E E.EEEEE');
  for (const x of [30, 280, 530]) {
    expect(
      new BrickFixture(maze)
        .collectCapsules('seeker')
        .launchBall(x, 680, 0.3, -1)
        .runUntilEvent(GameEventType.LevelCleared),
    ).toBeLessThan(300);
  }
});

it('a floor returns the ball, up through the paddle', () => {
  const fixture = new BrickFixture().collectCapsules('floor').launchBall(100, 690, 0, 1);
  fixture.runUntilEvent(GameEventType.FloorBounce);
  expect(fixture.ball.y).toBeLessThan(CAPSULE.floorY);
  expect(fixture.runTicks(30, { pointer: 100 }).ball).toMatchObject({ dirY: -1, attachment: 'none' });
});

it.each([
  ['magnet', 'wide'],
  ['badMagnet', 'narrow'],
])('%s attracts only %s to the paddle', (magnetId, attractedId) => {
  expect(
    getCollectedIds(
      new BrickFixture()
        .collectCapsules(magnetId)
        .dropCapsule('wide', 20, 300)
        .dropCapsule('narrow', 540, 300)
        .runTicks(200),
    ),
  ).toEqual([magnetId, attractedId]);
});

it('in a gold rush, bricks with no capsule drop 1000 points', () => {
  const fixture = new BrickFixture(createLevel('ddd', { capsules: '.+.' }))
    .collectCapsules('goldRush')
    .hitCell(0)
    .hitCell(1);
  expect(fixture.fallingCapsuleIds).toEqual(['points1000', 'wide']);
});

it('a joker collects each falling helpful capsule twice, and removes the rest', () => {
  const fixture = new BrickFixture()
    .dropCapsule('life', 20, 300)
    .dropCapsule('joker')
    .dropCapsule('narrow', 20, 300)
    .dropCapsule('joker', 20, 300);
  fixture.dropCapsule('laser', 20, 300).runTicks();
  expect(fixture.state.lives).toBe(RUN.initialLives + 2);
  expect(getRemainingTicks(fixture, 'laser')).toBe(2 * getScaledTicks('laser'));
  expect(fixture.state.paddle.sizeLevel).toBe(0);
  expect(fixture.fallingCapsuleIds).toEqual([]);
});

it('a mystery acts as any other capsule except exit', () => {
  const collectedIds = new Set(
    getCollectedIds(new BrickFixture().collectCapsules(...Array(600).fill('mystery')).runTicks()),
  );
  expect(CAPSULE_TYPES.map(({ id }) => id).filter((id) => !collectedIds.has(id))).toEqual([
    'mystery',
    'exit',
  ]);
});

it('exit opens a gate on the right, which ends the level with a bonus', () => {
  expect(new BrickFixture().runTicks(5, { pointer: 560 }).state.phase).toBe('playing');
  const fixture = new BrickFixture([createLevel('d'), createLevel('e')])
    .collectCapsules('exit')
    .runTicks(60, { pointer: 500 });
  expect(fixture.state.phase).toBe('playing');
  expect(fixture.runTicks(1, { pointer: 560 }).state).toMatchObject({
    phase: 'cleared',
    score: SCORE.exitBonus,
  });
  expect(fixture.runTicks(100, { pointer: 560 }).state).toMatchObject({
    phase: 'playing',
    levelNumber: 2,
    isExitOpen: false,
  });
});

it('freeze blocks the paddle for its fixed duration, which restarts on a second capsule', () => {
  const fixture = new BrickFixture()
    .collectCapsules('freeze')
    .runTicks(30, { held: Button.Left })
    .collectCapsules('freeze');
  expect(fixture.runTicks(FREEZE_TICKS, { pointer: 100 }).state.paddle.x).toBe(PADDLE_START_X);
  expect(fixture.runTicks(1, { pointer: 100 }).state.paddle.x).toBe(100);
});

it('a ghost paddle is intangible after ghostDelayTicks without movement, until it moves', () => {
  const fixture = new BrickFixture().collectCapsules('ghost').runTicks(1, { pointer: 281 });
  expect(isPaddleIntangible(fixture.runTicks(PADDLE.ghostDelayTicks - 1).state)).toBe(false);
  expect(isPaddleIntangible(fixture.runTicks().state)).toBe(true);
  fixture.dropCapsule('life').launchBall(280, 690, 0, 1).runTicks(2);
  expect(fixture.state.lives).toBe(RUN.initialLives);
  expect(fixture.countEvents(GameEventType.PaddleBounce)).toBe(0);
  fixture.runTicks(1, { pointer: 282 });
  expect(fixture.state.lives).toBe(RUN.initialLives + 1);
  expect(fixture.countEvents(GameEventType.PaddleBounce)).toBe(1);
});
