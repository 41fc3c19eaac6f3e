import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { palette } from '../../../platform/graphics/palette';
import type { State } from '../rules/state';
import type { StatusBand } from './layout';
import { TIMER_BAR, type Sprites } from './sprites';

/** Badges that do not fit at this spacing overlap. */
const BADGE_SPACING = 46;

/** Draws a badge with a bar of the remaining time for each active effect, below the paddle. */
export function drawEffectBadges(
  layer: CanvasLayer,
  sprites: Sprites,
  state: Readonly<State>,
  band: StatusBand,
): void {
  const inset = state.modifiers.hasPull ? band.pullMeterWidth : 0;
  const badgesLeft = band.badgesLeft + inset;
  const badgesWidth = band.badgesWidth - inset;
  const { badgesY } = band;
  const { effectTicks, effectDurationTicks } = state;
  let activeCount = 0;
  for (let kind = 0; kind < effectTicks.length; kind++) if (effectTicks[kind] > 0) activeCount++;
  const spacing = Math.min(
    BADGE_SPACING,
    Math.floor((badgesWidth - BADGE_SPACING) / Math.max(1, activeCount - 1)),
  );
  let x = badgesLeft + ((badgesWidth - (activeCount - 1) * spacing) >> 1);
  for (let kind = 0; kind < effectTicks.length; kind++) {
    const badge = sprites.effectBadges[kind];
    if (!badge || effectTicks[kind] === 0) continue;
    const barWidth = Math.ceil(
      (TIMER_BAR.width * effectTicks[kind]) / Math.max(effectTicks[kind], effectDurationTicks[kind]),
    );
    layer.draw(badge, x, badgesY);
    layer.fillRect(palette.chalk, x + TIMER_BAR.left, badgesY + TIMER_BAR.top, barWidth, TIMER_BAR.height);
    x += spacing;
  }
}
