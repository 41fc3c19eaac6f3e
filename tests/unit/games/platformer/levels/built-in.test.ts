import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/platformer/rules/bot';
import { secondsToTicks } from '../../../../../src/core/simulation/rules';
import { Session } from '../../../../../src/core/simulation/session';
import { ENEMY_TYPES } from '../../../../../src/games/platformer/levels/enemy-types';
import { GameEventType } from '../../../../../src/games/platformer/rules/events';
import * as Tile from '../../../../../src/games/platformer/levels/tile-types';
import { levelSchema, MAP_SYMBOLS } from '../../../../../src/games/platformer/levels/level';
import { findSymbolPositions, parseLevel } from '../../../../../src/games/platformer/levels/level-map';
import { TILE } from '../../../../../src/games/platformer/levels/units';
import { BUILT_IN_LEVELS } from '../../../../../src/games/platformer/levels/built-in';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { MAX_ENEMIES } from '../../../../../src/games/platformer/rules/state';
import { isInRoom } from '../../../../../src/games/platformer/rules/terrain';
import { Attack, Jump, Left, PIT_ROW, Right, createLevelFixture, createState, rules } from '../fixture';

const enemySymbols = Object.values(ENEMY_TYPES).flatMap(({ symbol }) => symbol ?? []);
/** The part of the enemy pool that must remain free for minions and projectiles. */
const RESERVED_ENEMY_COUNT = 20;

describe.each([
  { index: 0, hasRoom: true, hasBoss: true },
  { index: 1, hasRoom: true, hasBoss: false },
  { index: 2, hasRoom: false, hasBoss: true },
])('level $index', ({ index, hasRoom, hasBoss }) => {
  const map = parseLevel(BUILT_IN_LEVELS[index]);
  const countSymbol = (symbol) => findSymbolPositions(map.rows, symbol).length;

  it('is valid, with one start, goal and gem, checkpoints and a whirlwind', () => {
    for (const symbol of [Tile.Start, Tile.Goal, Tile.Gem]) expect(countSymbol(symbol), symbol).toBe(1);
    expect(map.pipeEntrances).toHaveLength(hasRoom ? 2 : 0);
    expect(map.pipeExits).toHaveLength(hasRoom ? 2 : 0);
    expect(countSymbol(Tile.Checkpoint)).toBeGreaterThan(2);
    expect(countSymbol(Tile.Whirlwind)).toBeGreaterThan(0);
    expect(enemySymbols.reduce((sum, symbol) => sum + countSymbol(symbol), 0)).toBeLessThan(
      MAX_ENEMIES - RESERVED_ENEMY_COUNT,
    );
    expect(v.is(levelSchema, BUILT_IN_LEVELS[index])).toBe(true);
    for (const lift of map.lifts) expect(lift.trackLength).toBeGreaterThan(0);
  });

  it('is finished by the bot through its room and boss, with no life lost, in 100 to 180 seconds', () => {
    const session = new Session(rules, createState({ levelIndex: index }), createBot(1, 1));
    const observed = { hasRoom: false, hasBoss: false, didRetry: false };
    session.run(secondsToTicks(180), (state) => {
      observed.hasRoom ||= isInRoom(state);
      observed.hasBoss ||= state.isBossFightActive;
      observed.didRetry ||= state.scene === 'retry';
      return state.scene === 'clear';
    });
    expect(observed).toEqual({ hasRoom, hasBoss, didRetry: false });
    expect(session.state.clearTimesTicks[index]).toBeGreaterThan(secondsToTicks(100));
  });

  it('does not damage or move the player for 1.5 s after a retry at any checkpoint', () => {
    map.checkpoints.forEach((checkpoint, checkpointIndex) => {
      const fixture = createLevelFixture({ levelIndex: index });
      fixture.state.checkpointCount = checkpointIndex + 1;
      fixture.movePlayerTo(0, PIT_ROW);
      fixture.holdUntil(0, () => fixture.player.x === checkpoint.x);
      fixture.hold(0, secondsToTicks(1.5));
      expect(fixture.player, `checkpoint ${checkpointIndex}`).toMatchObject({
        ...checkpoint,
        heartCount: tuning.maxHearts,
      });
    });
  });
});

describe('each gem is reachable from the main path', () => {
  const createGemPredicate = (fixture) => () => fixture.state.gemCount === 1;

  it('in level 0, under the second cliff', () => {
    const fixture = createLevelFixture({ levelIndex: 0 });
    fixture.movePlayerTo(158, 12);
    fixture.holdUntil(Left, createGemPredicate(fixture));
    expect(fixture.state).toMatchObject({ isSecretOpen: true, lives: tuning.initialLives + 1 });
  });

  it('in level 1, from the top of a vertical lift', () => {
    const fixture = createLevelFixture({ levelIndex: 1 });
    fixture.movePlayerTo(235.5, 9);
    fixture.holdUntil(0, () => fixture.player.y === 4 * TILE);
    fixture.hold(Left, 1);
    fixture.holdUntil(Left, createGemPredicate(fixture));
    expect(fixture.countEvents(GameEventType.LifeLost)).toBe(0);
  });

  it('in level 2, along the top of the tunnel', () => {
    const fixture = createLevelFixture({ levelIndex: 2 });
    fixture.movePlayerTo(193, 12);
    fixture.holdUntil(Right, () => fixture.player.x > 214 * TILE);
    fixture.hold(Right | Jump, 40);
    fixture.holdUntil(Right, createGemPredicate(fixture));
    expect(fixture.countEvents(GameEventType.LifeLost)).toBe(0);
  });
});

it.each([
  { levelIndex: 0, x: 289, y: 12, endX: 378 },
  { levelIndex: 1, x: 436, y: 6, endX: 457 },
  { levelIndex: 2, x: 336, y: 12, endX: 352 },
  { levelIndex: 2, x: 356.4, y: 12, endX: 378 },
])(
  'spaces the springs of level $levelIndex from x = $x so that holding Right crosses them',
  ({ levelIndex, x, y, endX }) => {
    const fixture = createLevelFixture({ levelIndex });
    fixture.movePlayerTo(x, y);
    // Removes the ground enemies. The moths remain.
    for (const enemy of fixture.enemies) if (enemy.typeId !== 'moth') enemy.health = 0;
    fixture.holdUntil(Right, () => fixture.player.x > endX * TILE);
    expect(fixture.countEvents(GameEventType.LifeLost)).toBe(0);
    expect(fixture.countEvents(GameEventType.PlayerHurt)).toBe(0);
  },
);

it('documents every symbol that a map may contain', () => {
  const documentation = readFileSync('docs/guide/platformer.md', 'utf8').replaceAll('\\|', '|');
  for (const symbol of MAP_SYMBOLS)
    if (symbol !== Tile.EmptyBlock) expect(documentation).toContain(`\`${symbol}\``);
});

it.each([0, 2])(
  'does not let a player who only stands and fires defeat the boss of level %i',
  (levelIndex) => {
    const fixture = createLevelFixture({ levelIndex });
    fixture.state.hasWhirlwind = true;
    fixture.movePlayerTo(fixture.state.map.checkpoints.at(-1).x / TILE, 12);
    fixture.holdUntil(Right, () => fixture.state.isBossFightActive);
    fixture.holdUntil(
      Attack,
      () => !fixture.state.isBossFightActive || fixture.state.scene === 'retry',
      6000,
    );
    expect(fixture.state.scene).toBe('retry');
  },
);
