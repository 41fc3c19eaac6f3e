import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import {
  joinSections,
  levelSchema,
  MAX_COLUMN_COUNT,
  ROW_COUNT,
} from '../../../../../src/games/platformer/levels/level';
import { parseLevel } from '../../../../../src/games/platformer/levels/level-map';
import * as Tile from '../../../../../src/games/platformer/levels/tile-types';
import { TILE } from '../../../../../src/games/platformer/levels/units';
import { createLevel } from '../fixture';

const level = createLevel('\n@\n#', '\nu\n[]');
const padRows = (rows, columnCount) => rows.map((row) => row.padEnd(columnCount));

describe('levelSchema', () => {
  it('accepts a level of MAX_COLUMN_COUNT columns', () => {
    const rows = padRows(level.rows, MAX_COLUMN_COUNT - level.roomRows[0].length);
    expect(v.is(levelSchema, { ...level, rows })).toBe(true);
  });

  it.each([
    ['an unknown version', { version: 2 }],
    ['an unknown theme', { theme: 'room' }],
    ['no rows', { rows: [] }],
    ['a missing row', { rows: level.rows.slice(1) }],
    ['rows of unequal length', { rows: level.rows.with(0, Tile.Air) }],
    ['an unknown symbol', { roomRows: joinSections(['\n~']) }],
    ['no start', { rows: joinSections(['\nG']) }],
    ['a goal only in the room', { rows: joinSections(['\n@']), roomRows: joinSections(['\nG']) }],
    ['too many columns with its room', { rows: padRows(level.rows, MAX_COLUMN_COUNT) }],
  ])('rejects a level with %s', (_name, changes) => {
    expect(v.is(levelSchema, { ...level, ...changes })).toBe(false);
  });
});

describe('parseLevel', () => {
  it('appends the room to the outdoor area', () => {
    const roomStartColumn = level.rows[0].length;
    expect(parseLevel(level)).toMatchObject({
      roomStartColumn,
      columnCount: roomStartColumn + level.roomRows[0].length,
      pipeExits: [{ x: (roomStartColumn + 0.5) * TILE, y: (ROW_COUNT - 1) * TILE }],
    });
  });

  it.each([
    ['\n@H--', { directionX: 1, directionY: 0, trackLength: 2 * TILE }],
    ['\n@-H', { directionX: -1, directionY: 0, trackLength: TILE }],
    ['\n :\n@H', { directionX: 0, directionY: -1, trackLength: TILE }],
    [`\nH${'\n:'.repeat(ROW_COUNT - 1)}@`, { y: 0, directionY: 1, trackLength: (ROW_COUNT - 1) * TILE }],
    ['\n@H', { trackLength: 0 }],
  ])('derives the lift of %j', (mapText, expectedLift) => {
    expect(parseLevel(createLevel(mapText)).lifts).toMatchObject([expectedLift]);
  });
});
