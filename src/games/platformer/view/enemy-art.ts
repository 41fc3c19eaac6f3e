// Each enemy is painted facing right, with its feet at (0, 0). `sway` is the animation's oscillation, from -1
// to 1.
import {
  fillRoundRect,
  createVerticalGradient,
  drawShadedSphere,
  drawBeveledTile,
  drawGlow,
  strokePath,
  fillEllipse,
  createRadialGradient,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { paintFlame } from './flame-art';
import type { EnemyTypeId } from '../levels/enemy-types';
import type { EnemyPose } from '../rules/poses';

const { amber, chalk, cobalt, kiln, mist, moss, night, plum, rose, steel, terracotta } = palette;
const CLAY = '#c98d62';

type EnemyPainter = (context: Context2D, pose: EnemyPose, sway: number) => void;

function paintEyes(context: Context2D, pose: EnemyPose, x: number, y: number, scale = 1): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  for (const side of [-4, 4]) fillEllipse(context, '#ffffff', side, 0, 3.6, 4);
  if (pose === 'squashed' || pose === 'hurt' || pose === 'dazed') {
    strokePath(context, night, 1.3, 'M-6-2l4 4m0-4-4 4M2-2l4 4m0-4-4 4');
  } else {
    for (const side of [-3, 5]) fillEllipse(context, night, side, 0.5, 1.7, 2.2);
    strokePath(context, night, 1.6, pose === 'walk' ? 'M-7-5l5 1.5M7-5 2-3.5' : 'M-7-6l6 4M7-6 1-2');
  }
  context.restore();
}

function paintFeet(context: Context2D, color: string, gap: number, sway: number, size = 4.5): void {
  for (const side of [-1, 1])
    fillEllipse(
      context,
      color,
      side * (gap + sway * 2),
      -size * 0.6 - Math.max(0, side * sway) * 2,
      size,
      size * 0.6,
    );
}

function paintShadedPath(context: Context2D, color: string, height: number, path: string): void {
  fillPath(
    context,
    createRadialGradient(
      context,
      -3,
      -height * 0.8,
      height,
      adjustLightness(color, 0.45),
      color,
      adjustLightness(color, -0.4),
    ),
    path,
  );
}

export const ENEMY_PAINTERS: Record<EnemyTypeId, EnemyPainter> = {
  pot(context, pose, sway) {
    paintFeet(context, mist, 5, sway);
    context.rotate(sway * 0.07);
    strokePath(context, moss, 3, 'M0-24q0-6-6-7M0-25q2-5 6-5');
    paintShadedPath(context, kiln, 28, 'M-12-20H12L9-3H-9Z');
    drawBeveledTile(context, terracotta, -14, -25, 28, 7);
    paintEyes(context, pose, 2, -12);
  },
  hopper(context, pose, sway) {
    strokePath(
      context,
      adjustLightness(moss, -0.3),
      4,
      pose === 'attack' ? 'M-7-6-14 3M5-6 11-1' : 'M-8-9l-5 4 3 3h4M8-6v4h4',
    );
    paintShadedPath(context, moss, 22, 'M-13-9C-13-25 14-25 14-10S-13 1-13-9');
    fillEllipse(context, adjustLightness(amber, 0.6), 5, -7, 7, 3.5 + sway);
    strokePath(context, night, 1.2, 'M0-12q7 3 13-1');
    paintEyes(context, pose, 4, -20);
  },
  moth(context, pose, sway) {
    for (const side of [-1, 1]) {
      fillEllipse(context, adjustLightness(rose, 0.25), side * 11, -15 - sway * 4, 9, 7 - Math.abs(sway) * 2);
      fillEllipse(context, rose, side * 9, -7 - sway, 6, 4);
      fillEllipse(context, plum, side * 14, -15 - sway * 5, 2.5);
    }
    strokePath(context, chalk, 1.2, 'M-2-18q-1-7-5-7M3-18q1-7 5-7');
    drawShadedSphere(context, plum, 0, -11, 9);
    paintEyes(context, pose, 1, -11, 0.85);
  },
  burr(context, pose, sway) {
    context.save();
    context.translate(0, -14);
    context.rotate(sway * 0.25);
    for (let spineIndex = 0; spineIndex < 10; spineIndex++) {
      context.rotate(Math.PI / 5);
      fillPath(context, chalk, 'M-4-9 0-17 4-9');
    }
    context.restore();
    drawShadedSphere(context, adjustLightness(rose, -0.3), 0, -14, 11);
    paintEyes(context, pose, 2, -13);
  },
  rammer(context, pose, sway) {
    paintFeet(context, mist, 8, sway, 4);
    fillPath(context, chalk, 'M13-9q12-1 10-17-3 9-10 9');
    paintShadedPath(context, pose === 'walk' ? cobalt : terracotta, 26, 'M-17-5C-19-32 10-32 9-5Z');
    strokePath(context, setAlpha(chalk, 0.7), 2.5, 'M-10-12h.1M-4-19h.1M-3-10h.1');
    drawShadedSphere(context, steel, 10, -11, 8);
    paintEyes(context, pose, 11, -12, 0.8);
  },
  kettle(context, pose, sway) {
    const isBoiling = pose === 'windUp';
    const lidY = isBoiling ? -29 - sway * 2 : -25;
    strokePath(context, cobalt, 3, 'M-11-19c-11-2-10 12 0 11');
    strokePath(context, chalk, 5, 'M10-9q7 0 8-12');
    if (isBoiling) paintFlame(context, 18, -23, 8, 11, sway);
    paintShadedPath(
      context,
      isBoiling ? adjustLightness(rose, 0.3) : chalk,
      34,
      'M-8 0C-19-8-14-24 0-24S19-8 8 0Z',
    );
    strokePath(context, cobalt, 2, 'M-10-6l4 2 3-2 3 2 3-2 3 2 4-2');
    fillEllipse(context, cobalt, 0, lidY + 1, 8, 3);
    drawShadedSphere(context, cobalt, 0, lidY - 3, 2.8);
    paintEyes(context, pose, 3, -14, 0.9);
  },
  slab(context, pose, sway) {
    paintFeet(context, adjustLightness(CLAY, -0.5), 16, sway, 11);
    drawBeveledTile(context, CLAY, -30, -56, 60, 51);
    strokePath(context, setAlpha(night, 0.25), 1.5, 'M-28-22h12v14M-28-40h9M20-8v-9h8');
    fillRoundRect(context, moss, -31, -58, 62, 9, 4.5);
    fillPath(
      context,
      createVerticalGradient(context, -74, -56, adjustLightness(amber, 0.5), kiln),
      'M-13-56l-3-16 9 7 7-10 7 10 9-7-3 16Z',
    );
    for (const side of [-1, 1])
      drawShadedSphere(
        context,
        CLAY,
        side * 33,
        pose === 'attack' || pose === 'windUp' ? -44 : -20 + side * sway * 3,
        8,
      );
    paintEyes(context, pose, 5, -35, 2);
    fillRoundRect(context, night, -8, -21, 26, pose === 'walk' ? 6 : 11, 3);
    fillPath(context, chalk, 'M-5-21l3 5 3-5ZM9-21l3 5 3-5Z');
  },
  cinder(context, pose, sway) {
    if (pose !== 'dazed') {
      drawGlow(context, kiln, 0, -34, 46, 0.6);
      for (const x of [-18, 18, 0])
        paintFlame(context, x, x ? -16 : -6, x ? 26 : 56, x ? 46 : 76, pose === 'attack' ? -1.5 : sway);
    }
    paintShadedPath(context, steel, 48, 'M-24-20-18-41 2-48 20-40 25-18 13-1H-12Z');
    strokePath(context, pose === 'dazed' ? night : kiln, 1.8, 'M-18-40l5 9-6 8M-11-2l1-9-7-4M19-39l-4 4');
    paintEyes(context, pose, 4, -28, 1.7);
    fillPath(context, pose === 'dazed' ? night : amber, 'M-6-16l5 3 5-3 5 3 6-3-3 9-4-2-4 3-4-3-4 2Z');
  },
  ember(context, _pose, sway) {
    drawGlow(context, kiln, 0, -7, 15, 0.8);
    paintFlame(context, 0, 0, 13, 20, sway);
  },
  tremor(context, _pose, sway) {
    drawGlow(context, amber, 0, -6, 18);
    paintShadedPath(context, amber, 22, `M-14 0l5-9 3 4 4-${10 + sway * 2} 4 7 5-${11 - sway * 2}L11 0Z`);
  },
};
