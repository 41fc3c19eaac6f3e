import { describe, expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import { BUILT_IN_LEVELS } from '../../../../../src/games/platformer/levels/built-in';
import * as Tile from '../../../../../src/games/platformer/levels/tile-types';
import { TILE } from '../../../../../src/games/platformer/levels/units';
import { GameEventType } from '../../../../../src/games/platformer/rules/events';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { isInRoom, getTile } from '../../../../../src/games/platformer/rules/terrain';
import {
  Attack,
  Down,
  FLOOR_ROW,
  FLOOR_Y,
  Jump,
  Left,
  Right,
  createLevel,
  createLevelFixture,
  createMapFixture,
} from '../fixture';

describe('blocks and coins', () => {
  it.each([
    [Tile.CoinPrize, Tile.EmptyBlock, tuning.prizeCoinCount * tuning.coinPoints, tuning.prizeCoinCount],
    [Tile.HeartPrize, Tile.EmptyBlock, tuning.pickupPoints, 0],
    [Tile.Brick, Tile.Air, tuning.brickPoints, 0],
    [Tile.Stone, Tile.Stone, 0, 0],
  ])(
    'turns "%s" into "%s" when hit from below, and awards its points once',
    (block, expectedTile, score, coins) => {
      const fixture = createMapFixture(`\n ${block}\n\n\n @\n###`);
      for (const buttons of [Jump, 0, Jump]) fixture.hold(buttons, 60);
      expect(getTile(fixture.state, 1, 9)).toBe(expectedTile);
      expect(fixture.state).toMatchObject({ score, coinCount: coins });
    },
  );

  it('awards a life for every hundredth coin', () => {
    const fixture = createMapFixture('\n@ooo\n######');
    fixture.state.coinCount = tuning.coinsPerLife - 2;
    fixture.hold(Right, 40);
    expect(fixture.state).toMatchObject({
      coinCount: tuning.coinsPerLife + 1,
      score: 3 * tuning.coinPoints,
      lives: tuning.initialLives + 1,
    });
  });

  it('breaks a brick with a bullet', () => {
    const fixture = createMapFixture('\n@  BB\n######');
    fixture.hold(Attack);
    fixture.hold(0, 30);
    expect([3, 4].map((column) => getTile(fixture.state, column, 12))).toEqual([Tile.Air, Tile.Brick]);
  });
});

describe('platforms', () => {
  it('lets the player jump up through a plank and land on it', () => {
    const fixture = createMapFixture('\n===\n\n @\n###');
    fixture.hold(Jump, 90);
    expect(fixture.player).toMatchObject({ y: 10 * TILE, isGrounded: true });
  });

  it('launches the player over six tiles from a spring, with Jump held or not', () => {
    for (const held of [0, Jump]) {
      const fixture = createMapFixture('\n@S\n######');
      fixture.holdUntil(Right, () => fixture.countEvents(GameEventType.Spring));
      fixture.holdUntil(held, () => fixture.player.speedY >= 0);
      expect((FLOOR_Y - fixture.player.y) / TILE).toBeCloseTo(6.9, 1);
    }
  });

  it.each([
    ['horizontally', '\n   @\n   H----\n\n', 4 * TILE, 0],
    ['vertically', '\n   :\n   :\n   :\n   H @\n\n', 0, 3 * TILE],
  ])(
    'moves a player on a lift %s and back, by the length of its track',
    (_direction, mapText, distanceX, distanceY) => {
      const fixture = createMapFixture(mapText);
      fixture.movePlayerTo(3.5, 11);
      const { x: startX, y: startY } = fixture.player;
      fixture.hold(0);
      const path = Array.from({ length: 600 }, () => (fixture.hold(0), { ...fixture.player }));
      expect(path.every((player) => player.isGrounded)).toBe(true);
      expect(Math.max(...path.map(({ x }) => x))).toBe(startX + distanceX);
      expect(Math.min(...path.map(({ x }) => x))).toBe(startX);
      expect(Math.min(...path.map(({ y }) => y))).toBe(startY - distanceY);
    },
  );
});

describe('hazards and lives', () => {
  it('removes one heart for spikes, and the next after the invulnerability ends', () => {
    const fixture = createMapFixture('\n@^^^^^^\n########');
    fixture.holdUntil(Right, () => fixture.player.heartCount === tuning.maxHearts - 1);
    expect(fixture.holdUntil(0, () => fixture.player.heartCount === tuning.maxHearts - 2)).toBe(
      tuning.invulnerabilityTicks,
    );
  });

  it.each([
    [Tile.Vent, tuning.ventPeriodTicks - tuning.ventBurnTicks],
    [Tile.OffbeatVent, tuning.ventPeriodTicks / 2 - tuning.ventBurnTicks],
  ])('ignites vent "%s" at tick %i of the cycle', (vent, tick) => {
    const fixture = createMapFixture(`\n @\n#${vent}#`);
    expect(fixture.holdUntil(0, () => fixture.player.heartCount < tuning.maxHearts)).toBe(tick);
  });

  const PIT_MAP = '\n@ o L\n######';

  it('retries from the checkpoint in under a second, keeping collected coins', () => {
    const fixture = createMapFixture(`${PIT_MAP}      `);
    fixture.holdUntil(Right, () => fixture.state.scene === 'retry');
    expect(fixture.holdUntil(0, () => fixture.state.scene === 'play')).toBe(tuning.retryTicks);
    expect(tuning.retryTicks).toBeLessThan(TICKS_PER_SECOND);
    expect(fixture.player).toMatchObject({ x: 4.5 * TILE, heartCount: tuning.maxHearts });
    fixture.hold(Left, 60);
    expect(fixture.state).toMatchObject({ lives: tuning.initialLives - 1, coinCount: 1 });
  });

  it('ends on the last life, even when two hits occur in one tick', () => {
    const fixture = createMapFixture('\np@p\n#F#');
    fixture.state.lives = fixture.player.heartCount = 1;
    fixture.holdUntil(0, () => fixture.getStatus().phase === 'lost');
    expect(fixture.state.lives).toBe(0);
    expect(fixture.countEvents(GameEventType.LifeLost)).toBe(1);
  });

  it('reduces the time scale and loses no lives with assist', () => {
    const fixture = createMapFixture(`${PIT_MAP}      `, { isAssistEnabled: true });
    expect(fixture.getStatus().timeScale).toBe(tuning.assistTimeScale);
    fixture.holdUntil(Right, () => fixture.countEvents(GameEventType.LifeLost) === tuning.initialLives + 3);
    expect(fixture.getStatus()).toMatchObject({ phase: 'playing', stats: { lives: tuning.initialLives } });
  });
});

describe('pipes and the goal', () => {
  it('enters only a pipe with an entrance symbol, and returns through the outdoor exit', () => {
    const fixture = createLevelFixture({
      levels: [createLevel('\n@  v   u\n[]#[]  []\n#########', '\n u v\n [][]\n######')],
    });
    fixture.hold(Down, 60);
    expect(fixture.countEvents(GameEventType.Pipe)).toBe(0);
    fixture.holdUntil(Right | Down, () => isInRoom(fixture.state) && fixture.state.scene === 'play');
    fixture.holdUntil(Right | Down, () => !isInRoom(fixture.state) && fixture.state.scene === 'play');
    expect(fixture.player).toMatchObject({ x: 8 * TILE, y: (FLOOR_ROW - 1) * TILE });
  });

  it('times a level, awards a bonus for the seconds under par, and starts the next', () => {
    const fixture = createLevelFixture({ levels: [createLevel('\n@\n##'), BUILT_IN_LEVELS[1]] });
    const ticks = fixture.holdUntil(Right, () => fixture.state.scene === 'clear');
    const clearSeconds = 5;
    const score = (tuning.parSeconds - clearSeconds) * tuning.pointsPerSecond;
    expect(fixture.state).toMatchObject({ clearTimesTicks: [ticks, 0], score });
    fixture.holdUntil(0, () => fixture.state.scene === 'play');
    expect(fixture.state).toMatchObject({ levelIndex: 1, levelTicks: 0 });
  });
});
