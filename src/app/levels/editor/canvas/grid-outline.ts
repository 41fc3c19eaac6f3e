import type { CellLayout } from '../../../../games/types';
import type { GridSelection } from '../../../../levels/editing/selection';
import { findMovedSelection, type Stroke } from '../../../../levels/editing/strokes';
import {
  findCellIndex,
  getBoundingRect,
  isCellEmpty,
  type CellPosition,
  type CellRect,
  type GridSize,
  type TileGrid,
} from '../../../../levels/editing/tile-grid';
import { getCellRect, type Camera } from './camera';

/** SVG path data in cell units, relative to the top left corner of the cell at `position`. */
export interface Outline {
  readonly path: string;
  readonly position: CellPosition;
}

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const ORIGIN: CellPosition = { column: 0, row: 0 };

/** By content, which stays the same object while a selection is dragged. */
const contentPaths = new WeakMap<TileGrid, string>();

function getRectPath({ column, row, columns, rows }: CellRect): string {
  return `M${column} ${row}h${columns}v${rows}h${-columns}z`;
}

/** Returns the edges between occupied and empty cells. */
function computeContentPath(content: TileGrid): string {
  const isOccupied = (column: number, row: number): boolean => {
    const cell = findCellIndex(content, { column, row });
    return cell !== undefined && !isCellEmpty(content, cell);
  };
  let path = '';
  for (let row = 0; row <= content.rows; row++) {
    for (let column = 0; column <= content.columns; column++) {
      if (isOccupied(column, row) !== isOccupied(column, row - 1)) path += `M${column} ${row}h1`;
      if (isOccupied(column, row) !== isOccupied(column - 1, row)) path += `M${column} ${row}v1`;
    }
  }
  return path;
}

/** Returns the outline of the box that `stroke` is selecting, or else that of the selection. */
export function findSelectionOutline(selection?: GridSelection, stroke?: Stroke): Outline | undefined {
  if (stroke?.brush.tool === 'select' && !stroke.draggedSelection)
    return {
      path: getRectPath(getBoundingRect([stroke.startPosition, stroke.lastPosition])),
      position: ORIGIN,
    };
  const shown = (stroke && findMovedSelection(stroke)) ?? selection;
  if (!shown) return undefined;
  const path = contentPaths.get(shown.content) ?? computeContentPath(shown.content);
  contentPaths.set(shown.content, path);
  return { path, position: shown.position };
}

/** Returns the outline of the row and the column of a cell. */
export function getLinesOutline({ columns, rows }: GridSize, { column, row }: CellPosition): Outline {
  const path =
    getRectPath({ column: 0, row, columns, rows: 1 }) + getRectPath({ column, row: 0, columns: 1, rows });
  return { path, position: ORIGIN };
}

/** Shows an outline over the canvas. It is two paths, a dark one under a light one, so that it shows on any cell. */
export class OutlineOverlay {
  readonly element = document.createElementNS(SVG_NAMESPACE, 'svg');
  private path = '';

  constructor() {
    this.element.ariaHidden = 'true';
    this.element.append(...[0, 1].map(() => document.createElementNS(SVG_NAMESPACE, 'path')));
  }

  showOutline(outline: Outline | undefined, camera: Camera, layout: CellLayout): void {
    if (!outline && !this.path) return;
    const { path = '', position = ORIGIN } = outline ?? {};
    const { x, y, width, height } = getCellRect(camera, layout, position);
    const [gapX, gapY] = [layout.gapX * camera.scale, layout.gapY * camera.scale];
    for (const child of this.element.children) {
      if (path !== this.path) child.setAttribute('d', path);
      child.setAttribute(
        'transform',
        `matrix(${width + gapX} 0 0 ${height + gapY} ${x - gapX / 2} ${y - gapY / 2})`,
      );
    }
    this.path = path;
  }
}
