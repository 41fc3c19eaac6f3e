import type { CellLayout, GridGeometry } from '../../../../games/types';
import type { Rect } from '../../../../platform/graphics/rect';

function isShallowEqual<Value extends object>(a: Value, b: Value): boolean {
  return (Object.keys(a) as (keyof Value)[]).every((key) => a[key] === b[key]);
}

export function isSameCellLayout(a: GridGeometry, b: GridGeometry): boolean {
  return isShallowEqual(a.cellLayout, b.cellLayout);
}

export function isSameGeometry(a: GridGeometry, b: GridGeometry): boolean {
  return (Object.keys(a) as (keyof GridGeometry)[]).every((key) => isShallowEqual(a[key], b[key]));
}

/** Returns the bounds of all cells, in field units. */
export function getGridRect(layout: CellLayout): Rect {
  const { columns, rows, offsetX, offsetY, cellWidth, cellHeight, gapX, gapY } = layout;
  return {
    x: offsetX,
    y: offsetY,
    width: columns * (cellWidth + gapX) - gapX,
    height: rows * (cellHeight + gapY) - gapY,
  };
}
