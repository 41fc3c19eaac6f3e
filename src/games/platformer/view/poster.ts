import { type Context2D } from '../../../platform/graphics/drawing';
import { paintFarLayer, paintNearLayer } from './background-art';
import { paintCap, paintWall } from './ground-art';
import { paintPlayer } from './player-art';
import { THEMES, type ThemeId } from './themes';

/** The center of each ground tile in points, and the bitmask of its exposed ends. */
const GROUND_TILES = [
  [16, 160, 0],
  [48, 160, 2],
  [168, 144, 1],
  [200, 144, 0],
  [232, 144, 0],
  [168, 176],
  [200, 176],
  [232, 176],
];

/** Draws Wick jumping a pit in the scenery of `themeId`. Level select uses it too. */
export function drawPoster(context: Context2D, themeId: ThemeId = 'yard'): void {
  const { wallColor, capColor } = THEMES[themeId];
  context.save();
  context.scale(0.45, 0.45);
  context.translate(0, 240);
  paintFarLayer(context, themeId, -240);
  paintNearLayer(context, themeId);
  context.restore();
  context.scale(2 / 3, 2 / 3);
  for (const [x, y, openEdgeMask] of GROUND_TILES) {
    context.save();
    context.translate(x, y);
    paintWall(context, wallColor);
    if (openEdgeMask !== undefined) paintCap(context, capColor, openEdgeMask);
    context.restore();
  }
  context.translate(104, 120);
  context.scale(2, 2);
  paintPlayer(context, 'jump', 1);
}
