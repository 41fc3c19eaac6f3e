import { describe, expect, it } from 'vitest';
import { brickLevelType } from '../../../src/games/bricks/levels/level-type';
import { parseLevel } from '../../../src/levels/base-level-type';
import { encodeBase57Deflate } from '../../../src/levels/formats/base57';
import { writeJson } from '../../../src/levels/formats/json';
import { encodeLevelCode, findCodeLevelType, readLevelCode } from '../../../src/levels/formats/level-code';
import { EMPTY_CELL, isSameLevel } from '../../../src/levels/level';
import { hashLevel } from '../../../src/levels/level-hash';
import { formatDiagnostics, importContent } from '../../support/level-samples';
import { createMaze, createVersion1Maze, mazeLevelType } from '../../support/maze-level-type';

const LEVEL_TYPES = [brickLevelType, mazeLevelType];

const readText = (text, levelTypes = LEVEL_TYPES) => importContent(text, 'Sample', levelTypes);

describe.each(LEVEL_TYPES)('the level type $id', (levelType) => {
  const { blankLevel, builtInLevels, builtInSets, layers } = levelType;
  const levels = [blankLevel, ...builtInLevels, ...builtInSets.flatMap((set) => set.levels)];
  const otherTypes = LEVEL_TYPES.filter((other) => other !== levelType);

  it('accepts its own levels unchanged', () => {
    for (const level of levels) expect(parseLevel(levelType, level).value).toEqual(level);
  });

  it('reports an error for its blank level, and for no built-in one', () => {
    const hasError = (level) => levelType.validate(level).some(({ severity }) => severity === 'error');
    expect(levels.filter(hasError)).toEqual([blankLevel]);
  });

  it('round-trips a grid that holds only the symbols of its layers', () => {
    for (const level of levels) {
      const grid = levelType.getGrid(level);
      expect(levelType.setGrid(level, grid)).toEqual(level);
      for (const { id, symbols } of layers) {
        expect(grid.layers[id]).toHaveLength(grid.columns * grid.rows);
        expect([EMPTY_CELL, ...symbols]).toEqual(expect.arrayContaining([...new Set(grid.layers[id])]));
      }
    }
  });

  it('round-trips a level code, from which the type is detected', async () => {
    const sharedLevel = { level: builtInLevels[0], scoreToBeat: 500 };
    const code = await encodeLevelCode(levelType, sharedLevel);
    expect((await readLevelCode(levelType, code)).value).toEqual(sharedLevel);
    expect(findCodeLevelType(LEVEL_TYPES, `https://example.org/#/level/${code}`)).toBe(levelType);
    expect((await readText(code)).value.levelType).toBe(levelType);
    expect((await readText(code, otherTypes)).error.id).toBe('not-levels');
    expect((await readText(code.slice(0, -5))).error.id).toBe('code-cut-off');
  });

  it('round-trips a JSON file, from which the type is detected', async () => {
    const set = { name: 'All', levels };
    const json = writeJson(levelType, set);
    expect((await readText(json)).value).toEqual({ levelType, set, diagnostics: [] });
    expect((await readText(json, otherTypes)).error.id).toBe('not-levels');
  });
});

describe('the version of a level', () => {
  it('is migrated in a code, and rejected if newer', async () => {
    const payload = await encodeBase57Deflate(
      JSON.stringify([...Object.values(createVersion1Maze('old')), 9]),
    );
    const { value } = await readLevelCode(mazeLevelType, `BYM1${payload}YQ`);
    expect(value).toEqual({ level: createMaze('old'), scoreToBeat: 9 });
    expect((await readLevelCode(mazeLevelType, `BYM3${payload}YQ`)).error).toBe('code-newer');
  });

  it('is migrated in a JSON file, and skipped if newer', async () => {
    const levels = [
      createVersion1Maze('old'),
      createMaze('future', { version: 3 }),
      createMaze('bad', { tiles: 'x' }),
    ];
    const result = await readText(writeJson(mazeLevelType, { name: 'Mixed', levels }));
    expect(result.value.set.levels).toEqual([createMaze('old')]);
    expect(formatDiagnostics(result)).toEqual(['bad-level 2 version', 'bad-level 3']);
  });
});

it.each([
  ['key order', { start: { row: 0, column: 1 } }, true],
  ['an undefined field', { note: undefined }, true],
  ['a nested value', { start: { column: 2, row: 0 } }, false],
  ['an additional field', { note: 'text' }, false],
])('compares and hashes levels that differ in %s', (_, fields, isEqual) => {
  const [a, b] = [createMaze('maze'), createMaze('maze', fields)];
  expect(isSameLevel(a, b)).toBe(isEqual);
  expect(isSameLevel(b, a)).toBe(isEqual);
  expect(hashLevel(a) === hashLevel(b)).toBe(isEqual);
});
