import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { NO_KICK, tryRotate } from '../../../../../src/games/falling-blocks/rules/rotation';
import { ROW_COUNT } from '../../../../../src/games/falling-blocks/rules/tuning';
import { getPieceKind, listTiles, parseWell } from '../fixture';

const CASES_PATH = '../shared/srs-cases.json';
const ROTATION_NAMES = '0R2L';
const REFERENCE_CASE_COUNT = 310;

describe('rotation', () => {
  it.skipIf(!existsSync(CASES_PATH))('matches every SRS reference case', () => {
    const { cases } = JSON.parse(readFileSync(CASES_PATH, 'utf8'));
    expect(cases).toHaveLength(REFERENCE_CASE_COUNT);
    for (const { id, piece: name, from, dir, x, y, board, cells, result } of cases) {
      const rowOffset = ROW_COUNT - board.length;
      const piece = { kind: getPieceKind(name), rotation: ROTATION_NAMES.indexOf(from), x, y: y + rowOffset };
      const getSnapshot = () => ({
        state: ROTATION_NAMES[piece.rotation],
        x: piece.x,
        y: piece.y - rowOffset,
        cells: listTiles(piece).map(([column, row]) => [column, row - rowOffset]),
      });
      expect(getSnapshot().cells, `case ${id}`).toEqual(cells);
      const kickIndex = tryRotate(parseWell(board), piece, dir === 'cw' ? 1 : -1);
      expect({ ...getSnapshot(), kick: kickIndex }, `case ${id}`).toEqual(
        result ?? { state: from, x, y, cells, kick: NO_KICK },
      );
    }
  });

  it.each([
    ['a T off the left wall', 'T', { rotation: 1, x: -1, y: 30 }, 1, { rotation: 2, x: 0, y: 30 }],
    ['a T off the floor', 'T', { rotation: 0, x: 3, y: 38 }, 1, { rotation: 1, x: 2, y: 37 }],
    ['an I off the right wall', 'I', { rotation: 1, x: 7, y: 30 }, -1, { rotation: 0, x: 6, y: 30 }],
    ['an I off the floor', 'I', { rotation: 0, x: 3, y: 38 }, 1, { rotation: 1, x: 4, y: 36 }],
    ['an O by a zero offset', 'O', { rotation: 0, x: 0, y: 38 }, -1, { rotation: 3, x: 0, y: 38 }],
  ])('kicks %s', (_, name, from, direction, expected) => {
    const piece = { kind: getPieceKind(name), ...from };
    tryRotate(parseWell([]), piece, direction);
    expect(piece).toMatchObject(expected);
  });

  it('leaves the piece unchanged when no kick fits', () => {
    const piece = { kind: getPieceKind('I'), rotation: 1, x: 2, y: 36 };
    expect(tryRotate(parseWell(Array(8).fill('####.#####')), piece, 1)).toBe(NO_KICK);
    expect(piece).toMatchObject({ rotation: 1, x: 2, y: 36 });
  });
});
