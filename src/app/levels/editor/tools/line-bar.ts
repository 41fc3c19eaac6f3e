import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { LevelEditor } from '../../../../games/types';
import {
  deleteLine,
  insertLine,
  type EditableLevelType,
  type GridDimension,
} from '../../../../levels/editing/level-edits';
import type { CellPosition } from '../../../../levels/editing/tile-grid';
import type { Level } from '../../../../levels/level';
import { renderTileButton } from '../../../../ui/components/button';

const LINE_ICONS = {
  rows: ['M3 15h18v6H3zM12 3v8M8 7h8', 'M3 3h18v6H3zM12 13v8M8 17h8', 'M3 9h18v6H3zM7 4l10 16M17 4L7 20'],
  columns: ['M15 3h6v18h-6zM3 12h8M7 8v8', 'M3 3h6v18H3zM13 12h8M17 8v8', 'M9 3h6v18H9zM4 7l16 10M20 7L4 17'],
};

/** Renders the buttons that insert and delete rows and columns at `position`. `onMove` keeps it on the same cell. */
export function renderLineBar(
  levelType: EditableLevelType,
  editor: LevelEditor,
  position: CellPosition,
  onMove: (position: CellPosition) => void,
): TemplateResult {
  const renderButtons = (
    dimension: GridDimension,
    axis: keyof CellPosition,
    labels: string[],
  ): TemplateResult => {
    const index = position[axis];
    const count = levelType.getGrid(editor.level)[dimension];
    const isFull = count >= levelType.maxGridSize[dimension];
    const edits: [createLevel: () => Level | undefined, nextIndex: number, disabled: boolean][] = [
      [() => insertLine(levelType, editor.level, dimension, index), index + 1, isFull],
      [() => insertLine(levelType, editor.level, dimension, index + 1), index, isFull],
      [() => deleteLine(levelType, editor.level, dimension, index), index, count === 1],
    ];
    const buttons = edits.map(([createLevel, nextIndex, disabled], buttonIndex) => {
      const applyEdit = (): void => {
        editor.edit(createLevel() ?? editor.level);
        onMove({ ...position, [axis]: nextIndex });
      };
      return renderTileButton(labels[buttonIndex], LINE_ICONS[dimension][buttonIndex], applyEdit, {
        disabled,
        repeatable: true,
      });
    });
    return html`<div class="equal">${buttons}</div>`;
  };
  return html`<div class="commands scrollable">
    ${renderButtons('rows', 'row', [msg('Add row above'), msg('Add row below'), msg('Delete row')])}
    ${renderButtons('columns', 'column', [
      msg('Add column left'),
      msg('Add column right'),
      msg('Delete column'),
    ])}
  </div>`;
}
