import { expect, it } from 'vitest';
import { describeCell } from '../../../../../../src/app/levels/editor/canvas/cell-description';
import { createTileMap, tileMapPlugin } from '../../../../../support/tile-map-level';

const LEVEL = createTileMap(['B.', '#.'], { prizes: ['o.', '..'], actors: ['.@', '..'] });
const CONTENT = {
  grid: tileMapPlugin.levelType.getGrid(LEVEL),
  marks: tileMapPlugin.checkLevel(LEVEL).marks,
};

it.each([
  [{ column: 0, row: 0 }, 'Row 1, column 1. Block. Coin'],
  [{ column: 1, row: 0 }, 'Row 1, column 2. Empty. Start. No ground below'],
  [{ column: 1, row: 1 }, 'Row 2, column 2. Empty'],
])('names the position, the symbols and the mark of %o', (position, expected) => {
  expect(describeCell(tileMapPlugin, CONTENT, position)).toBe(expected);
});
