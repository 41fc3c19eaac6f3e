import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  listLbreakoutChanges,
  writeLbreakout,
} from '../../../../../../src/games/bricks/levels/lbreakout/export';
import { readLbreakout } from '../../../../../../src/games/bricks/levels/lbreakout/import';
import { countBreakable, isValidLevel } from '../../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../../src/games/bricks/levels/level-type';
import { encodeLevelCode } from '../../../../../../src/levels/formats/level-code';
import {
  hasCommunitySets,
  COMMUNITY_SETS_DIRECTORY,
  loadCommunitySets,
} from '../../../../../support/community-sets';

function countSymbols(cells) {
  const counts = {};
  for (const symbol of cells.replaceAll('.', '')) counts[symbol] = (counts[symbol] ?? 0) + 1;
  return counts;
}

describe.skipIf(!hasCommunitySets)('the community sets', () => {
  const sets = hasCommunitySets ? loadCommunitySets() : [];

  it('import with the expected titles, authors and cells', () => {
    const expected = JSON.parse(readFileSync(`${COMMUNITY_SETS_DIRECTORY}/expected.json`, 'utf8'));
    expect(sets.map((set) => set.name).sort()).toEqual(Object.keys(expected).sort());
    for (const { name, levels } of sets) {
      expect(levels.every(isValidLevel)).toBe(true);
      expect(
        levels.map((level) => [
          level.title,
          level.author,
          countSymbols(level.bricks),
          countSymbols(level.capsules),
          countBreakable(level),
        ]),
      ).toEqual(
        expected[name].levels.map((level) => [
          level.name,
          level.author,
          level.bricks,
          level.bonuses,
          level.breakable,
        ]),
      );
    }
  });

  it('have codes of at most 400 characters at the 90th percentile', async () => {
    const lengths = [];
    for (const level of sets.flatMap((set) => set.levels))
      lengths.push((await encodeLevelCode(brickLevelType, { level })).length);
    expect(lengths.filter((length) => length <= 400).length / lengths.length).toBeGreaterThanOrEqual(0.9);
  });

  it('round-trip unchanged', () => {
    for (const set of sets) {
      expect(listLbreakoutChanges(set)).toEqual([]);
      expect(readLbreakout(writeLbreakout(set), set.name).value.set).toEqual(set);
    }
  });
});
