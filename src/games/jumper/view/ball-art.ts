import { TAU } from '../../../core/math/trig';
import {
  drawShadedSphere,
  strokePath,
  fillEllipse,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import { BALL_RADIUS } from '../rules/tuning';

export const Expression = { Normal: 0, Blinking: 1, Airborne: 2, Hurt: 3 } as const;

const SPOT_COUNT = 5;
export const ROLL_FRAME_COUNT = 10;

export function drawBody(context: Context2D, frameIndex: number): void {
  fillEllipse(context, palette.night, 0, 0, BALL_RADIUS + 1.5);
  drawShadedSphere(context, palette.kiln, 0, 0, BALL_RADIUS - 0.5);
  context.rotate((frameIndex / ROLL_FRAME_COUNT / SPOT_COUNT) * TAU);
  for (let spotIndex = 0; spotIndex < SPOT_COUNT; spotIndex++, context.rotate(TAU / SPOT_COUNT)) {
    fillEllipse(context, setAlpha(palette.chalk, 0.55), BALL_RADIUS - 3.4, 0, 2, 4);
  }
}

export function drawFace(context: Context2D, expression: number): void {
  for (const x of [1, 11]) {
    if (expression === Expression.Hurt) strokePath(context, palette.night, 2.2, `M${x - 3}-7l6 6m0-6-6 6`);
    else if (expression === Expression.Blinking) strokePath(context, palette.night, 2, `M${x - 3}-3q3 2 6 0`);
    else {
      const y = expression === Expression.Airborne ? -6 : -4;
      fillEllipse(context, '#ffffff', x, y, 4.8, 6.2);
      fillEllipse(context, palette.night, x + 1.5, y, 2.7, 3.6);
      fillEllipse(context, '#ffffff', x + 2.3, y - 1.5, 1);
    }
  }
  if (expression === Expression.Airborne || expression === Expression.Hurt)
    fillEllipse(context, '#5a1420', 6, 7, 3.2, 3.8);
  else strokePath(context, '#5a1420', 1.8, 'M2 6q4.5 4.5 9 0');
}
