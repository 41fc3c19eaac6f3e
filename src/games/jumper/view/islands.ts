import { wrapToRange } from '../../../core/math/scalar';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  drawGlow,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import type { Camera } from './camera';

/** Each island is a silhouette with its base at y = 0, and the [x, y] positions of its windows. */
const ISLANDS: { outlinePath: string; windows: number[][] }[] = [
  {
    // Bottle kilns and a chimney.
    outlinePath:
      'M-70 0q14-8 26-8c-2-26 12-28 13-48h8c1 20 14 22 13 42h4c0-14 8-16 9-28h6c1 12 8 14 8 26l10-9v7l10-8 2-50h6l2 66q14 1 23 10z',
    windows: [
      [-27, -16],
      [6, -16],
      [24, -14],
      [33, -14],
    ],
  },
  { outlinePath: 'M-24-4h46l-8 5h-32zM-1-6v-42q20 20 21 42zM-4-6v-34q-6 20-17 34z', windows: [] },
  {
    // Poplars and a cottage.
    outlinePath:
      'M-62 0q10-6 20-7c-9-10-3-32 2-42 5 10 11 32 2 41h10c-7-8-2-22 2-30 4 8 8 22 2 29h18v-12h-3l12-13h8v-6h5v6h5l12 13h-3v13h10c-7-8-2-24 2-32 4 8 9 24 2 33q10 2 18 7z',
    windows: [
      [3, -15],
      [20, -15],
    ],
  },
  {
    // A lighthouse.
    outlinePath: 'M-44 0l12-9 14-2 8-5 4-40h-3v-3h4v-9l6-6 6 6v9h4v3h-3l4 41 14 4 6 6 16 5z',
    windows: [
      [1, -63],
      [1, -34],
    ],
  },
];

const SILHOUETTE_COLOR = '#0a0d2c';
const SPACING = 340;
const PARALLAX_FACTOR = 0.12;
const SIZE = { width: 144, height: 104, aboveWater: 78 };

function drawIsland(context: Context2D, index: number): void {
  const { outlinePath, windows } = ISLANDS[index];
  // The translucent fill blends with the current sky color.
  fillPath(context, setAlpha(SILHOUETTE_COLOR, 0.8), outlinePath);
  for (const [x, y] of windows) {
    drawGlow(context, palette.amber, x, y, 9, 0.6);
    fillRoundRect(context, '#ffdf94', x - 1.7, y - 2.5, 3.4, 5, 1);
    fillEllipse(context, setAlpha(palette.amber, 0.5), x, -y * 0.33, 4, 0.8);
  }
  context.scale(1, -0.33);
  fillPath(context, setAlpha(SILHOUETTE_COLOR, 0.25), outlinePath);
}

/** The parallax layer of islands between the background and the track. */
export class Islands {
  private readonly sprites: Sprite[];
  private readonly y: number;

  constructor(
    atlas: Atlas,
    private readonly camera: Camera,
  ) {
    const { layout } = camera;
    const scale = 0.4 + layout.sceneryScale * 0.5;
    const waterY = (SIZE.aboveWater - SIZE.height / 2) * scale;
    this.y = Math.round(layout.horizonY + 10 * layout.sceneryScale - waterY);
    this.sprites = atlas.addFrames(
      ISLANDS.length,
      SIZE.width * scale,
      SIZE.height * scale,
      (context, index) => {
        context.translate(0, waterY);
        context.scale(scale, scale);
        drawIsland(context, index);
      },
    );
  }

  draw(): void {
    const { layer, layout, left } = this.camera;
    for (let index = 0; index < ISLANDS.length; index++) {
      const x =
        wrapToRange((index + 1) * SPACING - left * PARALLAX_FACTOR, ISLANDS.length * SPACING) - SIZE.width;
      if (x < layout.width + SIZE.width) layer.draw(this.sprites[index], x, this.y);
    }
  }
}
