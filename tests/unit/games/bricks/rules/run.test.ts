import { describe, expect, it } from 'vitest';
import { Button } from '../../../../../src/core/simulation/input';
import { rules } from '../../../../../src/games/bricks/rules/rules';
import { GameEventType } from '../../../../../src/games/bricks/rules/events';
import { BLANK_LEVEL } from '../../../../../src/games/bricks/levels/level';
import { DIFFICULTIES, RUN, SCORE } from '../../../../../src/games/bricks/rules/tuning';
import { PLAIN_BRICK_POINTS, createLevel, BrickFixture } from '../fixture';

const cloneViaJson = (data) => JSON.parse(JSON.stringify(data));

describe('levels', () => {
  const mixedLevels = [
    createLevel('d'),
    BLANK_LEVEL,
    createLevel('E#@'),
    createLevel('e'),
    BLANK_LEVEL,
    createLevel('f'),
    BLANK_LEVEL,
  ];

  it('without breakable bricks are skipped and not counted', () => {
    const fixture = new BrickFixture(mixedLevels);
    const visitedLevels = [];
    while (fixture.status.phase === 'playing') {
      visitedLevels.push({ level: fixture.status.stats.level, layout: fixture.layout });
      fixture.hitCell(0).runTicks(RUN.nextLevelDelayTicks);
    }
    expect(visitedLevels).toEqual([
      { level: 1, layout: 'd' },
      { level: 2, layout: 'e' },
      { level: 3, layout: 'f' },
    ]);
    expect(fixture.status).toMatchObject({
      phase: 'won',
      stats: { level: 3, bricksBroken: 3, score: 3 * (PLAIN_BRICK_POINTS + SCORE.levelBonus) },
    });
  });

  it('start at startLevelIndex, clamped to the last playable one', () => {
    const createFixture = (startLevelIndex) => new BrickFixture(mixedLevels, { startLevelIndex });
    for (const { startLevelIndex, level, layout } of [
      { startLevelIndex: 1, level: 2, layout: 'e' },
      { startLevelIndex: 2, level: 3, layout: 'f' },
      { startLevelIndex: 99, level: 3, layout: 'f' },
    ]) {
      expect(createFixture(startLevelIndex).status.stats.level).toBe(level);
      expect(createFixture(startLevelIndex).layout).toBe(layout);
    }
  });

  it('that are all unplayable yield a won run that can be saved', () => {
    for (const levels of [[], [createLevel('E')]]) {
      const fixture = new BrickFixture(levels).runTicks(5);
      expect(fixture.status.phase).toBe('won');
      expect(rules.restore(rules.save(fixture.state)).ok).toBe(true);
    }
  });
});

describe('lives', () => {
  it('decrease by one for each lost ball, which keeps the bricks and ends the effects', () => {
    const fixture = new BrickFixture(createLevel('cd'))
      .hitCell(0)
      .collectCapsules('laser', 'wide')
      .loseBall()
      .runTicks(RUN.respawnDelayTicks);
    expect(fixture.state.lives).toBe(RUN.initialLives - 1);
    expect(fixture.layout).toBe('bd');
    expect(fixture.activeEffectIds).toEqual([]);
    expect(fixture.ball.attachment).toBe('serve');
    expect(fixture.state.paddle.sizeLevel).toBe(0);
    const loseLife = () => fixture.loseBall().runTicks(RUN.respawnDelayTicks).status;
    for (let lives = RUN.initialLives - 2; lives >= 0; lives--)
      expect(loseLife()).toMatchObject({ phase: 'playing', stats: { lives } });
    expect(loseLife()).toMatchObject({ phase: 'lost', stats: { lives: 0 } });
  });

  it('are lost only with the last ball, and once when several fall together', () => {
    const fixture = new BrickFixture().collectCapsules('multiBall').loseBall().runTicks(5);
    expect(fixture.state.balls.count).toBe(2);
    expect(fixture.countEvents(GameEventType.LastBallLost)).toBe(0);
    fixture.state.lives = 0;
    fixture.launchBall(20, 765, 0, 1, fixture.state.balls.items[1]).loseBall().runTicks(200);
    expect(fixture.status.phase).toBe('lost');
    expect(fixture.state.lives).toBe(0);
    expect(fixture.countEvents(GameEventType.GameOver)).toBe(1);
  });

  it.each(['extraBall', 'multiBall'])('are kept if %s is caught during the respawn delay', (id) => {
    const fixture = new BrickFixture()
      .loseBall()
      .runTicks(10)
      .dropCapsule(id)
      .runTicks(RUN.respawnDelayTicks);
    expect(fixture.state).toMatchObject({ phase: 'playing', lives: RUN.initialLives });
  });

  it('can be unlimited', () => {
    const fixture = new BrickFixture(undefined, { unlimitedLives: true });
    for (let miss = 0; miss < 6; miss++) fixture.loseBall().runTicks(RUN.respawnDelayTicks);
    expect(fixture.state).toMatchObject({ phase: 'playing', lostLifeCount: 6 });
  });

  it('are awarded at firstExtraLife and every extraLifeInterval after it', () => {
    const fixture = new BrickFixture();
    const lifeScores = [SCORE.firstExtraLife, SCORE.firstExtraLife + SCORE.extraLifeInterval];
    for (let score = 10_000; score <= lifeScores[1]; score += 10_000) {
      const extraLifeCount = lifeScores.filter((lifeScore) => score >= lifeScore).length;
      expect(fixture.collectCapsules('points10000').state).toMatchObject({
        score,
        lives: RUN.initialLives + extraLifeCount,
      });
    }
  });
});

describe('the last brick', () => {
  const createThreeLevelFixture = (layout, overrides) =>
    new BrickFixture([1, 2, 3].map(() => createLevel(layout, overrides)));
  const expectClearedOnce = (fixture) => {
    fixture.runTicks(300);
    expect(fixture.countEvents(GameEventType.LevelCleared)).toBe(1);
    expect(fixture.state.levelNumber).toBe(2);
    expect(fixture.state.lives).toBe(RUN.initialLives);
  };

  it('ends the level once when two shots break the last two together', () => {
    expectClearedOnce(
      createThreeLevelFixture('d.d', { offsetX: 220 })
        .collectCapsules('laser')
        .runTicks(1, { held: Button.A }),
    );
  });

  it('ends the level once by an explosion that was pending in a save', () => {
    const fixture = createThreeLevelFixture('EEE EdE EE*').hitCell(8).runTicks(3);
    expect(fixture.state.phase).toBe('playing');
    fixture.state = rules.restore(cloneViaJson(rules.save(fixture.state))).value;
    expectClearedOnce(fixture);
  });

  it('costs no life if the ball is lost just before or after it breaks', () => {
    expectClearedOnce(createThreeLevelFixture('***d').hitCell(0).loseBall());
    expectClearedOnce(createThreeLevelFixture('d').hitCell(0).loseBall());
  });

  it('awards the points and lives of falling capsules', () => {
    const fixture = new BrickFixture(createLevel('d', { capsules: 'l' }))
      .dropCapsule('points500', 20, 300)
      .hitCell(0);
    expect(fixture.state).toMatchObject({
      lives: RUN.initialLives + 1,
      score: PLAIN_BRICK_POINTS + 500 + SCORE.levelBonus,
    });
  });

  it('triggers slow motion only when a ball is about to break it', () => {
    const measureTimeScale = (layout, x, y) =>
      new BrickFixture(createLevel(layout)).launchBall(x, y, 0, -1).runTicks().status.timeScale;
    expect(measureTimeScale('d', 140, 180)).toBe(RUN.slowMotionTimeScale);
    expect(measureTimeScale('d', 140, 400)).toBe(1);
    expect(measureTimeScale('d', 200, 180)).toBe(1);
    expect(measureTimeScale('b', 140, 180)).toBe(1);
    expect(measureTimeScale('dd', 140, 180)).toBe(1);
  });

  it('starts slow motion when an explosion or a shot breaks it', () => {
    const exploded = new BrickFixture(createLevel('*d')).hitCell(0);
    exploded.runUntilEvent(GameEventType.LevelCleared);
    const shot = new BrickFixture(createLevel('d')).collectCapsules('laser');
    shot.runUntilEvent(GameEventType.LevelCleared, { held: Button.A, pointer: 177 });
    expect([exploded.status.timeScale, shot.status.timeScale]).toEqual(
      Array(2).fill(RUN.slowMotionTimeScale),
    );
  });
});

it('fast-forwards while B is held', () => {
  const fixture = new BrickFixture();
  expect(fixture.runTicks(1, { held: Button.B }).status.timeScale).toBe(RUN.fastForwardTimeScale);
  expect(fixture.runTicks().status.timeScale).toBe(1);
});

it('multiplies points as the combo grows, until the ball touches the paddle', () => {
  const fixture = new BrickFixture(createLevel('d'.repeat(26), { offsetX: 0, brickWidth: 20 }));
  const comboLength = 22;
  for (let cell = 0; cell < comboLength; cell++) fixture.hitCell(cell);
  fixture.launchBall(280, 690, 0, 1).runTicks().hitCell(comboLength);
  const multipliers = fixture.events
    .filter(({ type }) => type === GameEventType.PointsAwarded)
    .map(({ value }) => value / PLAIN_BRICK_POINTS);
  const comboMultipliers = Array.from({ length: comboLength }, (_, index) =>
    Math.min(SCORE.maxMultiplier, 1 + Math.floor(index / SCORE.bricksPerMultiplier)),
  );
  expect(multipliers).toEqual([...comboMultipliers, 1]);
  expect(fixture.status.stats.bestCombo).toBe(comboLength);
});

it.each(Object.entries(DIFFICULTIES))(
  'applies the paddle width and score scale of %s',
  (difficulty, { paddleWidth, scoreScale }) => {
    const { state } = new BrickFixture(createLevel('dd'), { difficulty }).hitCell(0);
    expect(state.paddle.width).toBe(paddleWidth);
    expect(state.score).toBe(Math.round(PLAIN_BRICK_POINTS * scoreScale));
  },
);
