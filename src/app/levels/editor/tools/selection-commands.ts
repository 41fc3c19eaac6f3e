import { msg, str } from '@lit/localize';
import type { LevelEditor } from '../../../../games/types';
import { selectAll } from '../../../../levels/editing/selection';
import {
  addGridMargin,
  getSelectableGrid,
  pasteContent,
  transformSelection,
  type SelectionEdit,
} from '../../../../levels/editing/selection-edits';
import type { CellPosition, GridTransform, TileGrid } from '../../../../levels/editing/tile-grid';
import type { LevelType } from '../../../../levels/level-type';
import { isBlankLevel } from '../../../../levels/new-level';
import { readClipboard, saveStamp, writeClipboard } from '../../../../storage/stamps';
import { showToast } from '../../../../ui/components/toast';
import { getNavigationSignal } from '../../../../ui/router';
import { reportResult } from '../../../report-result';
import { recordGridGrowth } from '../../grid-inheritance';
import type { SelectionModel } from './selection-model';

export interface SelectionCommandHost {
  readonly levelType: LevelType;
  readonly editor: LevelEditor;
  readonly selectionModel: SelectionModel;
  /** Returns the cell at the center of the canvas, or undefined if the canvas shows the whole grid. */
  findViewCenter(): CellPosition | undefined;
  /** Moves the focus to the canvas, if the player is using a keyboard. */
  focusGrid(): void;
  activateSelectTool(): void;
  /** Shows `text` over the canvas until the next stroke. With `requiresSelection`, only while there is a selection. */
  showHint(text: string, options?: { requiresSelection: boolean }): void;
}

export function getSizeLimitMessage({ maxGridSize: { columns, rows } }: LevelType): string {
  return msg(str`It does not fit in the largest grid, ${columns}×${rows}.`);
}

/** What the selection's buttons and shortcuts do. A command that needs a selection does nothing without one. */
export class SelectionCommands {
  constructor(private readonly host: SelectionCommandHost) {}

  selectAll(): void {
    const { levelType, editor, selectionModel } = this.host;
    this.host.activateSelectTool();
    selectionModel.setSelection(selectAll(getSelectableGrid(levelType, editor.level)));
  }

  copySelection(): void {
    const { selection } = this.host.selectionModel;
    if (!selection) return;
    void writeClipboard(this.host.levelType, selection.content);
    this.host.showHint(msg('Copied. Paste it into any level.'));
  }

  cutSelection(): void {
    this.copySelection();
    this.host.selectionModel.deleteCells();
  }

  async pasteClipboard(): Promise<void> {
    const navigationSignal = getNavigationSignal();
    const content = await readClipboard(this.host.levelType);
    if (navigationSignal.aborted) return;
    if (content) this.pasteContent(content);
    else this.host.showHint(msg('Nothing to paste. Select and copy something first.'));
  }

  /** A blank level also gets `defaultTitle`, in the same undo step. */
  pasteContent(content: TileGrid, defaultTitle = ''): void {
    const { host } = this;
    const { level } = host.editor;
    const title = isBlankLevel(host.levelType, level) ? defaultTitle : level.title;
    const edit = pasteContent(host.levelType, { ...level, title }, content, host.findViewCenter());
    host.activateSelectTool();
    host.showHint(msg('Drag to move it.'), { requiresSelection: true });
    this.applyEdit(edit);
    host.focusGrid();
  }

  transformSelection(transform: GridTransform): void {
    const { levelType, editor, selectionModel } = this.host;
    const { selection } = selectionModel;
    if (selection) this.applyEdit(transformSelection(levelType, editor.level, selection, transform));
  }

  growGrid(): void {
    const { levelType, editor, selectionModel } = this.host;
    const { selection } = selectionModel;
    if (selection)
      this.applyEdit(addGridMargin(levelType, editor.level, selection), { isGrowthRequested: true });
  }

  async saveStamp(): Promise<void> {
    const { selection } = this.host.selectionModel;
    if (!selection) return;
    const result = await saveStamp(this.host.levelType, { grid: selection.content, savedAt: Date.now() });
    const text = msg('Added to Stamps.');
    if (result === 'stored') this.host.showHint(text);
    else reportResult({ result }, text);
  }

  /** An undefined `edit` exceeds the level type's `maxGridSize`. */
  private applyEdit(edit: SelectionEdit | undefined, { isGrowthRequested = false } = {}): void {
    const { levelType, editor, selectionModel } = this.host;
    if (!edit) return showToast(getSizeLimitMessage(levelType));
    const previousLevel = editor.level;
    const previous = levelType.getGrid(previousLevel);
    selectionModel.applyEdit(edit);
    const { columns, rows } = levelType.getGrid(editor.level);
    if (columns === previous.columns && rows === previous.rows) return;
    if (!isGrowthRequested) recordGridGrowth(levelType, previousLevel, editor.level);
    this.host.showHint(`${msg(str`The grid grew to ${columns}×${rows}.`)} ${msg('Drag to move it.')}`, {
      requiresSelection: true,
    });
  }
}
