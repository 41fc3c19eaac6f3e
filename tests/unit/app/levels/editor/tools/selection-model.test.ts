import { expect, it } from 'vitest';
import { SelectionModel } from '../../../../../../src/app/levels/editor/tools/selection-model';
import { createHistory, pushHistory, undo } from '../../../../../../src/levels/editing/history';
import { beginStroke, extendStroke } from '../../../../../../src/levels/editing/strokes';
import { createTileMap, tileMapLevelType } from '../../../../../support/tile-map-level';

const { layers, getGrid } = tileMapLevelType;

/** Opens a level of one row, in an editor that also sets the author at each edit. */
function createFixture(row) {
  const editor = {
    history: createHistory(createTileMap([row])),
    isLocked: false,
    get level() {
      return this.history.present;
    },
    edit(level, coalesceKey) {
      if (!this.isLocked) this.history = pushHistory(this.history, { ...level, author: 'Ada' }, coalesceKey);
    },
  };
  const model = new SelectionModel(tileMapLevelType, editor, () => {});
  const drawStroke = (columns, draggedSelection = undefined) => {
    const [first, ...rest] = columns.map((column) => ({ column, row: 0 }));
    const brush = { tool: 'select', layerId: 'terrain', symbol: '#', mirrorAxes: [] };
    model.finishStroke(
      rest.reduce(extendStroke, beginStroke(getGrid(editor.level), layers, brush, first, draggedSelection)),
    );
  };
  return { editor, model, drawStroke, getRow: () => editor.level.terrain[0] };
}

it('makes each drag one undo step, and uncovers the cells that the selection leaves', () => {
  const { editor, model, drawStroke, getRow } = createFixture('B.#..');
  drawStroke([0, 1]);
  drawStroke([0, 1, 2], model.selection);
  expect(getRow()).toBe('..B..');
  drawStroke([2, 9], model.selection);
  expect(getRow()).toBe('..#.B');
  expect(editor.history.past).toHaveLength(2);

  editor.history = undo(editor.history);
  model.deleteCells();
  expect(getRow()).toBe('..#..');
  expect(model.selection).toBeUndefined();
});

it('merges consecutive key moves into one undo step', () => {
  const { editor, model, drawStroke, getRow } = createFixture('#...');
  drawStroke([0]);
  model.moveBy(1, 0);
  model.moveBy(1, 0);
  expect(getRow()).toBe('..#.');
  expect(editor.history.past).toHaveLength(1);
});

it('selects like cells on a tap, the whole shape on a second, and nothing on an empty cell', () => {
  const { model, drawStroke } = createFixture('##B.#');
  const selectedCells = [0, 0, 3].map((column) => {
    drawStroke([column], model.selection);
    return model.selection?.content.layers.terrain;
  });
  expect(selectedCells).toEqual(['##', '##B', undefined]);
});

it('keeps the selection in place when the editor rejects a move, and ends it at another edit', () => {
  const { editor, model, drawStroke } = createFixture('#..');
  drawStroke([0]);
  editor.isLocked = true;
  model.moveBy(1, 0);
  expect(model.selection.position.column).toBe(0);
  editor.isLocked = false;
  editor.edit(createTileMap(['B']));
  expect(model.selection).toBeUndefined();
});
