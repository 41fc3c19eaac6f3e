import { palette } from '../../../platform/graphics/palette';
import type { Modifiers } from '../levels/modifier-types';

interface BallStyle {
  /** Omitted for the default style. */
  isActive?(modifiers: Modifiers): boolean;
  color: string;
  /** An SVG path that is stroked around the ball. */
  markPath: string;
}

/** In descending priority: the first active style applies. */
export const BALL_STYLES: readonly BallStyle[] = [
  {
    isActive: ({ isEnergyBall }) => isEnergyBall,
    color: palette.teal,
    markPath: 'M-13-3l4 1-2 4M13 3L9 2l2-4M3-13L2-9l-4-2M-3 13l1-4 4 2',
  },
  { isActive: ({ isBlastBall }) => isBlastBall, color: palette.kiln, markPath: 'M5-5q2-5 7-5' },
  {
    isActive: ({ hitFailureProbability }) => hitFailureProbability > 0,
    color: palette.moss,
    markPath: 'M-10-5q-2 5 0 10M10-5q2 5 0 10',
  },
  {
    isActive: ({ isSeekerBall }) => isSeekerBall,
    color: palette.rose,
    markPath: 'M0-13v4M0 13V9M-13 0h4M13 0H9',
  },
  {
    isActive: ({ isWildBall }) => isWildBall,
    color: palette.plum,
    markPath: 'M-9-9l2 2M9-9L7-7M-9 9l2-2M9 9L7 7',
  },
  { isActive: ({ speedScale }) => speedScale > 1, color: palette.terracotta, markPath: '' },
  { isActive: ({ speedScale }) => speedScale < 1, color: palette.cobalt, markPath: '' },
  { color: palette.amber, markPath: '' },
];

export function getBallStyleIndex(modifiers: Modifiers): number {
  return BALL_STYLES.findIndex(({ isActive }) => isActive?.(modifiers) ?? true);
}
