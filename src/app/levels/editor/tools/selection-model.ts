import type { LevelEditor } from '../../../../games/types';
import type { EditableLevelType } from '../../../../levels/editing/level-edits';
import {
  getSelectionRect,
  moveSelection,
  selectArea,
  selectBox,
  type GridSelection,
} from '../../../../levels/editing/selection';
import {
  applySelection,
  getSelectableGrid,
  setSelectableGrid,
  type SelectionEdit,
} from '../../../../levels/editing/selection-edits';
import { findMovedSelection, type Stroke } from '../../../../levels/editing/strokes';
import { isNearRect, isSameGrid } from '../../../../levels/editing/tile-grid';
import type { Level } from '../../../../levels/level';

/**
 * The selection in the open level. Every change to the selected cells is an edit at once, so there is nothing to
 * confirm and the draft always holds what is shown.
 */
export class SelectionModel {
  /** By history step, so that Undo and Redo restore the selection, and any other edit ends it. */
  private selections = new WeakMap<Level, GridSelection | undefined>();

  constructor(
    private readonly levelType: EditableLevelType,
    private readonly editor: LevelEditor,
    private readonly onChange: () => void,
  ) {}

  get selection(): GridSelection | undefined {
    return this.selections.get(this.editor.level);
  }

  setSelection(selection: GridSelection | undefined): void {
    this.selections.set(this.editor.level, selection);
    this.onChange();
  }

  /** Also discards the selections of other history steps. */
  clearSelections(): void {
    this.selections = new WeakMap();
  }

  /** Makes `edit` one undo step. The selection stays as it is if the editor rejects the edit. */
  applyEdit({ level, selection }: SelectionEdit, coalesceKey?: unknown): void {
    this.editor.edit(level, coalesceKey);
    // Only the grids are compared, because the editor may change other fields, such as a built-in level's author.
    if (isSameGrid(this.levelType.getGrid(this.editor.level), this.levelType.getGrid(level)))
      this.setSelection(selection);
  }

  /** Consecutive moves of the same content share an undo step. */
  moveBy(columnOffset: number, rowOffset: number): void {
    const { selection } = this;
    if (!selection) return;
    const { column, row } = selection.position;
    const moved = moveSelection(selection, { column: column + columnOffset, row: row + rowOffset });
    this.applyEdit(applySelection(this.levelType, this.editor.level, moved), selection.content);
  }

  deleteCells(): void {
    const { selection, editor } = this;
    if (selection) editor.edit(setSelectableGrid(this.levelType, editor.level, selection.base));
    this.setSelection(undefined);
  }

  /** A drag moves the selection or selects a box. A tap selects like cells, and a second tap their whole shape. */
  finishStroke(stroke: Stroke): void {
    const { startPosition, lastPosition, brush } = stroke;
    const grid = getSelectableGrid(this.levelType, this.editor.level);
    if (stroke.hasMoved) {
      const moved = findMovedSelection(stroke);
      if (moved) this.applyEdit(applySelection(this.levelType, this.editor.level, moved));
      else this.setSelection(selectBox(grid, startPosition, lastPosition));
      return;
    }
    const { selection } = this;
    const isInside = selection && isNearRect(getSelectionRect(selection), lastPosition, 0);
    if (!selection?.isFloating)
      this.setSelection(selectArea(grid, lastPosition, isInside ? undefined : brush.layerId));
    else if (!isInside) this.setSelection(undefined);
  }
}
