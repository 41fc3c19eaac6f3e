import { describe, expect, it } from 'vitest';
import { CAPSULE_TYPES } from '../../../../../src/games/bricks/levels/capsule-types';
import { GameEventType } from '../../../../../src/games/bricks/rules/events';
import { combineModifiers } from '../../../../../src/games/bricks/rules/modifiers';
import { rules } from '../../../../../src/games/bricks/rules/rules';
import { DIFFICULTIES, RUN } from '../../../../../src/games/bricks/rules/tuning';
import { BrickFixture } from '../fixture';

const BASE_MODIFIERS = combineModifiers('normal', []);

it('applies additions before multiplications in any order of sources, and stacks repeated sources', () => {
  const widen = { add: { paddleWidth: 10 } };
  const double = { multiply: { paddleWidth: 2 }, enable: ['hasLaser'] } as const;
  const expected = {
    ...BASE_MODIFIERS,
    paddleWidth: (DIFFICULTIES.normal.paddleWidth + 2 * 10) * 2,
    hasLaser: true,
  };
  expect(combineModifiers('normal', [widen, widen, double])).toEqual(expected);
  expect(combineModifiers('normal', [double, widen, widen])).toEqual(expected);
});

describe.each(CAPSULE_TYPES.filter(({ modifiers }) => modifiers))('$id', ({ id, modifiers }) => {
  const expected = combineModifiers('normal', [modifiers]);

  it('changes the modifiers until it expires', () => {
    const fixture = new BrickFixture().collectCapsules(id);
    expect(expected).not.toEqual(BASE_MODIFIERS);
    expect(fixture.state.modifiers).toEqual(expected);
    fixture.runUntilEvent(GameEventType.EffectExpired);
    expect(fixture.state.modifiers).toEqual(BASE_MODIFIERS);
  });

  it('has its modifiers recomputed on restore, not saved', () => {
    const saveData = rules.save(new BrickFixture().collectCapsules(id).state);
    expect(saveData.state).not.toHaveProperty('modifiers');
    expect(rules.restore(saveData).value.modifiers).toEqual(expected);
  });
});

it('resets the modifiers on dispel and on a lost life', () => {
  expect(new BrickFixture().collectCapsules('laser', 'dispel').state.modifiers).toEqual(BASE_MODIFIERS);
  const fixture = new BrickFixture().collectCapsules('laser').loseBall().runTicks(RUN.respawnDelayTicks);
  expect(fixture.state.modifiers).toEqual(BASE_MODIFIERS);
});

it('does not recompute the modifiers while no effect starts or ends', () => {
  const fixture = new BrickFixture().collectCapsules('laser');
  const { modifiers } = fixture.state;
  expect(fixture.runTicks(10).state.modifiers).toBe(modifiers);
});
