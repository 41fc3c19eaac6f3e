// Wick, a candle stub in boots and a scarf. Painted facing right, with the feet at (0, 0).
import {
  fillRoundRect,
  createVerticalGradient,
  drawGlow,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { paintFlame } from './flame-art';
import type { PlayerPose } from '../rules/poses';

const { amber, chalk, night, rose, teal, terracotta } = palette;

/** Per pose: body rotation in radians, vertical scale, boot offset in points, and hand y in points. */
const POSE_PARAMETERS: Record<PlayerPose, [lean: number, stretch: number, stride: number, handY: number]> = {
  idle: [0, 1, 4, -9],
  run: [0.13, 1, 7, -11],
  jump: [0.06, 1.1, 7, -24],
  fall: [-0.05, 1.03, -5, -20],
  shoot: [-0.08, 0.97, 6, -15],
  hurt: [-0.35, 0.92, -7, -24],
};

/** `phase` goes from 0 to 2π over one animation cycle. */
export function paintPlayer(context: Context2D, pose: PlayerPose, phase: number): void {
  const [lean, stretch, stride, handY] = POSE_PARAMETERS[pose];
  const isRunning = pose === 'run';
  const sway = Math.sin(phase);
  const strideFactor = isRunning ? Math.cos(phase) : 1;
  const paintBoot = (side: number, color: string): void =>
    fillRoundRect(
      context,
      color,
      side * stride * strideFactor - 4,
      -5.5 - (isRunning ? Math.max(0, -side * sway) * 4 : 0),
      9.5,
      5.5,
      2.7,
    );

  drawGlow(context, amber, 0, -33, 20, 0.5);
  paintBoot(-1, adjustLightness(terracotta, -0.35));
  context.save();
  context.rotate(lean);
  context.scale(1 / stretch, stretch + (isRunning ? Math.abs(sway) * 0.06 : sway * 0.02));
  const scarfTipY = pose === 'idle' ? 7 : pose === 'fall' ? -8 : sway * 3;
  strokePath(
    context,
    adjustLightness(teal, -0.2),
    4,
    `M-7-11q-5 ${2 + sway}-${pose === 'idle' ? 6 : 12} ${scarfTipY}`,
  );
  paintFlame(context, 0, -29, 13, 16 + strideFactor * sway * 2, sway * 0.6 - lean * 6);
  fillRoundRect(
    context,
    createVerticalGradient(context, -30, -3, '#ffffff', chalk, adjustLightness(amber, 0.35)),
    -10.5,
    -30,
    21,
    27,
    8,
  );
  fillPath(context, adjustLightness(amber, 0.55), 'M-10.5-22q0-8 8-8h5q6 0 7.5 4.5-4-2-9-1.5t-5 3-3.5 1-3 1');
  fillRoundRect(
    context,
    createVerticalGradient(context, -13, -8, adjustLightness(teal, 0.25), adjustLightness(teal, -0.15)),
    -11.5,
    -12.5,
    23,
    5,
    2.5,
  );
  fillEllipse(context, setAlpha(rose, 0.6), -3.5, -15.8, 2.4, 1.5);
  if (pose === 'hurt') strokePath(context, night, 1.5, 'M-2-23l3 2-3 2M8-23l-3 2 3 2');
  else {
    for (const x of [0.5, 7]) {
      fillEllipse(context, night, x, -20.5, 1.8, 2.9);
      fillEllipse(context, '#ffffff', x + 0.5, -21.7, 0.8);
    }
  }
  if (pose === 'idle' || isRunning) strokePath(context, night, 1, 'M2.5-16q1.5 1.6 3 0');
  else fillEllipse(context, adjustLightness(terracotta, -0.4), 4, -15.3, 1.5);
  fillEllipse(
    context,
    adjustLightness(amber, 0.6),
    pose === 'shoot' ? 14 : isRunning ? -strideFactor * 6 : handY < -12 ? -12 : -4,
    handY + 3,
    3.2,
  );
  context.restore();
  paintBoot(1, terracotta);
}
