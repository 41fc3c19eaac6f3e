import { TAU } from '../../../../core/math/trig';
import type { Atlas, Sprite } from '../../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../../platform/graphics/canvas-layer';
import type { AmbientSprite } from './theme';

const FRAME_COUNT = 12;
const SWAY_PERIOD_MS = 3100;
/** The fraction of its period over which a moving sprite fades in, and over which it fades out. */
const FADE_FRACTION = 0.2;
/** A sprite fades out over this distance as it approaches the bricks. */
const CLEARANCE = 30;

/** The animated sprites of a backdrop. Their positions are functions of time, so there is no state to update. */
export class AmbientLife {
  private readonly frames: Sprite[][];

  constructor(
    atlas: Atlas,
    private readonly groups: readonly AmbientSprite[],
  ) {
    this.frames = groups.map(({ size, cycleMs, draw }) =>
      atlas.addFrames(cycleMs ? FRAME_COUNT : 1, size, size, (context, frameIndex) =>
        draw(context, (frameIndex / FRAME_COUNT) * TAU),
      ),
    );
  }

  /** Draws nothing above `minY`, because `layer` is in front of the bricks. */
  draw(layer: CanvasLayer, timeMs: number, minY: number): void {
    for (let groupIndex = 0; groupIndex < this.groups.length; groupIndex++) {
      const { size, cycleMs = 1, origins, motion } = this.groups[groupIndex];
      const frames = this.frames[groupIndex];
      const sprite = frames[(((timeMs % cycleMs) * frames.length) / cycleMs) | 0];
      for (let index = 0; index < origins.length; index++) {
        let x = origins[index][0];
        let y = origins[index][1];
        let opacity = 1;
        if (motion) {
          const progress = (timeMs / motion.periodMs + (index + 0.5) / origins.length) % 1;
          const swayAngle = (timeMs / SWAY_PERIOD_MS) * TAU + index;
          x += motion.travel[0] * progress + (Math.cos(swayAngle) * motion.sway) / 2;
          y += motion.travel[1] * progress + Math.sin(swayAngle) * motion.sway;
          opacity = Math.min(progress, 1 - progress) / FADE_FRACTION;
        }
        opacity = Math.min(1, opacity, (y - size / 2 - minY) / CLEARANCE);
        if (opacity <= 0) continue;
        layer.setOpacity(opacity);
        layer.draw(sprite, x | 0, y | 0);
      }
    }
    layer.setOpacity(1);
  }
}
