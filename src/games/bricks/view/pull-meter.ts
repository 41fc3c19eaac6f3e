import { clamp } from '../../../core/math/scalar';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { fillEllipse, strokePath, type Context2D } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { PULL } from '../rules/tuning';
import type { StatusBand } from './layout';

const GAUGE_SIZE = 26;
const MAGNET_PATH = 'M-5-5v5a5 5 0 0 0 10 0v-5';

/** Draws a round gauge that fills from the bottom, and turns light once `charge` pays for a pull. */
function drawGauge(context: Context2D, charge: number): void {
  const radius = GAUGE_SIZE / 2 - 2;
  const isFull = charge === PULL.cost;
  fillEllipse(context, palette.night, 0, 0, radius + 2);
  context.save();
  context.clip(
    new Path2D(`M${-radius} ${radius}H${radius}v${(-2 * radius * charge) / PULL.cost}H${-radius}z`),
  );
  fillEllipse(context, isFull ? palette.chalk : palette.cobalt, 0, 0, radius);
  context.restore();
  strokePath(context, isFull ? palette.cobalt : palette.steel, 3.5, MAGNET_PATH);
}

/** One gauge for each pull that can be stored, to the right of the combo meter. */
export class PullMeter {
  /** Indexed by charge. */
  private readonly gaugeSprites: Sprite[];

  constructor(
    private readonly layer: CanvasLayer,
    atlas: Atlas,
    private readonly band: StatusBand,
  ) {
    this.gaugeSprites = atlas.addFrames(PULL.cost + 1, GAUGE_SIZE, GAUGE_SIZE, drawGauge);
  }

  draw(pullCharge: number): void {
    const { meterLeft, meterWidth, meterY } = this.band;
    for (let index = 0; index * PULL.cost < PULL.maxCharge; index++) {
      const sprite = this.gaugeSprites[clamp(pullCharge - index * PULL.cost, 0, PULL.cost)];
      this.layer.draw(sprite, meterLeft + meterWidth + 2 + GAUGE_SIZE / 2 + index * GAUGE_SIZE, meterY);
    }
  }
}
