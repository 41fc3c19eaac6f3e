import fc from 'fast-check';
import { expect, it } from 'vitest';
import { listVacantCells } from '../../../../../src/games/bricks/levels/capsule-scatter';
import { parseLevelMap } from '../../../../../src/games/bricks/levels/content/level-map';
import { isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { addCapsules, softenBricks } from '../../../../../src/games/bricks/levels/remedies';
import { decodeHeatMap, encodeHeatMap } from '../../../../../src/games/bricks/playtest/heat-map';
import { playtestLevel } from '../../../../../src/games/bricks/rules/playtest';
import { isImprovement, isSlog } from '../../../../../src/levels/playtest-report';
import { smallLevelArbitrary, PROPERTY_OPTIONS } from '../../../../support/level-samples';

const MAX_ADDED_COUNT = 12;

it('changes one layer, and replaces capsules only if too few bricks are vacant', () =>
  fc.assert(
    fc.property(smallLevelArbitrary, fc.nat(100), (level, heatOffset) => {
      const heats = Array.from(level.bricks, (_, cell) => ((cell * 37 + heatOffset) % 101) / 100);
      const withCapsules = addCapsules(level, heats);
      const softened = softenBricks(level, heats);
      expect(isValidLevel(withCapsules) && isValidLevel(softened)).toBe(true);
      expect({ ...withCapsules, capsules: level.capsules }).toEqual(level);
      const replacedSymbols = new Set(
        [...level.capsules].filter(
          (symbol, cell) => symbol !== '.' && withCapsules.capsules[cell] !== symbol,
        ),
      );
      expect(replacedSymbols.size).toBeLessThanOrEqual(
        listVacantCells(level).length < MAX_ADDED_COUNT ? 1 : 0,
      );
      expect({ ...softened, bricks: level.bricks }).toEqual(level);
      expect(softened.bricks.replace(/[^.]/g, 'x')).toBe(level.bricks.replace(/[^.]/g, 'x'));
    }),
    { ...PROPERTY_OPTIONS, numRuns: 30 },
  ));

it('replaces only the most frequent capsule if no brick is vacant', () => {
  const level = parseLevelMap('', {}, 'dddddd l0000X');
  expect(addCapsules(level, [0, 0, 0, 0, 0, 0]).capsules).toMatch(/^l[mM*p]{4}X$/);
});

it('softens the hottest third of the bricks and the armor next to them', () => {
  const level = parseLevelMap('', {}, '#zc.c#cc ........');
  expect(softenBricks(level, [0, 1, 0.9, 0, 0.1, 0, 0.1, 0.1]).bricks).toBe('a*a.c#cc');
});

it('shortens a level of three-hit stone with either remedy', () => {
  const level = parseLevelMap('', {}, 'cccccccccccc ............ '.repeat(8));
  const before = playtestLevel(level, 1, 5);
  const heats = decodeHeatMap(encodeHeatMap(before.heatMap));
  expect(isSlog(before)).toBe(true);
  for (const applyRemedy of [addCapsules, softenBricks])
    expect(isImprovement(before, playtestLevel(applyRemedy(level, heats), 1, 5)), applyRemedy.name).toBe(
      true,
    );
});
