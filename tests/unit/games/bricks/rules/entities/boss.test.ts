import { describe, expect, it } from 'vitest';
import { Button } from '../../../../../../src/core/simulation/input';
import { BOSS_TABLE } from '../../../../../../src/games/bricks/rules/boss-table';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { BEST_SKILL, playLevel } from '../../../../../../src/games/bricks/rules/playtest';
import { BOSS, DIFFICULTIES, RUN } from '../../../../../../src/games/bricks/rules/tuning';
import { TICKS_PER_SECOND } from '../../../../../../src/core/simulation/rules';
import { createLevel, BrickFixture } from '../../fixture';

describe('the kiln', () => {
  const createBossFixture = (phase = 0) => {
    const fixture = new BrickFixture(createLevel('d', { boss: 'kiln', offsetX: 0, offsetY: 500 }));
    fixture.state.boss.phase = phase;
    // Keeps the ball in flight and away from the boss.
    const createPointerInput = (pointer) => () => (fixture.launchBall(550, 600, 0, -1), { pointer });
    const hitBoss = () => {
      const { x, y } = fixture.runTicks(BOSS.invulnerabilityTicks, createPointerInput(280)).state.boss;
      return fixture.launchBall(x, y + BOSS_TABLE.kiln.radius + 10, 0, -1).runTicks();
    };
    return { fixture, createPointerInput, hitBoss };
  };

  it('reflects the ball, advances through its phases, and ends the level when defeated', () => {
    const { fixture, hitBoss } = createBossFixture();
    expect(hitBoss().ball.dirY).toBeGreaterThan(0);
    const { bossHealth } = DIFFICULTIES.normal;
    const hitsPerPhase = bossHealth / BOSS.phaseCount;
    for (let hitCount = 2; hitCount < bossHealth; hitCount++)
      expect(hitBoss().state.boss.phase, `hit ${hitCount}`).toBe(Math.floor(hitCount / hitsPerPhase));
    expect(fixture.state.phase).toBe('playing');
    expect(hitBoss().state.phase).toBe('cleared');
    expect(fixture.countEvents(GameEventType.BossDefeated)).toBe(1);
  });

  it('keeps the level from ending when no bricks remain', () => {
    expect(createBossFixture().fixture.hitCell(0).runTicks(200).state.phase).toBe('playing');
  });

  it('takes one hit from two shots at once', () => {
    const { fixture } = createBossFixture();
    fixture.collectCapsules('laser').runTicks(1, { held: Button.A, pointer: 330 }).runTicks(60);
    expect(fixture.state.boss.health).toBe(DIFFICULTIES.normal.bossHealth - 1);
  });

  it('does not attack before the serve', () => {
    expect(createBossFixture().fixture.runTicks(1000).countEvents(GameEventType.BossWarning)).toBe(0);
  });

  describe.each(BOSS_TABLE.kiln.phases.map(({ attacks }, phase) => [attacks[0], phase]))(
    'its %s',
    (attack, phase) => {
      it('follows a warning by at least a second, and freezes and narrows a stationary paddle', () => {
        const { fixture, createPointerInput } = createBossFixture(phase);
        fixture.runUntilEvent(GameEventType.BossWarning, createPointerInput(200));
        expect(fixture.state.boss).toMatchObject({ action: 'warn', targetX: 200 });
        expect(
          fixture.runUntilEvent(GameEventType.BossAttack, createPointerInput(200)),
        ).toBeGreaterThanOrEqual(TICKS_PER_SECOND);
        expect(fixture.state.bolts.count).toBe({ bolt: 1, fan: 3, beam: 0 }[attack]);
        fixture.runUntilEvent(GameEventType.PaddleStunned, createPointerInput(200));
        expect(fixture.activeEffectIds).toEqual(['freeze']);
        expect(fixture.runTicks(40, createPointerInput(200)).state).toMatchObject({
          lives: RUN.initialLives,
          paddle: { sizeLevel: -1 },
        });
      });

      it('misses a paddle that moves away', () => {
        const { fixture, createPointerInput } = createBossFixture(phase);
        fixture.runUntilEvent(GameEventType.BossWarning, createPointerInput(200));
        expect(fixture.runTicks(200, createPointerInput(285)).countEvents(GameEventType.BossAttack)).toBe(1);
        expect(fixture.countEvents(GameEventType.PaddleStunned)).toBe(0);
      });
    },
  );

  it('can be defeated behind a solid wall', () => {
    const level = createLevel('EEEEEEEEEEEEEE', { boss: 'kiln', offsetX: 0, offsetY: 533 });
    expect(
      playLevel(level, { seed: 1, skill: BEST_SKILL, maxSeconds: 1200, unlimitedLives: true }).cleared,
    ).toBe(true);
  });
});
