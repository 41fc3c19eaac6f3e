import { FIELD_WIDTH } from '../../levels/level';
import type { State } from '../state';

/** The bot reacts to capsules and bolts within this height above the paddle. */
export const DETECTION_HEIGHT = 110;

/**
 * Returns the x nearest to `targetX` that keeps the paddle clear of the hazard, on its current side if it
 * fits.
 */
export function clampAwayFromHazard(
  { paddle }: Readonly<State>,
  targetX: number,
  hazardX: number,
  hazardWidth: number,
): number {
  const clearance = (paddle.width + hazardWidth) / 2 + 2;
  const fitsOnLeft = hazardX - clearance >= paddle.width / 2;
  const fitsOnRight = hazardX + clearance <= FIELD_WIDTH - paddle.width / 2;
  return (paddle.x < hazardX && fitsOnLeft) || !fitsOnRight
    ? Math.min(targetX, hazardX - clearance)
    : Math.max(targetX, hazardX + clearance);
}
