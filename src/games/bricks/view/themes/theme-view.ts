import { Atlas } from '../../../../platform/graphics/atlas';
import type { CanvasGroup } from '../../../../platform/graphics/canvas-lifecycle';
import type { Context2D } from '../../../../platform/graphics/drawing';
import type { RenderSurface } from '../../../../platform/graphics/render-surface';
import type { Frame } from '../../../types';
import { getCellTop, type BrickLevel } from '../../levels/level';
import { getThemeId } from '../../levels/theme-ids';
import type { State } from '../../rules/state';
import { getWorldAssets } from '../../asset-loader';
import { AmbientLife } from './ambient-life';
import { BRICKYARD_THEME } from './brickyard';
import { createPaddleSprites, type PaddleSprites } from './paddle-art';
import { drawBackdropLayer, drawWalls } from './scenery';
import type { Theme } from './theme';

/** Returns the theme of `level`, or the brickyard if the world assets are not loaded. */
export function getTheme(level: BrickLevel): Theme {
  return getWorldAssets()?.THEME_TABLE[getThemeId(level)] ?? BRICKYARD_THEME;
}

/** Returns the y of the bottom of the lowest brick of `level`. */
function getBricksBottom(level: BrickLevel): number {
  const rows = Math.floor(level.bricks.search(/[^.]\.*$/) / level.columns) + 1;
  return getCellTop(level, rows);
}

/** Owns the pixels that depend on the theme: the backdrop, its animated sprites and the paddle. */
export class ThemeView {
  readonly backdropCanvas: OffscreenCanvas;
  /** The theme of the last complete backdrop. It and the sprites are defined after the first `update`. */
  theme!: Theme;
  paddleSprites!: PaddleSprites;
  private ambientLife!: AmbientLife;
  private readonly spriteCanvases: CanvasGroup;
  private level?: BrickLevel;
  private levelNumber = 0;
  private nextLayerIndex = 0;
  private isComplete = false;
  private bricksBottom = 0;
  private timeMs = 0;

  constructor(private readonly surface: RenderSurface) {
    const { scale } = surface.staticLayer;
    this.backdropCanvas = surface.canvases.createCanvas(
      Math.ceil(surface.width * scale),
      Math.ceil(surface.height * scale),
    );
    this.spriteCanvases = surface.canvases.createChildGroup();
  }

  /**
   * Returns true if the backdrop is that of the current level. After a level change during play, each call draws
   * one layer, so that no frame is long.
   */
  update(state: Readonly<State>, frame: Readonly<Frame>): boolean {
    if (state.level !== this.level || state.levelNumber !== this.levelNumber) {
      this.level = state.level;
      this.levelNumber = state.levelNumber;
      this.nextLayerIndex = 0;
      this.isComplete = false;
    }
    while (!this.isComplete) {
      this.drawNextLayer(state);
      if (this.theme && frame.elapsedMs) break;
    }
    return this.isComplete;
  }

  /** `elapsedMs` is 0 under reduced motion, which holds the sprites still. */
  drawAmbientLife(elapsedMs: number): void {
    this.timeMs += elapsedMs;
    this.ambientLife.draw(this.surface.dynamicLayer, this.timeMs, this.bricksBottom);
  }

  private drawNextLayer({ level, levelNumber }: Readonly<State>): void {
    const { scale } = this.surface.staticLayer;
    const theme = getTheme(level);
    const context = this.backdropCanvas.getContext('2d') as Context2D;
    context.setTransform(scale, 0, 0, scale, 0, 0);
    if (this.nextLayerIndex < theme.backdropLayers.length) {
      drawBackdropLayer(context, theme, this.nextLayerIndex++, { levelNumber, hasBoss: Boolean(level.boss) });
      // A canvas defers rasterization until it is read. Reading one pixel spreads that cost too.
      this.surface.staticLayer.getContext().drawImage(this.backdropCanvas, 0, 0, 1, 1, 0, 0, 1, 1);
      return;
    }
    drawWalls(context, theme);
    if (theme !== this.theme) {
      this.spriteCanvases.releaseCanvases();
      const atlas = new Atlas(scale, this.spriteCanvases);
      this.paddleSprites = createPaddleSprites(atlas, theme.paddle);
      this.ambientLife = new AmbientLife(atlas, theme.ambientSprites);
    }
    this.theme = theme;
    this.bricksBottom = getBricksBottom(level);
    this.isComplete = true;
  }
}
