import type { Sprite } from '../../../platform/graphics/atlas';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { getMultiplier } from '../rules/scoring';
import type { State } from '../rules/state';
import { COMBO, PICKUP } from '../rules/tuning';
import { TIMER_BAR_WIDTH, type Sprites } from './sprites';

/** In field units: the distance from the bottom edge, and the offset of each icon from the center. */
const OFFSET_BOTTOM = 260;
const COMBO_OFFSET_X = -1260;
const WEAPON_OFFSET_X = 260;
const ICON_BAR_SPACING = 220;

/** Draws the remaining time of the combo and of a pickup weapon at the bottom of the field. */
export function drawTimerBars(surface: RenderSurface, sprites: Sprites, state: Readonly<State>): void {
  const multiplier = getMultiplier(state);
  if (multiplier > 1) {
    drawTimerBar(
      surface,
      sprites,
      sprites.multipliers[multiplier - 1],
      COMBO_OFFSET_X,
      state.chainTicks,
      COMBO.windowTicks,
    );
  }
  const weaponIcon = sprites.weaponIcons[state.ship.weapon];
  if (weaponIcon && state.ship.weaponTicks > 0)
    drawTimerBar(surface, sprites, weaponIcon, WEAPON_OFFSET_X, state.ship.weaponTicks, PICKUP.weaponTicks);
}

function drawTimerBar(
  surface: RenderSurface,
  sprites: Sprites,
  icon: Sprite,
  offsetX: number,
  remainingTicks: number,
  durationTicks: number,
): void {
  const { dynamicLayer } = surface;
  const x = surface.width / 2 + offsetX;
  const y = surface.height - OFFSET_BOTTOM;
  const fraction = remainingTicks / durationTicks;
  dynamicLayer.draw(icon, x, y);
  dynamicLayer.draw(sprites.timerBarTrack, x + ICON_BAR_SPACING + TIMER_BAR_WIDTH / 2, y);
  dynamicLayer.drawScaled(
    sprites.timerBar,
    (x + ICON_BAR_SPACING + (TIMER_BAR_WIDTH * fraction) / 2) | 0,
    y,
    fraction,
    1,
  );
}
