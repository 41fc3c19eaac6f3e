import { describe, expect, it } from 'vitest';
import { GameEventType } from '../../../../../src/games/bricks/rules/events';
import { BEST_SKILL, HUMAN_SKILL, playLevel } from '../../../../../src/games/bricks/rules/playtest';
import { CapsuleKind } from '../../../../../src/games/bricks/levels/capsule-types';
import { isPlayable } from '../../../../../src/games/bricks/levels/level';
import { hasCommunitySets, loadCommunitySets } from '../../../../support/community-sets';
import { STALL_RECOVERY } from '../../../../../src/games/bricks/rules/tuning';
import {
  createLevelArbitrary,
  ALL_BRICK_SYMBOLS,
  assertProperty,
  createLevel,
  BrickFixture,
} from '../fixture';

const playToEnd = (level) =>
  playLevel(level, { seed: 1, skill: BEST_SKILL, maxSeconds: 1200, unlimitedLives: true });

/** Returns an input function that keeps the ball in flight with no hits, and the paddle away from capsules. */
const createIdleInput = (fixture) => () => (fixture.launchBall(540, 600, 0, -1), { pointer: 0 });

describe('a stall', () => {
  it('drops an assist capsule after timeoutTicks of flight, then every repeatTimeoutTicks, and breaks no brick', () => {
    const fixture = new BrickFixture(createLevel('dd')).runTicks(2000);
    expect(fixture.runUntilEvent(GameEventType.AssistDropped, createIdleInput(fixture))).toBe(
      STALL_RECOVERY.timeoutTicks,
    );
    expect(fixture.state.capsules.items[0].isAssist).toBe(true);
    expect(fixture.fallingCapsuleIds).toEqual(['seeker']);
    expect(fixture.runUntilEvent(GameEventType.AssistDropped, createIdleInput(fixture))).toBe(
      STALL_RECOVERY.repeatTimeoutTicks,
    );
    expect(fixture.layout).toBe('dd');
    expect(fixture.activeEffectIds).toEqual([]);
  });

  it('alternates blast and seeker capsules if bricks heal or are numerous', () => {
    for (const layout of ['z', 'dddddd dddddd']) {
      const fixture = new BrickFixture(createLevel(layout));
      const drops = [1, 2, 3].map(
        () =>
          fixture.runUntilEvent(GameEventType.AssistDropped, createIdleInput(fixture)) &&
          fixture.fallingCapsuleIds[0],
      );
      expect(drops).toEqual(['blast', 'seeker', 'blast']);
    }
  });

  it('is delayed by permanent damage, but not by damage that heals', () => {
    const IDLE_TICKS = 600;
    // `hitCell` runs one tick.
    const remainingTicks = STALL_RECOVERY.timeoutTicks - IDLE_TICKS - 1;
    const measureAssistDelay = (symbol) => {
      const fixture = new BrickFixture(createLevel(symbol));
      return fixture
        .runTicks(IDLE_TICKS, createIdleInput(fixture))
        .hitCell(0)
        .runUntilEvent(GameEventType.AssistDropped, createIdleInput(fixture));
    };
    expect(measureAssistDelay('c')).toBe(remainingTicks + STALL_RECOVERY.creditTicks);
    expect(measureAssistDelay('z')).toBe(remainingTicks);
  });
});

it('drops an exit capsule after exitTimeoutTicks without progress', () => {
  const fixture = new BrickFixture(createLevel('dd'));
  const countExitDrops = () =>
    fixture.events.filter(
      ({ type, value }) => type === GameEventType.AssistDropped && value === CapsuleKind.exit,
    ).length;
  fixture.runTicks(STALL_RECOVERY.exitTimeoutTicks - 10, createIdleInput(fixture));
  expect(countExitDrops()).toBe(0);
  fixture.runTicks(STALL_RECOVERY.repeatTimeoutTicks, createIdleInput(fixture));
  expect(countExitDrops()).toBe(1);
});

describe('sealed bricks', () => {
  it('cause an energy capsule to drop once only they remain, and again if it is missed', () => {
    const fixture = new BrickFixture(createLevel('###. #d#. ###d'));
    expect(fixture.runTicks(300, createIdleInput(fixture)).fallingCapsuleIds).toEqual([]);
    expect(fixture.hitCell(11).fallingCapsuleIds).toEqual(['energy']);
    expect(fixture.runUntilEvent(GameEventType.AssistDropped, createIdleInput(fixture))).toBeLessThan(150);
    expect(fixture.fallingCapsuleIds).toEqual(['energy']);
    expect(fixture.state.phase).toBe('playing');
  });

  it('cause no drop while an energy capsule is falling or active, or once they are reachable', () => {
    const fixture = new BrickFixture(createLevel('###. #d#. ###d', { capsules: '.... .... ...m' })).hitCell(
      11,
    );
    fixture.runTicks(300, () => ({ ...createIdleInput(fixture)(), pointer: 260 }));
    expect(fixture.activeEffectIds).toEqual(['energy']);
    fixture
      .launchBall(180, 190, 0, -1)
      .runTicks()
      .collectCapsules('dispel')
      .runTicks(200, createIdleInput(fixture));
    expect(fixture.layout).toBe('###. #d#. #.#.');
    expect(fixture.state.assistCount).toBe(0);
  });

  it('that are unreachable are not required to clear the level', () => {
    expect(new BrickFixture(createLevel('EEE. EdE. EEEd')).hitCell(11).state.phase).toBe('cleared');
  });
});

it('the bot clears random levels of any bricks on any grid', () => {
  assertProperty(createLevelArbitrary(`${ALL_BRICK_SYMBOLS}EEEE##`), 25, (level) =>
    expect(playToEnd(level).cleared).toBe(true),
  );
});

it.each([HUMAN_SKILL, BEST_SKILL])('a bot of skill %d clears a field full of healing bricks', (skill) => {
  const level = createLevel(`${'z'.repeat(14)} `.repeat(18), { offsetX: 0, offsetY: 0 });
  expect(playLevel(level, { seed: 77, skill, maxSeconds: 600, unlimitedLives: true }).cleared).toBe(true);
});

it.skipIf(!hasCommunitySets)(
  'the bot clears a sample of community levels, at least 75% without an assist',
  () => {
    const levels = loadCommunitySets().flatMap((set) => set.levels);
    const runs = levels.filter((level, index) => index % 40 === 0 && isPlayable(level)).map(playToEnd);
    expect(runs.length).toBeGreaterThan(50);
    expect(runs.filter((run) => !run.cleared)).toEqual([]);
    expect(runs.filter((run) => !run.helped).length / runs.length).toBeGreaterThanOrEqual(0.75);
  },
);
