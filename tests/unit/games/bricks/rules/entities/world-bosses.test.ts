import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../../src/games/bricks/rules/bot/bot';
import { Button } from '../../../../../../src/core/simulation/input';
import { secondsToTicks, TICKS_PER_SECOND } from '../../../../../../src/core/simulation/rules';
import { Session } from '../../../../../../src/core/simulation/session';
import { BOSS_IDS } from '../../../../../../src/games/bricks/levels/boss-ids';
import { BALL_RADIUS, BRICK_AREA_HEIGHT, FIELD_WIDTH } from '../../../../../../src/games/bricks/levels/level';
import { BOSS_ATTACKS, BOSS_TABLE } from '../../../../../../src/games/bricks/rules/boss-table';
import { computeLanes, lanes } from '../../../../../../src/games/bricks/rules/entities/boss-attacks';
import { getPartX, getPartY, isPartHit } from '../../../../../../src/games/bricks/rules/entities/boss-parts';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { BEST_SKILL, playLevel } from '../../../../../../src/games/bricks/rules/playtest';
import { rules } from '../../../../../../src/games/bricks/rules/rules';
import { BOSS, RUN } from '../../../../../../src/games/bricks/rules/tuning';
import {
  ALL_BRICK_SYMBOLS,
  assertProperty,
  BrickFixture,
  createLevel,
  createLevelArbitrary,
} from '../../fixture';

const WORLD_BOSS_IDS = BOSS_IDS.filter((id) => id !== 'kiln');

const createArena = (boss) => createLevel('.', { boss });

class BossFixture extends BrickFixture {
  get damage() {
    return this.state.boss.maxHealth - this.state.boss.health;
  }

  /** Returns an input that holds the paddle at `pointer`, and keeps the ball in flight away from the boss. */
  createIdleInput(pointer = 280) {
    return () => (this.launchBall(550, 660, 0, -1), { pointer });
  }

  /** Sends the ball at the part at `index`, from below if `dirY` is -1 and from above if it is 1. */
  hitPart(index, dirY = -1) {
    const part = BOSS_TABLE[this.state.level.boss].parts[index];
    const ticks = this.state.levelTicks + 1;
    const y = getPartY(part, ticks) - dirY * (part.radius + 10);
    return this.launchBall(getPartX(part, ticks), y, 0, dirY).runTicks();
  }

  /** Sends the ball at the weak point from `distance`, and runs until it has bounced or passed. */
  shootAtBoss(distance, dirY = -1) {
    const { x, y } = this.runTicks(BOSS.invulnerabilityTicks, this.createIdleInput()).state.boss;
    this.launchBall(x, y - dirY * distance, 0, dirY);
    for (let tick = 0; tick < 30 && this.ball.dirY === dirY; tick++) this.runTicks();
    return this;
  }
}

describe('the kraken', () => {
  it('is sheltered by crates that slide, break and return', () => {
    const fixture = new BossFixture(createArena('kraken'));
    const [crate] = BOSS_TABLE.kraken.parts;
    expect(getPartX(crate, 100)).not.toBe(getPartX(crate, 0));
    expect(fixture.hitPart(0).ball.dirY).toBeGreaterThan(0);
    expect(fixture.hitPart(0).ball.dirY).toBe(-1);
    fixture.runUntilEvent(GameEventType.BossRestored, fixture.createIdleInput());
    expect(fixture.hitPart(0).ball.dirY).toBeGreaterThan(0);
    expect(fixture.shootAtBoss(70).damage).toBe(1);
  });
});

describe('the hornet', () => {
  it('stops and takes double damage after a hit on a bumper', () => {
    const fixture = new BossFixture(createArena('hornet'));
    expect(fixture.shootAtBoss(50).damage).toBe(1);
    const { x } = fixture.hitPart(0).state.boss;
    expect(fixture.shootAtBoss(50).damage).toBe(3);
    expect(fixture.state.boss.x).toBe(x);
  });
});

describe('the yeti', () => {
  it('takes damage from above, and none from below', () => {
    const fixture = new BossFixture(createArena('yeti'));
    expect(fixture.shootAtBoss(120).damage).toBe(0);
    expect(fixture.shootAtBoss(50, 1).damage).toBe(1);
  });

  it('has ice that lets a rising ball pass, and returns a falling one once', () => {
    const fixture = new BossFixture(createArena('yeti'));
    expect(fixture.hitPart(1).ball.dirY).toBe(-1);
    expect(fixture.hitPart(1, 1).ball.dirY).toBe(-1);
    expect(fixture.hitPart(1, 1).ball.dirY).toBe(1);
  });
});

describe('the automaton', () => {
  it('takes damage only from when its last switch turns on until its gate closes', () => {
    const fixture = new BossFixture(createArena('automaton'));
    fixture.state.boss.phase = 1;
    expect(fixture.hitPart(1).shootAtBoss(80).damage).toBe(0);
    expect(fixture.hitPart(2).shootAtBoss(80).damage).toBe(1);
    fixture.runUntilEvent(GameEventType.BossRestored, fixture.createIdleInput());
    expect(isPartHit(fixture.state.boss, 1)).toBe(false);
    expect(fixture.shootAtBoss(80).damage).toBe(1);
  });
});

describe('the mothership', () => {
  it('takes damage through a portal, and none through its shield', () => {
    const fixture = new BossFixture(createArena('mothership'));
    expect(fixture.shootAtBoss(120, 1).damage).toBe(0);
    expect(fixture.hitPart(2).runTicks(8).damage).toBe(1);
  });

  it('does not teleport a ball into a brick', () => {
    const cover = { boss: 'mothership', offsetX: 140, offsetY: 50, brickWidth: 140, brickHeight: 80 };
    const fixture = new BossFixture(createLevel('EE', cover));
    expect(fixture.hitPart(2).ball.y).toBeGreaterThan(300);
  });
});

describe.each(WORLD_BOSS_IDS)('the %s', (id) => {
  const { phases, parts, radius, maxY } = BOSS_TABLE[id];
  const attackCases = phases.flatMap(({ attacks }, phase) =>
    attacks.map((attackId, attackCount) => [attackId, { phase, attackCount }]),
  );

  it.each(attackCases)(
    'warns of its %s for a second, and hits only the marked lanes (%o)',
    (attackId, cycle) => {
      const runAttack = (getPaddleX) => {
        const fixture = new BossFixture(createArena(id));
        Object.assign(fixture.state.boss, cycle);
        fixture.runUntilEvent(GameEventType.BossWarning, fixture.createIdleInput(200));
        const targetXs = lanes.slice(0, computeLanes(fixture.state)).map(({ targetX }) => targetX);
        const input = fixture.createIdleInput(getPaddleX(targetXs));
        expect(fixture.runUntilEvent(GameEventType.BossAttack, input)).toBeGreaterThanOrEqual(
          TICKS_PER_SECOND,
        );
        return fixture.runTicks(150, input).countEvents(GameEventType.PaddleStunned);
      };
      const { width, sweepDistance = 0 } = BOSS_ATTACKS[attackId];
      // Half of the paddle and of the marked zone, and a margin for a slanted path.
      const clearance = 45 + (width + Math.abs(sweepDistance)) / 2 + 12;
      const findSafeX = (targetXs) =>
        Array.from({ length: FIELD_WIDTH - 90 }, (_, index) => index + 45).find((x) =>
          targetXs.every((targetX) => Math.abs(x - targetX) >= clearance),
        );
      expect(runAttack((targetXs) => targetXs.find((x) => x > 0))).toBeGreaterThan(0);
      expect(runAttack(findSafeX)).toBe(0);
    },
  );

  it('descends until a ball below every brick can damage it', () => {
    const armorBottoms = parts.filter(({ type }) => type === 'armor').map((part) => part.y + part.radius);
    expect(maxY + Math.max(radius, ...armorBottoms)).toBeGreaterThan(BRICK_AREA_HEIGHT + 2 * BALL_RADIUS);
    const fixture = new BossFixture(createArena(id));
    while (fixture.state.boss.y < maxY) fixture.runTicks(60, fixture.createIdleInput());
    expect(fixture.shootAtBoss(650 - maxY).damage).toBeGreaterThan(0);
  });

  it('is defeated by the best bot with no ball lost, in slow motion', () => {
    const hasFlawlessWin = [1, 2, 3].some((seed) => {
      const state = rules.create(seed, { levels: [createArena(id)], difficulty: 'normal' });
      let wasHitImminent = false;
      new Session(rules, state, createBot(seed, BEST_SKILL)).run(secondsToTicks(180), () => {
        if (state.phase === 'playing') wasHitImminent = state.isFinalHitImminent;
        return state.phase === 'cleared' || state.lostLifeCount > 0;
      });
      return state.phase === 'cleared' && state.lostLifeCount === 0 && wasHitImminent;
    });
    expect(hasFlawlessWin).toBe(true);
  });

  it('is defeated in any legal level', () => {
    const wall = createLevel('EEEEEEEEEEEEEE', { offsetX: 0, offsetY: 533 });
    const expectCleared = (level) => {
      const options = { seed: 1, skill: 0.6, maxSeconds: 1200, unlimitedLives: true };
      expect(playLevel({ ...level, boss: id }, options).cleared).toBe(true);
    };
    expectCleared(wall);
    assertProperty(
      fc.oneof(createLevelArbitrary(ALL_BRICK_SYMBOLS), createLevelArbitrary('EEE#d')),
      2,
      expectCleared,
    );
  });

  it('resumes exactly from a save at any point of the fight', () => {
    const fixture = new BossFixture(createArena(id), { unlimitedLives: true });
    const session = new Session(rules, fixture.state, createBot(1, BEST_SKILL));
    for (let saveCount = 0; saveCount < 12; saveCount++) {
      session.run(283);
      const resumed = new BossFixture(createArena(id));
      resumed.state = rules.restore(JSON.parse(JSON.stringify(rules.save(fixture.state)))).value;
      for (const run of [fixture, resumed])
        run.runTicks(90, () => ({ pointer: Math.round(run.ball.x), pressed: Button.A }));
      expect(rules.save(resumed.state)).toEqual(rules.save(fixture.state));
    }
  });

  it('bursts once, before the level ends', () => {
    const fixture = new BossFixture(createArena(id));
    fixture.state.boss.health = 0;
    fixture.runTicks(RUN.nextLevelDelayTicks + 2);
    expect([fixture.countEvents(GameEventType.BossBurst), fixture.state.phase]).toEqual([1, 'cleared']);
  });
});
