import { describe, expect, it } from 'vitest';
import {
  applyCameraMove,
  getCellPositionAtPoint,
  getCellRect,
  getDefaultCamera,
  getScrollingAxes,
  isCameraZoomed,
  listVisibleCells,
} from '../../../../../../src/app/levels/editor/canvas/camera';
import {
  createEmptyTileMap,
  FOCUS_COLUMN_COUNT,
  getTileMapGeometry,
  TILE_SIZE,
} from '../../../../../support/tile-map-level';

const MARGIN_PX = 8;
const ROW_COUNT = 14;
const availableSize = { width: 352, height: 300 };
const CENTER = { x: availableSize.width / 2, y: availableSize.height / 2 };

const createFrame = (columns) => ({
  geometry: getTileMapGeometry(createEmptyTileMap(columns, ROW_COUNT)),
  availableSize,
  showsGridArea: false,
});
const panCamera = (camera, frame, dx) =>
  applyCameraMove(camera, frame, { from: CENTER, to: { ...CENTER, x: CENTER.x + dx }, factor: 1 });
const zoomCamera = (camera, frame, factor) =>
  applyCameraMove(camera, frame, { from: CENTER, to: CENTER, factor });

describe('on a map that is wider than its focus area', () => {
  const columnCount = 400;
  const frame = createFrame(columnCount);
  const { cellLayout } = frame.geometry;
  const initialCamera = getDefaultCamera(frame);

  it('shows the focus area and scrolls horizontally', () => {
    expect(initialCamera.x).toBeCloseTo(MARGIN_PX);
    expect(initialCamera.scale * FOCUS_COLUMN_COUNT * TILE_SIZE).toBeCloseTo(
      availableSize.width - 2 * MARGIN_PX,
    );
    expect(getScrollingAxes(frame)).toEqual({ x: true, y: false });
  });

  it('pans to the last column and no further', () => {
    const camera = panCamera(initialCamera, frame, -1e6);
    const { x, width } = getCellRect(camera, cellLayout, { column: columnCount - 1, row: 0 });
    expect(x + width).toBeCloseTo(availableSize.width - MARGIN_PX);
    expect(isCameraZoomed(camera, frame)).toBe(false);
  });

  it('keeps the scroll position when the zoom is reset', () => {
    const scrolled = panCamera(initialCamera, frame, -1000);
    const zoomed = zoomCamera(scrolled, frame, 3);
    expect(isCameraZoomed(zoomed, frame)).toBe(true);
    expect(getDefaultCamera(frame, zoomed)).toEqual({
      x: expect.closeTo(scrolled.x),
      y: expect.closeTo(initialCamera.y),
      scale: initialCamera.scale,
    });
  });

  it('lists exactly the cells that intersect the canvas', () => {
    const camera = zoomCamera(panCamera(initialCamera, frame, -1000), frame, 2);
    const expectedCells = [...Array(columnCount * ROW_COUNT).keys()].filter((cell) => {
      const { x, y, width, height } = getCellRect(camera, cellLayout, {
        column: cell % columnCount,
        row: Math.floor(cell / columnCount),
      });
      return x + width > 0 && x < availableSize.width && y + height > 0 && y < availableSize.height;
    });
    expect(expectedCells).not.toEqual([]);
    expect(listVisibleCells(camera, cellLayout, availableSize)).toEqual(expectedCells);
  });

  it('shows the whole grid area on request', () => {
    const { scale } = getDefaultCamera({ ...frame, showsGridArea: true });
    expect(scale * columnCount * TILE_SIZE).toBeCloseTo(availableSize.width - 2 * MARGIN_PX);
  });
});

describe('on a map that fits its focus area', () => {
  const frame = createFrame(FOCUS_COLUMN_COUNT);
  const initialCamera = getDefaultCamera(frame);

  it('returns to the initial camera when the zoom is reset', () => {
    expect(getScrollingAxes(frame)).toEqual({ x: false, y: false });
    expect(getDefaultCamera(frame, panCamera(zoomCamera(initialCamera, frame, 3), frame, 100))).toEqual(
      initialCamera,
    );
  });

  it('does not zoom out below the default scale', () => {
    expect(zoomCamera(initialCamera, frame, 0.1).scale).toBe(initialCamera.scale);
  });
});

it('assigns each half of a gap to the adjacent cell', () => {
  const camera = { x: 10, y: 20, scale: 2 };
  const layout = {
    columns: 3,
    rows: 3,
    offsetX: 5,
    offsetY: 7,
    cellWidth: 30,
    cellHeight: 20,
    gapX: 4,
    gapY: 6,
  };
  const { x, y } = getCellRect(camera, layout, { column: 1, row: 2 });
  const gapCenter = { x: x - (layout.gapX / 2) * camera.scale, y: y - (layout.gapY / 2) * camera.scale };
  expect(getCellPositionAtPoint(camera, layout, { x: gapCenter.x + 1, y: gapCenter.y + 1 })).toEqual({
    column: 1,
    row: 2,
  });
  expect(getCellPositionAtPoint(camera, layout, { x: gapCenter.x - 1, y: gapCenter.y - 1 })).toEqual({
    column: 0,
    row: 1,
  });
});
