import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { GridRenderer } from '../../../../../../src/app/levels/editor/canvas/grid-renderer';
import { createEmptyTileMap, TILE_SIZE, tileMapPlugin } from '../../../../../support/tile-map-level';

const VISIBLE_SIZE = { columns: 10, rows: 3 };
const CAMERA = { x: 0, y: 0, scale: 1 };
const MIRROR_AXES = [];
const LEVEL = createEmptyTileMap(400, VISIBLE_SIZE.rows);

let canvases: FakeCanvas[];

class FakeCanvas {
  readonly context = {
    canvas: this,
    ...Object.fromEntries(
      ['clearRect', 'drawImage', 'save', 'restore', 'scale', 'transform', 'setLineDash'].map((name) => [
        name,
        vi.fn(),
      ]),
    ),
  };

  constructor(
    public width = 0,
    public height = 0,
  ) {
    canvases.push(this);
  }

  getContext() {
    return this.context;
  }
}

function createRenderer() {
  const plugin = { ...tileMapPlugin, drawBackground: vi.fn(), drawCell: vi.fn() };
  const [backgroundCanvas, cellCanvas] = [new FakeCanvas(), new FakeCanvas()];
  const renderer = new GridRenderer(plugin, backgroundCanvas, cellCanvas);
  renderer.resize({ width: VISIBLE_SIZE.columns * TILE_SIZE - 1, height: VISIBLE_SIZE.rows * TILE_SIZE });
  /** Returns the positions of the cells that were drawn. */
  const renderLevel = (level, camera = CAMERA) => {
    const { drawImage } = cellCanvas.context;
    drawImage.mockClear();
    const [grid, geometry] = [plugin.levelType.getGrid(level), plugin.getGeometry(level)];
    renderer.render({
      level,
      grid,
      geometry,
      camera,
      marks: '',
      layerId: 'terrain',
      mirrorAxes: MIRROR_AXES,
      isZooming: false,
    });
    return drawImage.mock.calls.map(([, x, y]) => ({ column: x / TILE_SIZE, row: y / TILE_SIZE }));
  };
  return { plugin, renderer, renderLevel };
}

const addGroundAtOrigin = (level) => ({
  ...level,
  terrain: level.terrain.with(0, `#${level.terrain[0].slice(1)}`),
});
const listAllocatedCanvases = () => canvases.filter(({ width, height }) => width && height);

beforeEach(() => {
  canvases = [];
  vi.stubGlobal('OffscreenCanvas', FakeCanvas);
  vi.stubGlobal('devicePixelRatio', 1);
});
afterEach(() => void vi.unstubAllGlobals());

it('draws only the visible cells, from one sprite for each key', () => {
  const { plugin, renderLevel } = createRenderer();
  expect(renderLevel(LEVEL)).toHaveLength(VISIBLE_SIZE.columns * VISIBLE_SIZE.rows);
  expect(plugin.drawCell).toHaveBeenCalledOnce();
});

it('redraws an edited cell and the adjacent cell whose key depends on it', () => {
  const { renderLevel } = createRenderer();
  renderLevel(LEVEL);
  expect(renderLevel(addGroundAtOrigin(LEVEL))).toEqual([
    { column: 0, row: 0 },
    { column: 0, row: 1 },
  ]);
});

it('redraws the background when a field other than the cells changes', () => {
  const { plugin, renderLevel } = createRenderer();
  renderLevel(LEVEL);
  plugin.drawBackground.mockClear();
  renderLevel(addGroundAtOrigin(LEVEL));
  expect(plugin.drawBackground).not.toHaveBeenCalled();
  renderLevel({ ...LEVEL, sky: 'night' });
  expect(plugin.drawBackground).toHaveBeenCalledOnce();
});

it('releases the sprites of the previous scale, and finally every canvas', () => {
  const { renderer, renderLevel } = createRenderer();
  renderLevel(LEVEL);
  const initialCount = listAllocatedCanvases().length;
  renderLevel(LEVEL, { ...CAMERA, scale: 2 });
  expect(listAllocatedCanvases()).toHaveLength(initialCount);
  renderer.releaseCanvases();
  expect(listAllocatedCanvases()).toEqual([]);
});
