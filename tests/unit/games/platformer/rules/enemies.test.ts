import { describe, expect, it } from 'vitest';
import { secondsToTicks } from '../../../../../src/core/simulation/rules';
import { ENEMY_TYPES } from '../../../../../src/games/platformer/levels/enemy-types';
import { getBossAction } from '../../../../../src/games/platformer/rules/bosses';
import { GameEventType } from '../../../../../src/games/platformer/rules/events';
import { getEnemyPose } from '../../../../../src/games/platformer/rules/poses';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { PLAYER_SIZE, TILE } from '../../../../../src/games/platformer/levels/units';
import { Attack, FLOOR_ROW, Left, PIT_ROW, Right, createMapFixture } from '../fixture';

const MIN_CHARGE_SPEED = 100;
const FLOOR = '#'.repeat(20);
const createEnemyFixture = (symbol) => createMapFixture(`\n  @    ${symbol}\n${FLOOR}`);

/** Returns `getSample()` after each of `ticks` ticks without input, refilling the player's hearts. */
function sampleIdleTicks(fixture, ticks, getSample) {
  return Array.from({ length: ticks }, () => {
    fixture.player.heartCount = tuning.maxHearts;
    fixture.hold(0);
    return getSample();
  });
}

describe('attacks', () => {
  it.each([
    ['p', 1, 100],
    ['h', 1, 150],
    ['m', 1, 150],
    ['b', 2, 200],
    ['r', 2, 250],
    ['k', 2, 250],
  ])('defeats "%s" with %i bullets, for %i points', (symbol, hitCount, points) => {
    const fixture = createEnemyFixture(symbol);
    const [enemy] = fixture.enemies;
    fixture.holdUntil(Attack, () => enemy.health === 0);
    expect(
      fixture.countEvents(GameEventType.EnemyHit) + fixture.countEvents(GameEventType.EnemyDefeated),
    ).toBe(hitCount);
    expect(fixture.state.score).toBe(points);
    expect(getEnemyPose(enemy)).toBe('squashed');
  });

  it.each([
    ['p', 0, 3],
    ['k', 1, 3],
    ['b', 2, 2],
  ])('lands on "%s", leaving it %i health and the player %i hearts', (symbol, health, hearts) => {
    const fixture = createEnemyFixture(symbol);
    const [enemy] = fixture.enemies;
    fixture.movePlayerTo(7.4, 12);
    fixture.holdUntil(0, () => fixture.player.speedY < 0);
    fixture.hold(0, 5);
    expect(enemy.health).toBe(health);
    expect(fixture.player.heartCount).toBe(hearts);
  });

  it('hits both sides with the whirlwind, and only after the pickup', () => {
    for (const [pickup, expectedEnemyCount] of [
      [' ', 2],
      ['W', 0],
    ]) {
      const fixture = createMapFixture(`\n p   p\n =   =\n   @${pickup}\n${FLOOR}`);
      fixture.hold(Right, 5);
      fixture.hold(Attack, 40);
      expect(fixture.enemies).toHaveLength(expectedEnemyCount);
    }
  });

  it('respawns an enemy on a retry, but awards its points once', () => {
    const fixture = createEnemyFixture('p');
    for (let attempt = 0; attempt < 2; attempt++) {
      fixture.holdUntil(Attack, () => fixture.enemies.length === 0);
      fixture.movePlayerTo(2, PIT_ROW);
      fixture.holdUntil(0, () => fixture.enemies.length === 1);
    }
    expect(fixture.state.score).toBe(ENEMY_TYPES.pot.points);
  });
});

describe('behavior', () => {
  it.each(['p', 'h', 'b', 'r'])('keeps "%s" on its ledge', (symbol) => {
    const fixture = createMapFixture(`\n@     ${symbol}\n##  #####  `);
    const [enemy] = fixture.enemies;
    const xs = sampleIdleTicks(fixture, 900, () => enemy.x);
    expect(fixture.enemies).toEqual([enemy]);
    expect(Math.min(...xs)).toBeGreaterThan(4 * TILE);
    expect(Math.max(...xs)).toBeLessThan(9 * TILE);
  });

  it.each([
    ['h', (fixture) => fixture.enemies[0].speedY < 0],
    ['r', (fixture) => fixture.enemies[0].speedX < -MIN_CHARGE_SPEED],
    ['k', (fixture) => fixture.enemies[1]?.typeId === 'ember'],
  ])('makes "%s" wind up for half a second before it attacks', (symbol, isAttacking) => {
    const fixture = createEnemyFixture(symbol);
    fixture.holdUntil(0, () => getEnemyPose(fixture.enemies[0]) === 'windUp');
    expect(fixture.holdUntil(0, () => isAttacking(fixture))).toBeGreaterThanOrEqual(secondsToTicks(0.5));
    fixture.holdUntil(0, () => fixture.player.heartCount < tuning.maxHearts);
  });

  it('moves a moth one tile above and below its spawn position', () => {
    const fixture = createMapFixture(`\n     m\n\n\n@\n${FLOOR}`);
    const ys = sampleIdleTicks(fixture, 200, () => fixture.enemies[0].y);
    const { spawnY } = fixture.enemies[0];
    expect(spawnY).toBe(10 * TILE);
    expect(Math.min(...ys)).toBe(spawnY - TILE);
    expect(Math.max(...ys)).toBe(spawnY + TILE);
  });
});

describe.each([
  ['1', ['glare', 'crouch', 'leap', 'dazed', 'summon'], ['slab', 'tremor', 'pot']],
  ['2', ['glare', 'rain', 'perch', 'swoop', 'dazed', 'summon'], ['cinder', 'ember', 'moth']],
])('boss %s', (symbol, expectedActions, expectedTypeIds) => {
  function startBossFight() {
    const fixture = createMapFixture(
      `${'\n   |           |'.repeat(13)}\n @ |     ${symbol}     |\n${FLOOR}`,
    );
    fixture.holdUntil(Right, () => fixture.state.isBossFightActive);
    return { fixture, boss: fixture.enemies[0] };
  }

  it('closes the gates, runs its pattern and summons minions', () => {
    const { fixture, boss } = startBossFight();
    fixture.hold(Left, 20);
    const gateRightX = 4 * TILE;
    expect(fixture.player.x).toBe(gateRightX + PLAYER_SIZE.halfWidth);
    const samples = sampleIdleTicks(fixture, 700, () => ({
      action: getBossAction(boss),
      typeIds: fixture.enemies.map(({ typeId }) => typeId),
    }));
    expect([...new Set(samples.map(({ action }) => action))]).toEqual(expectedActions);
    expect([...new Set(samples.flatMap(({ typeIds }) => typeIds))]).toEqual(expectedTypeIds);
  });

  it('takes triple damage while dazed, and neither it nor its minions respawn after its defeat', () => {
    const { fixture, boss } = startBossFight();
    fixture.holdUntil(
      0,
      () => ((fixture.player.heartCount = tuning.maxHearts), getBossAction(boss) === 'dazed'),
    );
    boss.health = 2 * tuning.dazedDamageMultiplier;
    fixture.eventTypes.length = 0;
    fixture.movePlayerTo(boss.x / TILE, FLOOR_ROW);
    fixture.holdUntil(Attack, () => !fixture.state.isBossFightActive);
    expect(fixture.countEvents(GameEventType.EnemyHit)).toBe(1);
    expect(fixture.enemies).toEqual([]);
    fixture.movePlayerTo(2, PIT_ROW);
    fixture.hold(0, 60);
    expect(fixture.state.scene).toBe('play');
    expect(fixture.enemies).toEqual([]);
  });
});
