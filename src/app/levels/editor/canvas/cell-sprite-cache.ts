import type { EditorPlugin, GridContent } from '../../../../games/types';
import { CanvasGroup } from '../../../../platform/graphics/canvas-lifecycle';
import type { Context2D } from '../../../../platform/graphics/drawing';

/** One sprite for each cell key, all of one size in device pixels, so that drawing a cell is one `drawImage`. */
export class CellSpriteCache {
  width = 1;
  height = 1;
  private readonly sprites = new Map<string, OffscreenCanvas>();
  private readonly canvases = new CanvasGroup();

  constructor(private readonly plugin: EditorPlugin) {}

  /** Rounds the size down, and releases the sprites if it has changed. */
  setSize(width: number, height: number): void {
    const [spriteWidth, spriteHeight] = [width, height].map((length) => Math.max(1, Math.floor(length)));
    if (spriteWidth !== this.width || spriteHeight !== this.height) this.releaseSprites();
    this.width = spriteWidth;
    this.height = spriteHeight;
  }

  /** The sprite is valid until the next call of `setSize` or `releaseSprites`. */
  getSprite(content: GridContent, cellIndex: number): OffscreenCanvas {
    const key = this.plugin.getCellKey(content, cellIndex);
    let sprite = this.sprites.get(key);
    if (!sprite) {
      sprite = this.canvases.createCanvas(this.width, this.height);
      this.plugin.drawCell(sprite.getContext('2d') as Context2D, content, cellIndex);
      this.sprites.set(key, sprite);
    }
    return sprite;
  }

  releaseSprites(): void {
    this.sprites.clear();
    this.canvases.releaseCanvases();
  }
}
