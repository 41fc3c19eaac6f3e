import type { EditorPlugin, GridContent, GridGeometry } from '../../../../games/types';
import { getCellPosition, type MirrorAxis } from '../../../../levels/editing/tile-grid';
import { isSameLevel, type Level } from '../../../../levels/level';
import { strokePath, getPixelRatio, type Context2D } from '../../../../platform/graphics/drawing';
import { palette } from '../../../../platform/graphics/palette';
import type { Size } from '../../../../platform/graphics/render-surface';
import { getCellRect, listVisibleCells, type Camera } from './camera';
import { CellSpriteCache } from './cell-sprite-cache';
import { getGridRect, isSameGeometry } from './grid-geometry';

interface GridRenderState extends GridContent {
  geometry: GridGeometry;
  camera: Camera;
  mirrorAxes: readonly MirrorAxis[];
  /** A camera gesture is in progress, so cached sprites are scaled and not redrawn. */
  isZooming: boolean;
}

/** In field units. */
const MIRROR_AXIS_STYLE = { lineWidth: 2.5, lineDash: [6, 10] };

function drawMirrorAxes(context: Context2D, { geometry, mirrorAxes }: GridRenderState): void {
  const [grid, area] = [getGridRect(geometry.cellLayout), geometry.gridArea];
  const axisPaths = {
    leftRight: `M${grid.x + grid.width / 2} ${area.y}v${area.height}`,
    upDown: `M${area.x} ${grid.y + grid.height / 2}h${area.width}`,
  };
  context.setLineDash(MIRROR_AXIS_STYLE.lineDash);
  for (const axis of mirrorAxes)
    strokePath(context, palette.kiln, MIRROR_AXIS_STYLE.lineWidth, axisPaths[axis]);
}

function clearCanvas(context: Context2D): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Draws a level on two stacked canvases. While the camera is still, only cells whose key changed are redrawn. */
export class GridRenderer {
  private size: Size = { width: 0, height: 0 };
  private renderedState?: GridRenderState;
  /** By cell index: the key of each cell on the canvas. */
  private readonly renderedKeys = new Map<number, string>();
  private readonly spriteCache: CellSpriteCache;
  private readonly backgroundContext: Context2D;
  private readonly cellContext: Context2D;

  constructor(
    private readonly plugin: EditorPlugin,
    backgroundCanvas: HTMLCanvasElement,
    cellCanvas: HTMLCanvasElement,
  ) {
    this.spriteCache = new CellSpriteCache(plugin);
    this.backgroundContext = backgroundCanvas.getContext('2d') as Context2D;
    this.cellContext = cellCanvas.getContext('2d') as Context2D;
  }

  /** `size` is in CSS pixels. Also discards all cached pixels, so that the next `render` redraws everything. */
  resize(size: Size): void {
    this.size = size;
    for (const { canvas } of [this.backgroundContext, this.cellContext]) {
      canvas.width = Math.round(size.width * getPixelRatio());
      canvas.height = Math.round(size.height * getPixelRatio());
    }
    this.renderedState = undefined;
    this.spriteCache.releaseSprites();
  }

  releaseCanvases(): void {
    this.resize({ width: 0, height: 0 });
  }

  render(state: GridRenderState): void {
    const previous = this.renderedState;
    this.renderedState = state;
    const hasViewChanged =
      previous?.camera !== state.camera ||
      previous.isZooming !== state.isZooming ||
      !isSameGeometry(previous.geometry, state.geometry);
    if (
      hasViewChanged ||
      previous.mirrorAxes !== state.mirrorAxes ||
      !this.isSameExceptCells(previous.level, state.level)
    )
      this.drawBackground(state);
    if (hasViewChanged) {
      clearCanvas(this.cellContext);
      this.renderedKeys.clear();
    }
    this.drawChangedCells(state);
  }

  private isSameExceptCells(a: Level, b: Level): boolean {
    const { levelType } = this.plugin;
    return a === b || isSameLevel(levelType.setGrid(a, levelType.getGrid(b)), b);
  }

  private drawBackground(state: GridRenderState): void {
    const context = this.backgroundContext;
    const { x, y, scale } = state.camera;
    clearCanvas(context);
    context.save();
    context.scale(getPixelRatio(), getPixelRatio());
    context.transform(scale, 0, 0, scale, x, y);
    this.plugin.drawBackground(context, state.level);
    drawMirrorAxes(context, state);
    context.restore();
  }

  private drawChangedCells(state: GridRenderState): void {
    const { camera } = state;
    const { cellLayout } = state.geometry;
    const pixelRatio = getPixelRatio();
    // Rounded down, so that cells do not overlap and each can be cleared separately.
    const width = Math.floor(cellLayout.cellWidth * camera.scale * pixelRatio);
    const height = Math.floor(cellLayout.cellHeight * camera.scale * pixelRatio);
    if (!state.isZooming) this.spriteCache.setSize(width, height);

    for (const cellIndex of listVisibleCells(camera, cellLayout, this.size)) {
      const key = this.plugin.getCellKey(state, cellIndex);
      const renderedKey = this.renderedKeys.get(cellIndex);
      if (key === renderedKey) continue;
      this.renderedKeys.set(cellIndex, key);
      const { x, y } = getCellRect(camera, cellLayout, getCellPosition(cellLayout, cellIndex));
      const [left, top] = [Math.floor(x * pixelRatio), Math.floor(y * pixelRatio)];
      if (renderedKey !== undefined) this.cellContext.clearRect(left, top, width, height);
      this.cellContext.drawImage(this.spriteCache.getSprite(state, cellIndex), left, top, width, height);
    }
  }
}
