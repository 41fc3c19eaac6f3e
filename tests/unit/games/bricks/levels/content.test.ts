import { describe, expect, it } from 'vitest';
import {
  BEST_SKILL,
  HUMAN_SKILL,
  playLevel,
  summarizeRuns,
} from '../../../../../src/games/bricks/rules/playtest';
import { hasHealingForm } from '../../../../../src/games/bricks/rules/brick-forms';
import { BRICK_TYPES_BY_SYMBOL, BrickKind } from '../../../../../src/games/bricks/levels/brick-types';
import { BUILT_IN_LEVELS } from '../../../../../src/games/bricks/levels/content/built-in-levels';
import { CAPSULE_TYPES_BY_SYMBOL } from '../../../../../src/games/bricks/levels/capsule-types';
import { EMPTY_CELL } from '../../../../../src/levels/level';
import { isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { computeReachability } from '../../../../../src/games/bricks/levels/reachability';
import { BUILT_IN_SETS } from '../../../../../src/games/bricks/levels/content/built-in-sets';

const ALL_LEVELS = [...BUILT_IN_LEVELS, ...BUILT_IN_SETS.flatMap(({ levels }) => levels)];

it('includes three sets of ten levels with unique titles', () => {
  expect(BUILT_IN_SETS.map(({ name, levels }) => [name, levels.length])).toEqual([
    ['Puzzles', 10],
    ['Spectacle', 10],
  ]);
  expect(new Set(ALL_LEVELS.map(({ title }) => title)).size).toBe(30);
});

describe.each(ALL_LEVELS)('$title', (level) => {
  it('is valid and has no unreachable brick', () => {
    expect(isValidLevel(level)).toBe(true);
    expect(computeReachability(level)).not.toContain('unreachable');
  });

  it('is cleared by the bot at BEST_SKILL', () => {
    expect(playLevel(level, { seed: 1, skill: BEST_SKILL, maxSeconds: 300 }).cleared).toBe(true);
  });
});

describe('BUILT_IN_LEVELS', () => {
  function getMechanicName({ id, damagedInto, growsInto, armor, isExplosive, isScattering, isHidden }) {
    if (isHidden) return 'hidden';
    if (isExplosive) return 'explodes';
    if (isScattering) return 'chaos';
    if (growsInto) return 'grows';
    if (hasHealingForm(BrickKind[id])) return 'heals';
    return armor ?? (damagedInto && 'stone');
  }

  function listMechanics({ bricks, capsules, drifters, boss }) {
    const brickTypes = [...bricks]
      .filter((symbol) => symbol !== EMPTY_CELL)
      .map((symbol) => BRICK_TYPES_BY_SYMBOL.get(symbol));
    const hasHarmfulCapsule = [...capsules].some((symbol) => CAPSULE_TYPES_BY_SYMBOL.get(symbol)?.isHarmful);
    const traits = brickTypes.map(getMechanicName);
    return [...traits, hasHarmfulCapsule && 'bad capsules', drifters && 'drifters', boss && 'boss'].filter(
      Boolean,
    );
  }

  it('introduce the mechanics in order, with the boss last', () => {
    const seen = new Set();
    const introducedMechanics = BUILT_IN_LEVELS.map((level) =>
      listMechanics(level).filter((name) => !seen.has(name) && seen.add(name)),
    );
    expect(introducedMechanics).toEqual([
      [],
      ['stone'],
      ['explodes'],
      ['wall', 'bad capsules'],
      ['grows'],
      ['heals'],
      ['hidden'],
      ['metal'],
      ['chaos', 'drifters'],
      ['boss'],
    ]);
  });

  it.each(BUILT_IN_LEVELS)('$title has a median duration of 60 to 180 s at HUMAN_SKILL', (level) => {
    const runs = Array.from({ length: 20 }, (_, seed) =>
      playLevel(level, { seed, skill: HUMAN_SKILL, maxSeconds: 600 }),
    );
    expect(summarizeRuns(runs).medianSeconds).toSatisfy((seconds) => seconds >= 60 && seconds <= 180);
  });
});
