// Loads the rules with rows added to the brick and capsule tables.
import { describe, expect, it, vi } from 'vitest';
import { Session } from '../../../../../src/core/simulation/session';
import { game } from '../../../../../src/games/bricks/game';
import { BRICK_TABLE, type BrickRow } from '../../../../../src/games/bricks/levels/brick-table';
import { CAPSULE_TABLE, type CapsuleRow } from '../../../../../src/games/bricks/levels/capsule-table';
import { EMPTY_CELL } from '../../../../../src/levels/level';
import { BRICK, DIFFICULTIES, PADDLE } from '../../../../../src/games/bricks/rules/tuning';
import goldenHashes from '../../../../contract/golden-hashes.json';
import {
  getRecordingUrl,
  hashObservations,
  readGzippedJson,
  RELEASED_SAVES,
  RESUMED_TICK_COUNT,
} from '../../../../contract/golden-run';
import { createReplayInputSource } from '../../../../support/recording';

const TWO_HIT_POINTS = 700;
const EXTRA_WIDTH = 40;
const BRICK_FIELDS = { color: 'teal', points: 100, lbreakoutSubstitute: 'b' } as const;
// The symbols are not ASCII, so that they cannot collide with those of future rows.
const NEW_BRICKS: BrickRow[] = [
  { ...BRICK_FIELDS, id: 'testTwoHit', symbol: 'α', points: TWO_HIT_POINTS, damagedInto: 'amber' },
  { ...BRICK_FIELDS, id: 'testHealing', symbol: 'β', damagedInto: 'rose', healsInto: 'testTwoHit' },
  { ...BRICK_FIELDS, id: 'testExplosive', symbol: 'γ', isExplosive: true },
  { ...BRICK_FIELDS, id: 'testHardening', symbol: 'δ', damagedInto: 'wall' },
  { ...BRICK_FIELDS, id: 'testGrowing', symbol: 'ε', growsInto: ['healing1'] },
];
const NEW_CAPSULE: CapsuleRow = {
  id: 'testWide',
  symbol: 'α',
  lbreakoutSubstitute: '+',
  seconds: 10,
  modifiers: { add: { paddleWidth: EXTRA_WIDTH } },
};

async function loadWithTables(brickTable, capsuleTable) {
  vi.resetModules();
  vi.doMock('../../../../../src/games/bricks/levels/brick-table', () => ({ BRICK_TABLE: brickTable }));
  vi.doMock('../../../../../src/games/bricks/levels/capsule-table', () => ({ CAPSULE_TABLE: capsuleTable }));
  return {
    ...(await import('../../../../../src/games/bricks/rules/rules')),
    ...(await import('../../../../../src/games/bricks/levels/lbreakout/export')),
    ...(await import('../../../../contract/cases/bricks')),
    ...(await import('../fixture')),
  };
}

const extendedBricks = [...BRICK_TABLE, ...NEW_BRICKS];
const extendedCapsules = [...CAPSULE_TABLE, NEW_CAPSULE];
const variants = [
  { name: 'rows appended', ...(await loadWithTables(extendedBricks, extendedCapsules)) },
  {
    name: 'rows appended and reversed',
    ...(await loadWithTables([...extendedBricks].reverse(), [...extendedCapsules].reverse())),
  },
];

it.each([
  { name: 'brick', table: BRICK_TABLE },
  { name: 'capsule', table: CAPSULE_TABLE },
])('has a unique id and a unique one-character symbol in each $name row', ({ table }) => {
  expect(new Set(table.map(({ id }) => id)).size).toBe(table.length);
  expect(new Set([EMPTY_CELL, ...table.map(({ symbol }) => symbol)]).size).toBe(table.length + 1);
  expect(table.filter(({ symbol }) => !/^\S$/.test(symbol))).toEqual([]);
});

describe.each(variants)('with $name', (modules) => {
  const { rules, listPositions, migrateContent, BrickFixture, createLevel } = modules;

  describe.each(game.modes)('mode $id', (mode) => {
    const { seed, content, levelIndex, inputs } = readGzippedJson(getRecordingUrl('bricks', mode.id));
    const expected = goldenHashes[`bricks-${mode.id}`];
    const { tick, save: version1Save } = RELEASED_SAVES[`bricks-${mode.id}`];
    const hashRun = (state, startTick, tickCount) =>
      hashObservations(
        new Session(rules, state, createReplayInputSource(inputs.slice(startTick))),
        tickCount,
        mode,
        listPositions,
      );

    it('plays the recorded run to the golden hash', () => {
      const state = rules.create(
        seed,
        game.createOptions({ mode: mode.id, levelIndex, content: migrateContent(content) }),
      );
      expect(hashRun(state, 0, inputs.length)).toBe(expected.run);
    });

    it('resumes a version 1 save to the golden hash', () => {
      expect(hashRun(rules.restore(version1Save).value, tick, RESUMED_TICK_COUNT)).toBe(expected.resumed);
    });

    it('resumes a version 2 save made with the original tables to the golden hash', () => {
      const saveData = game.rules.save(game.rules.restore(version1Save).value);
      expect(saveData.version).toBe(2);
      expect(hashRun(rules.restore(saveData).value, tick, RESUMED_TICK_COUNT)).toBe(expected.resumed);
    });
  });

  it('turns a new two-hit brick into its damagedInto, then awards its own points', () => {
    const fixture = new BrickFixture(createLevel('α.d'));
    expect(fixture.hitCell(0).layout).toBe('e.d');
    expect(fixture.hitCell(0).layout).toBe('..d');
    expect(fixture.state.score).toBe(TWO_HIT_POINTS);
  });

  it('heals a new brick into its healsInto, unless it is damaged into one that does not heal', () => {
    expect(new BrickFixture(createLevel('βd')).runTicks(BRICK.healTicks).layout).toBe('αd');
    expect(new BrickFixture(createLevel('βd')).hitCell(0).runTicks(2 * BRICK.healTicks).layout).toBe('jd');
  });

  it('counts the neighbors of a new explosive brick as reachable, and breaks them', () => {
    const fixture = new BrickFixture(createLevel('EEE EdE EEγ'));
    expect(fixture.state.board.reachableCount).toBe(2);
    expect(fixture.hitCell(8).runTicks(BRICK.explosionDelayTicks).layout).toBe('EEE E.E EE.');
  });

  it('clears the level when the last brick is damaged into a wall', () => {
    expect(new BrickFixture(createLevel('δ')).hitCell(0).state.phase).toBe('cleared');
  });

  it('heals a grown brick', () => {
    const fixture = new BrickFixture(createLevel('ε.')).hitCell(0);
    expect(fixture.layout).toBe('.x');
    expect(fixture.runTicks(BRICK.healTicks).layout).toBe('.y');
  });

  it('exports the new rows to LBreakout as their substitutes, and reports the change', () => {
    const createSet = (bricks, capsules) => ({ name: '', levels: [createLevel(bricks, { capsules })] });
    expect(modules.writeLbreakout(createSet('α', 'α'))).toBe(modules.writeLbreakout(createSet('b', '+')));
    const changeIds = modules.listLbreakoutChanges(createSet('α', 'α')).map(({ id }) => id);
    expect(changeIds).toEqual(['layout', 'bricks', 'capsules']);
  });

  it('applies the modifiers of a new capsule, and saves and restores the new rows', () => {
    const fixture = new BrickFixture(createLevel('αβ', { capsules: 'α.' }))
      .collectCapsules('testWide')
      .runTicks(EXTRA_WIDTH / PADDLE.growthPerTick)
      .dropCapsule('testWide', 20, 300);
    expect(fixture.state.paddle.width).toBe(DIFFICULTIES.normal.paddleWidth + EXTRA_WIDTH);
    expect(rules.restore(rules.save(fixture.state)).value).toEqual(fixture.state);
  });
});
