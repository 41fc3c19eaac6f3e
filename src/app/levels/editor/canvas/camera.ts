// The transform between field units and the canvas's CSS pixels.
import { clamp } from '../../../../core/math/scalar';
import type { CellLayout, GridGeometry } from '../../../../games/types';
import type { CellPosition } from '../../../../levels/editing/tile-grid';
import type { Point, Rect } from '../../../../platform/graphics/rect';
import type { Size } from '../../../../platform/graphics/render-surface';
import { getGridRect } from './grid-geometry';

/** `x` and `y` are the field's origin in CSS pixels. `scale` is CSS pixels per field unit. */
export interface Camera extends Point {
  scale: number;
}

/** Multiplies the scale by `factor`, and moves the field point under `from` to `to`. In CSS pixels. */
export interface CameraMove {
  from: Point;
  to: Point;
  factor: number;
}

/** What a camera shows, and in how many CSS pixels. */
export interface CameraFrame {
  geometry: GridGeometry;
  availableSize: Size;
  /** The default camera shows `geometry.gridArea` in place of `geometry.focusArea`. */
  showsGridArea: boolean;
}

const MARGIN_PX = 8;
const MAX_SCALE = 5;
/** Keeps the cells of a tiny grid in proportion to the field, and leaves room to zoom in. */
const MAX_DEFAULT_SCALE = 2;
/** The default camera shows the whole field if that gives at least this scale. */
const MIN_FULL_FIELD_SCALE = 0.75;
/** While zoomed, the field's top edge can be panned this far down, below the Zoom out button. */
const ZOOMED_TOP_MARGIN_PX = 60;
/** A scale within this factor of the default is not a zoom: the pointer distance varies during a two-finger pan. */
const MIN_ZOOM_FACTOR = 1.02;

function getFramedArea({ geometry, showsGridArea }: CameraFrame): Rect {
  return showsGridArea ? geometry.gridArea : geometry.focusArea;
}

function getDefaultScale(frame: CameraFrame): number {
  const getScaleToFit = ({ width, height }: Size): number =>
    Math.min(
      (frame.availableSize.width - 2 * MARGIN_PX) / width,
      (frame.availableSize.height - 2 * MARGIN_PX) / height,
    );
  const fieldScale = getScaleToFit(frame.geometry.fieldSize);
  if (fieldScale >= MIN_FULL_FIELD_SCALE) return fieldScale;
  return Math.min(getScaleToFit(getFramedArea(frame)), MAX_DEFAULT_SCALE);
}

/** On each axis, centers a field that fits, and keeps the edges of a larger one within the margins. */
function clampCamera(
  { x, y, scale }: Camera,
  { geometry, availableSize }: CameraFrame,
  topMargin = 0,
): Camera {
  const clampAxis = (position: number, freeSpace: number, startMargin: number): number => {
    const min = Math.min(freeSpace / 2, freeSpace - MARGIN_PX);
    const max = Math.max(freeSpace / 2, MARGIN_PX, startMargin);
    return clamp(position, min, max);
  };
  return {
    scale,
    x: clampAxis(x, availableSize.width - geometry.fieldSize.width * scale, 0),
    y: clampAxis(y, availableSize.height - geometry.fieldSize.height * scale, topMargin),
  };
}

/** Returns, for each axis, whether the cells exceed the framed area, so that the view scrolls without zoom. */
export function getScrollingAxes(frame: CameraFrame): { x: boolean; y: boolean } {
  const [grid, area] = [getGridRect(frame.geometry.cellLayout), getFramedArea(frame)];
  return { x: grid.width > area.width, y: grid.height > area.height };
}

/** Returns the camera without zoom. On a scrolling axis it keeps the center of `previous`. */
export function getDefaultCamera(frame: CameraFrame, previous?: Camera): Camera {
  const area = getFramedArea(frame);
  const scale = getDefaultScale(frame);
  const scrollingAxes = getScrollingAxes(frame);
  const getOrigin = (axis: keyof Point, dimension: keyof Size): number => {
    const viewCenter = frame.availableSize[dimension] / 2;
    const fieldCenter =
      previous && scrollingAxes[axis]
        ? (viewCenter - previous[axis]) / previous.scale
        : area[axis] + area[dimension] / 2;
    return viewCenter - fieldCenter * scale;
  };
  return clampCamera({ scale, x: getOrigin('x', 'width'), y: getOrigin('y', 'height') }, frame);
}

export function isCameraZoomed(camera: Camera, frame: CameraFrame): boolean {
  return camera.scale > getDefaultScale(frame) * MIN_ZOOM_FACTOR;
}

/** The resulting scale lies between the default scale and MAX_SCALE. */
export function applyCameraMove(
  camera: Camera,
  frame: CameraFrame,
  { from, to, factor }: CameraMove,
): Camera {
  const minScale = getDefaultScale(frame);
  const scale = clamp(camera.scale * factor, minScale, MAX_SCALE);
  const scaleRatio = scale / camera.scale;
  const [x, y] = [to.x - (from.x - camera.x) * scaleRatio, to.y - (from.y - camera.y) * scaleRatio];
  return clampCamera({ scale, x, y }, frame, scale > minScale ? ZOOMED_TOP_MARGIN_PX : 0);
}

/** Half of each gap belongs to the cell on either side. The result may lie outside the grid. */
export function getCellPositionAtPoint(
  { x, y, scale }: Camera,
  layout: CellLayout,
  point: Point,
): CellPosition {
  const { offsetX, offsetY, gapX, gapY, cellWidth, cellHeight } = layout;
  return {
    column: Math.floor(((point.x - x) / scale - offsetX + gapX / 2) / (cellWidth + gapX)),
    row: Math.floor(((point.y - y) / scale - offsetY + gapY / 2) / (cellHeight + gapY)),
  };
}

/** Returns the bounds of a cell in CSS pixels. */
export function getCellRect(
  { x, y, scale }: Camera,
  layout: CellLayout,
  { column, row }: CellPosition,
): Rect {
  const { offsetX, offsetY, gapX, gapY, cellWidth, cellHeight } = layout;
  return {
    x: x + (offsetX + column * (cellWidth + gapX)) * scale,
    y: y + (offsetY + row * (cellHeight + gapY)) * scale,
    width: cellWidth * scale,
    height: cellHeight * scale,
  };
}

/** Returns the indexes of the cells that intersect the canvas. */
export function listVisibleCells(camera: Camera, layout: CellLayout, { width, height }: Size): number[] {
  const first = getCellPositionAtPoint(camera, layout, { x: 0, y: 0 });
  const last = getCellPositionAtPoint(camera, layout, { x: width, y: height });
  const cells: number[] = [];
  for (let row = Math.max(first.row, 0); row <= Math.min(last.row, layout.rows - 1); row++) {
    for (
      let column = Math.max(first.column, 0);
      column <= Math.min(last.column, layout.columns - 1);
      column++
    )
      cells.push(row * layout.columns + column);
  }
  return cells;
}
