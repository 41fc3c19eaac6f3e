import { TAU } from '../../../../core/math/trig';
import { createSequence, INSTRUMENTS, type Instrument } from '../../../../platform/audio/note-sequence';
import { drawGlow, fillPath, strokePath, type Context2D } from '../../../../platform/graphics/drawing';
import { palette } from '../../../../platform/graphics/palette';
import { FIELD_HEIGHT } from '../../levels/level';
import { createCirclePath, repeatPath } from '../shapes';
import {
  createCoreGradient,
  drawBandage,
  drawEyes,
  drawMirrored,
  fillOutlinedPath,
  fillLitPath,
} from './features';
import type { BodyVariant, BossSkin } from './types';

const FUR_COLOR = '#c3cfea';
const HIDE_COLOR = '#5f86c9';
const ICE_COLOR = '#7fd4f0';
const ROAR: Instrument = { wave: 'sawtooth', volume: 0.25, decay: 0.45, slide: 5, cutoff: 600 };
const SNOW: Instrument = { wave: 'noise', volume: 0.7, decay: 0.3 };

/** Returns a circle with an edge of `tuftCount` tufts. */
function createFurPath(radius: number, x: number, y: number, tuftCount: number): string {
  const getPoint = (index: number, distance: number): string => {
    const angle = (index / tuftCount) * TAU;
    return `${x + Math.sin(angle) * distance} ${y + Math.cos(angle) * distance}`;
  };
  const tufts = repeatPath(
    tuftCount,
    (index) =>
      `Q${getPoint(index + 0.3, radius + 4)} ${getPoint(index + 0.8, radius + 4)}L${getPoint(index + 1, radius - 2)}`,
  );
  return `M${getPoint(0, radius - 2)}${tufts}z`;
}

function drawArms(context: Context2D, { pose }: BodyVariant): void {
  const [handX, handY] = { rest: [66, 78], warn: [68, -22], hurt: [44, -12] }[pose];
  drawMirrored(context, () => {
    const armPath = `M36 36Q78 ${pose === 'rest' ? 36 : 30} ${handX} ${handY}`;
    strokePath(context, palette.night, 30, armPath);
    strokePath(context, '#9fb0d6', 26, armPath);
    fillLitPath(context, FUR_COLOR, handY - 20, handY + 50, createFurPath(16, handX, handY, 9));
    fillLitPath(context, HIDE_COLOR, handY - 10, handY + 20, createCirclePath(handX, handY, 9));
  });
}

function drawFeet(context: Context2D, { turns }: BodyVariant): void {
  drawMirrored(context, (side) => {
    context.translate(0, Math.min(0, Math.sin(turns * TAU) * side * 7));
    fillLitPath(context, HIDE_COLOR, 92, 124, 'M10 116q0-22 20-22t22 22z');
    strokePath(context, palette.night, 2, 'M24 116v-6m13 6v-6');
  });
}

function drawTorso(context: Context2D, { phase }: BodyVariant): void {
  fillLitPath(context, FUR_COLOR, 10, 150, createFurPath(49, 0, 56, 18));
  fillLitPath(context, ICE_COLOR, 30, 110, 'M-30 48L0 40 30 48 26 82 0 100-26 82z');
  strokePath(context, '#ffffff90', 2, 'M0 44v52M-26 51L0 68 26 51M-22 80L0 68 22 80');
  if (phase > 0) drawBandage(context, 38, 56);
  if (phase > 1) strokePath(context, palette.night, 2, 'M-16 45l6 14-8 8 10 10-3 16');
}

function drawHead(context: Context2D, { pose }: BodyVariant): void {
  drawGlow(context, palette.rose, 0, -24, 40, 1);
  drawMirrored(context, () => fillLitPath(context, '#c9a978', -44, 0, 'M24-8Q52-12 42-42 38-24 20-24z'));
  fillLitPath(context, FUR_COLOR, -20, 80, createFurPath(31, 0, 2, 14));
  fillOutlinedPath(
    context,
    createCoreGradient(context, palette.rose, 22, -30),
    'M-16-20q-2-26 16-26t16 26q-16 6-32 0',
  );
  fillLitPath(context, HIDE_COLOR, -14, 50, 'M0-8Q24-18 24 6 24 30 0 30T-24 6Q-24-18 0-8z');
  drawEyes(context, pose, palette.chalk, 11, -1, 7.5);
  fillOutlinedPath(
    context,
    '#3a1030',
    pose === 'rest' ? 'M-13 21q13-7 26 0z' : 'M-14 14q14-4 28 0 0 16-14 16t-14-16',
  );
  drawMirrored(context, () =>
    fillPath(context, '#ffffff', pose === 'rest' ? 'M7 22l3-10 4 10z' : 'M5 12l4 9 4-8z'),
  );
}

export const YETI_SKIN: BossSkin = {
  brickId: 'cobalt',
  layers: [
    { bounds: [112, 40, 102], animation: [6, 7], draw: drawFeet },
    { bounds: [186, 152, 28], variesByPose: true, draw: drawArms },
    { bounds: [116, 116, 56], variesByPhase: true, draw: drawTorso },
    { bounds: [104, 108, -12], variesByPose: true, draw: drawHead },
  ],
  parts: {
    oneWay(context) {
      fillLitPath(context, '#4fa9d6', -13, 24, 'M-43-12h86V4l-6 11-6-9H8l-5 9-5-9h-27l-6 10-8-12z');
      strokePath(context, '#ffffff', 3, 'M-41-11h82M-28 1l7-6 7 6M-7 1l7-6 7 6M14 1l7-6 7 6');
    },
  },
  attacks: {
    snowball: {
      rotation: 'spin',
      draw(context, width) {
        fillLitPath(context, FUR_COLOR, -20, 50, createFurPath(width / 2 - 2, 0, 0, 11));
        strokePath(context, HIDE_COLOR, 2.5, 'M-2 0q6-6 9 2T-4 12-15-4 4-16');
      },
    },
    icicles: { draw: (context) => fillLitPath(context, ICE_COLOR, -10, 36, 'M-8-18H8L0 19z') },
    avalanche: {
      draw(context, width) {
        // Dark and matte, so that the ball stays visible in front of it.
        for (let index = 0; index < 60; index++) {
          const x = (((index * 0.618) % 1) - 0.5) * (width - 48);
          const y = (index * (FIELD_HEIGHT - 34)) / 59;
          fillLitPath(context, '#5a70a8', y - 30, y + 40, createFurPath(20 + ((index * 7) % 9), x, y, 6));
        }
      },
    },
  },
  sounds: {
    warning: createSequence(0.16, [ROAR, 'A1 - - -'], [ROAR, 'E2 - - -']),
    attack: createSequence(0.12, [SNOW, 'A3 - E3 -'], [INSTRUMENTS.kick, 'A2 . A2 .']),
    hit: createSequence(0.09, [{ ...ROAR, decay: 0.15, slide: -7 }, 'A3 -'], [INSTRUMENTS.kick, 'E3 -']),
    part: createSequence(0.035, [INSTRUMENTS.bell, 'E7 A6 E6']),
  },
};
