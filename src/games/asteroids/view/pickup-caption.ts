import type { Sprite } from '../../../platform/graphics/atlas';
import { fillCenteredText } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import type { RenderSurface } from '../../../platform/graphics/render-surface';

/** In field units. */
const TEXT_LAYOUT = { fontSize: 220, width: 2600, offsetBottom: 580 };
const DURATION_MS = 1400;

/** Shows a collected pickup's name above the timer bars. A centered banner would obscure the play area. */
export class PickupCaption {
  private readonly sprites: Sprite[];
  private spriteIndex = 0;
  private remainingMs = 0;

  constructor(
    private readonly surface: RenderSurface,
    texts: string[],
  ) {
    this.sprites = surface.atlas.addFrames(
      texts.length,
      TEXT_LAYOUT.width,
      TEXT_LAYOUT.fontSize * 1.4,
      (context, index) =>
        fillCenteredText(context, palette.amber, texts[index], 0, 0, TEXT_LAYOUT.fontSize, TEXT_LAYOUT.width),
    );
  }

  show(index: number): void {
    this.spriteIndex = index;
    this.remainingMs = DURATION_MS;
  }

  draw(elapsedMs: number): void {
    if (this.remainingMs <= 0) return;
    const { dynamicLayer, width, height } = this.surface;
    dynamicLayer.draw(this.sprites[this.spriteIndex], width / 2, height - TEXT_LAYOUT.offsetBottom);
    this.remainingMs -= elapsedMs;
  }
}
