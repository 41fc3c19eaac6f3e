import { createSequence, INSTRUMENTS, type Instrument } from '../../../../platform/audio/note-sequence';
import {
  createRadialGradient,
  drawGlow,
  drawShadedSphere,
  fillEllipse,
  fillRoundRect,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { palette, setAlpha } from '../../../../platform/graphics/palette';
import { FIELD_HEIGHT } from '../../levels/level';
import type { BossPart } from '../../rules/boss-types';
import { createCirclePath, drawRadially } from '../shapes';
import { createCoreGradient, drawEyes, drawMirrored, fillOutlinedPath, fillLitPath } from './features';
import type { BodyVariant, BossSkin } from './types';

const HULL_COLOR = '#7f8bb8';
const THEREMIN: Instrument = { wave: 'sine', volume: 0.3, decay: 0.16, slide: 7 };
const ZAP: Instrument = { wave: 'square', volume: 0.1, decay: 0.22, slide: -24, cutoff: 3000 };

function drawDome(context: Context2D, { pose }: BodyVariant): void {
  drawGlow(context, palette.teal, 0, 0, 50, 0.9);
  fillOutlinedPath(context, createCoreGradient(context, palette.teal, 40), createCirclePath(0, 0, 33));
  drawMirrored(context, () => {
    strokePath(context, palette.night, 2, pose === 'hurt' ? 'M7-14q8-8 14-2' : 'M7-14l5-10');
    drawShadedSphere(context, palette.rose, pose === 'hurt' ? 21 : 12, pose === 'hurt' ? -15 : -24, 3.5);
  });
  fillLitPath(context, palette.moss, -18, 34, 'M0-17C30-17 24 12 8 18v8H-8v-8C-24 12-30-17 0-17z');
  drawEyes(context, pose, palette.chalk, 9.5, -3, 7);
  if (pose === 'rest') strokePath(context, palette.night, 2, 'M-5 10q6 4 11-2');
  else fillEllipse(context, palette.night, 0, 11, 5, 3.5);
  strokePath(context, '#ffffffc0', 3, 'M-27-8q3-12 12-17');
}

function drawHull(context: Context2D, { phase }: BodyVariant): void {
  drawMirrored(context, () => fillLitPath(context, palette.plum, -4, 40, 'M56 22L76-4l4 34z'));
  fillLitPath(context, palette.steel, 36, 70, 'M-46 42h92L30 56h-60z');
  fillLitPath(context, HULL_COLOR, 12, 58, 'M-86 32Q-66 14-32 14 0 26 32 14 66 14 86 32 64 49 0 49T-86 32z');
  strokePath(context, palette.navy, 10, 'M-74 32Q0 44 74 32');
  if (phase > 0) strokePath(context, palette.kiln, 2, 'M-52 17l5 7-6 5M40 46l4-5');
  if (phase > 1) strokePath(context, palette.kiln, 2, 'M50 16l-6 7 8 4M-20 48l-4-5M22 19l-3 8');
}

function drawLights(context: Context2D, { turns }: BodyVariant): void {
  for (let index = 0; index < 8; index++) {
    const x = (index + turns - 4) * 18;
    fillEllipse(context, palette.amber, x, 38 - (x * x) / 900, 3.4 - Math.abs(x) / 50);
  }
}

function drawPortal(context: Context2D, { radius }: BossPart): void {
  drawGlow(context, palette.plum, 0, 0, radius + 8, 1);
  fillEllipse(context, palette.chalk, 0, 0, radius);
  context.scale(radius / 28, radius / 28);
  strokePath(context, palette.rose, 4, createCirclePath(0, 0, 27));
  drawRadially(context, 4, () => strokePath(context, palette.night, 3, 'M3 0Q16-4 10-25'));
}

function drawRay(context: Context2D, color: string, width: number): void {
  fillRoundRect(context, setAlpha(color, 0.45), -width / 2, 0, width, FIELD_HEIGHT);
  fillRoundRect(context, setAlpha(color, 0.7), -width / 4, 0, width / 2, FIELD_HEIGHT);
  fillRoundRect(context, palette.chalk, -2, 0, 4, FIELD_HEIGHT);
}

export const MOTHERSHIP_SKIN: BossSkin = {
  brickId: 'teal',
  layers: [
    { bounds: [100, 100, 0], variesByPose: true, draw: drawDome },
    { bounds: [180, 70, 26], variesByPhase: true, draw: drawHull },
    { bounds: [156, 16, 36], animation: [6, 5], draw: drawLights },
  ],
  parts: {
    shield(context, { radius }) {
      const clear = setAlpha(palette.teal, 0.04);
      fillEllipse(
        context,
        createRadialGradient(context, 0, 0, radius, clear, clear, clear, setAlpha(palette.teal, 0.4)),
        0,
        0,
        radius,
      );
      strokePath(context, palette.teal, 2, createCirclePath(0, 0, radius));
      drawRadially(context, 18, () =>
        strokePath(context, '#f4eee190', 1.5, `M-17 ${2 - radius}l8 10H9l8-10`),
      );
    },
    portal: drawPortal,
    exit: drawPortal,
  },
  attacks: {
    plasma: {
      rotation: 'spin',
      draw(context) {
        drawGlow(context, palette.moss, 0, 0, 22, 1);
        fillOutlinedPath(
          context,
          createCoreGradient(context, palette.moss, 14),
          'M0-15L5-5 15 0 5 5 0 15-5 5-15 0-5-5z',
        );
      },
    },
    tractor: {
      draw(context, width) {
        drawRay(context, palette.teal, width);
        for (let y = 20; y < FIELD_HEIGHT; y += 44)
          strokePath(context, palette.chalk, 3, `M${-width / 2} ${y}q${width / 2} 22 ${width} 0`);
      },
    },
    lasers: { draw: (context, width) => drawRay(context, palette.rose, width) },
  },
  sounds: {
    warning: createSequence(0.13, [THEREMIN, 'A4 E5 A4 E5 A5']),
    attack: createSequence(0.1, [ZAP, 'A5 - E5 -']),
    hit: createSequence(0.05, [{ ...THEREMIN, slide: -12 }, 'A5 E5 C5'], [INSTRUMENTS.kick, 'A3 - -']),
    part: createSequence(0.07, [{ ...THEREMIN, slide: 19 }, 'A3 -']),
  },
};
