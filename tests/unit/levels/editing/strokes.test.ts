import fc from 'fast-check';
import { expect, it } from 'vitest';
import { beginStroke, extendStroke, TOOLS } from '../../../../src/levels/editing/strokes';
import { getCellPosition } from '../../../../src/levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../../src/levels/level';
import { createGridArbitrary, EDIT_PROPERTY_OPTIONS } from '../../../support/tile-map-arbitrary';
import { createEmptyTileMap, createTileMap, tileMapLevelType } from '../../../support/tile-map-level';

const { layers, getGrid, setGrid } = tileMapLevelType;
const EMPTY_MAP = createEmptyTileMap(4, 3);
const WIDE_SIZE = { columns: 60, rows: 14 };
const positionArbitrary = fc.tuple(fc.nat(WIDE_SIZE.columns - 1), fc.nat(WIDE_SIZE.rows - 1));

/** Each element of `path` is `[column, row]`. */
function drawStroke(level, brushFields, ...path) {
  const [first, ...rest] = path.map(([column, row]) => ({ column, row }));
  const brush = { tool: 'brush', layerId: 'terrain', symbol: '#', mirrorAxes: [], ...brushFields };
  return setGrid(level, rest.reduce(extendStroke, beginStroke(getGrid(level), layers, brush, first)).after);
}

it('connects consecutive brush positions at any distance', () => {
  const emptyMap = createEmptyTileMap(WIDE_SIZE.columns, WIDE_SIZE.rows);
  const property = fc.property(positionArbitrary, positionArbitrary, (from, to) => {
    const { terrain } = getGrid(drawStroke(emptyMap, {}, from, to)).layers;
    const painted = [...terrain.matchAll(/#/g)].map(({ index }) => getCellPosition(WIDE_SIZE, index));
    const connected = new Set([{ column: from[0], row: from[1] }]);
    for (const { column, row } of connected) {
      for (const position of painted)
        if (Math.abs(position.column - column) <= 1 && Math.abs(position.row - row) <= 1)
          connected.add(position);
    }
    expect([...connected]).toContainEqual({ column: to[0], row: to[1] });
  });
  fc.assert(property, { seed: 3, numRuns: 80 });
});

it('uses the whole path for the brush, and only its ends for a line and a rectangle', () => {
  const path = [
    [0, 0],
    [3, 0],
    [2, 2],
  ];
  expect(drawStroke(EMPTY_MAP, {}, ...path).terrain).toEqual(['####', '...#', '..#.']);
  expect(drawStroke(EMPTY_MAP, { tool: 'line' }, ...path).terrain).toEqual(['#...', '.#..', '..#.']);
  expect(drawStroke(EMPTY_MAP, { tool: 'rectangle' }, ...path).terrain).toEqual(['###.', '###.', '###.']);
});

it.each(['brush', 'line', 'rectangle'])('clips a %s stroke to the grid', (tool) => {
  expect(drawStroke(EMPTY_MAP, { tool }, [3, 0], [9, 0]).terrain).toEqual(['...#', '....', '....']);
});

it('fills the 4-connected region of equal symbols', () => {
  const level = createTileMap(['..B.', '.B..', 'B...']);
  expect(drawStroke(level, { tool: 'fill' }, [0, 0]).terrain).toEqual(['##B.', '#B..', 'B...']);
});

it("bounds a fill by the parent layer's symbols, and by no other layer", () => {
  const level = createTileMap(['BB.B'], { actors: ['.@..'] });
  expect(drawStroke(level, { tool: 'fill', layerId: 'prizes', symbol: 'o' }, [0, 0]).prizes).toEqual([
    'oo..',
  ]);
  expect(
    drawStroke(createTileMap(['BB.B']), { tool: 'fill', layerId: 'actors', symbol: '@' }, [0, 0]).actors,
  ).toEqual(['@@@@']);
});

it('mirrors a stroke across each selected axis', () => {
  expect(drawStroke(EMPTY_MAP, { mirrorAxes: ['leftRight'] }, [0, 0]).terrain).toEqual([
    '#..#',
    '....',
    '....',
  ]);
  expect(drawStroke(EMPTY_MAP, { mirrorAxes: ['leftRight', 'upDown'] }, [1, 0]).terrain).toEqual([
    '.##.',
    '....',
    '.##.',
  ]);
});

it('shifts all layers, wrapping around the edges', () => {
  const level = createTileMap(['#B.', '..#'], { prizes: ['o..', '...'], actors: ['...', '..@'] });
  expect(drawStroke(level, { tool: 'shift' }, [0, 0], [1, 1])).toMatchObject({
    terrain: ['#..', '.#B'],
    prizes: ['...', '.o.'],
    actors: ['@..', '...'],
  });
});

it('erases an attached layer with its parent, and otherwise changes one layer', () => {
  const level = createTileMap(['B'], { prizes: ['o'], actors: ['@'] });
  expect(drawStroke(level, { symbol: EMPTY_CELL }, [0, 0])).toEqual({
    ...level,
    terrain: ['.'],
    prizes: ['.'],
  });
  expect(drawStroke(level, { symbol: EMPTY_CELL, layerId: 'prizes' }, [0, 0])).toEqual({
    ...level,
    prizes: ['.'],
  });
  expect(drawStroke(level, {}, [0, 0])).toEqual({ ...level, terrain: ['#'] });
});

it.each(TOOLS)('keeps the size of every layer in a %s stroke that leaves the grid', (tool) => {
  const grid = getGrid(drawStroke(EMPTY_MAP, { tool }, [1, 1], [-3, 8]));
  expect(grid).toMatchObject({ columns: 4, rows: 3 });
  for (const { id } of layers) expect(grid.layers[id]).toHaveLength(grid.columns * grid.rows);
});

it('draws an ellipse outlined or filled', () => {
  const drawEllipse = (tool) => drawStroke(createEmptyTileMap(7, 5), { tool }, [6, 4], [0, 0]).terrain;
  expect(drawEllipse('ellipse')).toEqual(['..###..', '##...##', '#.....#', '##...##', '..###..']);
  expect(drawEllipse('filledEllipse')).toEqual(['..###..', '#######', '#######', '#######', '..###..']);
});

it('fits an ellipse to the grid when its corners are outside', () => {
  const drawEllipse = (start, end) =>
    drawStroke(createEmptyTileMap(7, 5), { tool: 'ellipse' }, start, end).terrain;
  expect(drawEllipse([-1, -2], [8, 5])).toEqual(drawEllipse([0, 0], [6, 4]));
  expect(drawEllipse([-3, 0], [-1, 4]).join('')).not.toContain('#');
});

it('draws a symmetric ellipse that touches each side of its box', () => {
  const property = fc.property(
    positionArbitrary,
    fc.constantFrom('ellipse', 'filledEllipse'),
    ([column, row], tool) => {
      const { terrain } = drawStroke(
        createEmptyTileMap(column + 1, row + 1),
        { tool },
        [0, 0],
        [column, row],
      );
      expect([...terrain].reverse()).toEqual(terrain);
      expect(terrain.map((line) => [...line].reverse().join(''))).toEqual(terrain);
      expect(terrain[0]).toContain('#');
      expect(terrain.map((line) => line[0])).toContain('#');
    },
  );
  fc.assert(property, EDIT_PROPERTY_OPTIONS);
});

it('replaces every cell of one kind and no other', () => {
  const property = fc.property(createGridArbitrary(), (grid) => {
    const { terrain } = grid.layers;
    const replaced = getGrid(drawStroke(setGrid(EMPTY_MAP, grid), { tool: 'replace', symbol: 'B' }, [0, 0]));
    expect(replaced.layers).toEqual({ ...grid.layers, terrain: terrain.replaceAll(terrain[0], 'B') });
  });
  fc.assert(property, EDIT_PROPERTY_OPTIONS);
});

it('replaces the empty cells of an attached layer only over one kind of parent', () => {
  const brush = { tool: 'replace', layerId: 'prizes', symbol: 'o' };
  expect(drawStroke(createTileMap(['#B.#']), brush, [0, 0]).prizes).toEqual(['o..o']);
});

it('mirrors a symbol that has a direction', () => {
  const arrowLayers = [{ id: 'terrain', symbols: ['<', '>'], symbolMaps: { leftRight: { '<': '>' } } }];
  const brush = { tool: 'brush', layerId: 'terrain', symbol: '<', mirrorAxes: ['leftRight'] };
  const stroke = beginStroke(getGrid(createEmptyTileMap(5, 1)), arrowLayers, brush, { column: 0, row: 0 });
  expect(extendStroke(stroke, { column: 2, row: 0 }).after.layers.terrain).toBe('<<<>>');
});
