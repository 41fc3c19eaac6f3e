import { describe, expect, it } from 'vitest';
import { adjustGridParameter } from '../../../../../src/games/bricks/levels/grid-layout';
import { scaleLevel } from '../../../../../src/games/bricks/levels/grid-scaling';
import {
  listLbreakoutChanges,
  writeLbreakout,
} from '../../../../../src/games/bricks/levels/lbreakout/export';
import { isValidLevel } from '../../../../../src/games/bricks/levels/level';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { computeReachability } from '../../../../../src/games/bricks/levels/reachability';
import { setSlidingRow } from '../../../../../src/games/bricks/levels/sliding-row-edits';
import { parseLevel } from '../../../../../src/levels/base-level-type';
import { flipLevel } from '../../../../../src/levels/editing/level-edits';
import { writeJson } from '../../../../../src/levels/formats/json';
import { encodeLevelCode, readLevelCode } from '../../../../../src/levels/formats/level-code';
import { hashLevel } from '../../../../../src/levels/level-hash';
import { formatDiagnostics, importContent } from '../../../../support/level-samples';
import { createLevel } from '../fixture';

const createSlideFields = (...rows) => ({ slidingRows: rows.map((row) => ({ row, range: 100, speed: 50 })) });
const createLidFields = (range) => ({ slidingRows: [{ row: 2, range, speed: 50 }] });
/** The periods are 24 s and 1 s. */
const ALIASED_ROWS = {
  slidingRows: [
    { row: 0, range: 60, speed: 10 },
    { row: 3, range: 40, speed: 160 },
  ],
};

describe('the reachability of the brick d', () => {
  it.each([
    ['behind a paired portal', 'EEEE E1dE EEEE 1...', {}, 'reachable'],
    ['behind a chain of portals', 'EEEEEEE E12E2dE EEEEEEE 1......', {}, 'reachable'],
    ['behind a portal of another number', 'EEEE E1dE EEEE 2...', {}, 'unreachable'],
    ['behind a portal whose exit it blocks', 'EEEE E1dE EEEE 1...', { brickWidth: 12 }, 'unreachable'],
    ['behind one-way bricks that lead in', 'EEE EdE EUE EUE', {}, 'reachable'],
    ['behind a one-way brick that leads out', 'EEE EdE EDE', {}, 'unreachable'],
    ['behind a gate with a reachable switch', 'EEE. EdE. ESEs', {}, 'reachable'],
    ['behind a gate with a switch behind another gate', 'EEEEE. EdEsE. ESETEt', {}, 'reachable'],
    ['behind a gate with one of its switches', 'EEEE. EdsE. ESEEs', {}, 'unreachable'],
    ['behind a gate with a switch in metal', 'EEE### EdE#s# ESE###', {}, 'energy'],
    ['behind a gate without a switch', 'EEE EdE ESE', {}, 'unreachable'],
    ['behind a key', 'EEE EdE EKE', {}, 'reachable'],
    ['between round bumpers', '.O. OdO .O.', { brickHeight: 40 }, 'reachable'],
    ['above a wall that slides away', 'EEE EdE EEE', createSlideFields(2), 'reachable'],
    ['above a wall that slides by less than a column', 'EEE EdE .E.', createLidFields(30), 'reachable'],
    ['above a wall that slides by less than a ball', 'EEE EdE .E.', createLidFields(10), 'unreachable'],
    ['above a wall whose period divides the sample interval', 'E.. EEE EdE .E.', ALIASED_ROWS, 'reachable'],
    ['in a box that slides as a whole', 'EEE EdE EEE', createSlideFields(0, 1, 2), 'unreachable'],
  ])('%s', (_, layout, overrides, expected) => {
    const level = createLevel(layout, overrides);
    expect(computeReachability(level)[level.bricks.indexOf('d')]).toBe(expected);
  });
});

it.each([
  ['unpaired-portal', '1d1.1', {}, [4]],
  ['blocked-portal', '1E.1d', { brickWidth: 12 }, [0]],
  ['gate-without-switch', 'dSStT', {}, [1, 2]],
  ['switch-without-gate', 'dstT', {}, [1]],
  ['immobile-row', 'd............d', { offsetX: 0, ...createSlideFields(0) }, [0, 13]],
])('validate warns of %s', (id, layout, overrides, cells) => {
  expect(brickLevelType.validate(createLevel(layout, overrides))).toEqual([
    { id, severity: 'warning', cells },
  ]);
});

describe('an edit', () => {
  const level = createLevel('Ld Ud dd', createSlideFields(0));

  it('that flips the level flips one-way bricks and sliding rows', () => {
    expect(flipLevel(brickLevelType, level, 'leftRight')).toMatchObject({
      bricks: 'dRdUdd',
      slidingRows: [{ row: 0, speed: -50 }],
    });
    expect(flipLevel(brickLevelType, level, 'upDown')).toMatchObject({
      bricks: 'ddDdLd',
      slidingRows: [{ row: 2, speed: 50 }],
    });
  });

  it('that resizes the grid keeps sliding rows in it', () => {
    expect(scaleLevel(level, { columns: 2, rows: 6 })).toMatchObject(createSlideFields(0, 1));
    expect(adjustGridParameter({ ...level, ...createSlideFields(1, 2) }, 'rows', -1)).toMatchObject(
      createSlideFields(1),
    );
  });

  it('that stops the last sliding row restores the hash', () => {
    const stopped = setSlidingRow(level, { row: 0, range: 0, speed: 50 });
    expect(hashLevel(stopped)).toBe(hashLevel(createLevel('Ld Ud dd')));
  });
});

describe('schema version 2', () => {
  const roundTripJson = (level) => importContent(writeJson(brickLevelType, { name: 'Set', levels: [level] }));

  it.each([
    [1, {}],
    [1, { boss: 'kiln' }],
    [2, { boss: 'yeti' }],
    [2, { theme: 'orbit' }],
    [2, { allowsPull: true }],
    [2, { bricks: 'K1' }],
    [2, createSlideFields(0)],
  ])('writes a code of version %d for %j, which round-trips, as does JSON', async (version, overrides) => {
    const shared = { level: createLevel('dd', overrides), scoreToBeat: 7 };
    const code = await encodeLevelCode(brickLevelType, shared);
    expect(code.slice(0, 4)).toBe(`BYL${version}`);
    expect(JSON.parse(writeJson(brickLevelType, { name: '', levels: [shared.level] })).version).toBe(version);
    expect((await readLevelCode(brickLevelType, code)).value).toStrictEqual(shared);
    expect((await roundTripJson(shared.level)).value.set.levels).toStrictEqual([shared.level]);
  });

  it('migrates `boss: true` to the kiln, and adds no field', () => {
    const level = createLevel('d', { boss: true });
    expect(parseLevel(brickLevelType, level).value).toStrictEqual({ ...level, boss: 'kiln' });
  });

  it.each([[[2]], [[1, 0]], [[0, 0]]])(
    'rejects the sliding rows %j of a two-row level, and names the field',
    async (rows) => {
      const level = createLevel('d d', createSlideFields(...rows));
      expect(isValidLevel(level)).toBe(false);
      expect(formatDiagnostics(await roundTripJson(level))).toEqual(['bad-level 1 slidingRows']);
    },
  );
});

it('an LBreakout export reports what it drops, and leaves the paths of the ball open', () => {
  const set = { name: '', levels: [createLevel('K1SUsO', { theme: 'ice', ...createSlideFields(0) })] };
  expect(listLbreakoutChanges(set).map(({ id }) => id)).toEqual(['layout', 'bricks', 'motion', 'theme']);
  expect(writeLbreakout(set)).toContain('e...aE');
});
