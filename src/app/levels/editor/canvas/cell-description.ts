import { msg, str } from '@lit/localize';
import type { EditorPlugin, GridContent } from '../../../../games/types';
import type { GridSelection } from '../../../../levels/editing/selection';
import type { CellPosition } from '../../../../levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../../levels/level';

function describePosition(position: CellPosition): string {
  const [row, column] = [position.row + 1, position.column + 1];
  return msg(str`Row ${row}, column ${column}`);
}

/** Returns the screen reader text for a selection: its size and its top left corner. */
export function describeSelection({ content: { columns, rows }, position }: GridSelection): string {
  return `${msg(str`Selected: ${columns}×${rows}`)}. ${describePosition(position)}`;
}

/** Returns the screen reader text for a cell: its position, its symbol in each layer, and its mark. */
export function describeCell(
  plugin: EditorPlugin,
  { grid, marks }: Pick<GridContent, 'grid' | 'marks'>,
  position: CellPosition,
): string {
  const cellIndex = position.row * grid.columns + position.column;
  const symbolNames = plugin.levelType.layers.map(({ id }, layerIndex) => {
    const symbol = grid.layers[id][cellIndex];
    if (symbol !== EMPTY_CELL) return plugin.palettes[id].getEntries()[symbol].name;
    return layerIndex === 0 ? msg('Empty') : undefined;
  });
  const markDescription = marks && plugin.describeMark(marks[cellIndex]);
  return [describePosition(position), ...symbolNames, markDescription].filter(Boolean).join('. ');
}
