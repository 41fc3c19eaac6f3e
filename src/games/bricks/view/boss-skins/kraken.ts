import { TAU } from '../../../../core/math/trig';
import { createSequence, INSTRUMENTS, type Instrument } from '../../../../platform/audio/note-sequence';
import {
  drawBeveledTile,
  drawGlow,
  fillEllipse,
  fillPath,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, mixColors, palette } from '../../../../platform/graphics/palette';
import { FIELD_HEIGHT } from '../../levels/level';
import { createCirclePath } from '../shapes';
import { createCoreGradient, drawBandage, drawMirrored, fillOutlinedPath, fillLitPath } from './features';
import type { BodyVariant, BossSkin } from './types';

const SKIN_COLOR = '#a552c4';
const WOOD_COLOR = '#b9803f';
const BUBBLE: Instrument = { wave: 'sine', volume: 0.4, decay: 0.1, slide: 9 };
const SURF: Instrument = { wave: 'noise', volume: 0.5, decay: 0.4, cutoff: 1200 };

type Segment = [x: number, y: number, radius: number];

function drawTentacle(context: Context2D, segments: Segment[], suckerInterval: number): void {
  for (const [x, y, radius] of segments) fillEllipse(context, palette.night, x, y, radius + 2);
  for (const [x, y, radius] of segments)
    fillEllipse(context, adjustLightness(SKIN_COLOR, -0.25), x, y, radius);
  for (const [x, y, radius] of segments)
    fillEllipse(context, SKIN_COLOR, x - radius / 5, y - radius / 5, radius * 0.7);
  segments.forEach(([x, y, radius], index) => {
    if (index % suckerInterval > 0) return;
    fillEllipse(context, '#f7b6cf', x + radius / 4, y + radius / 4, radius * 0.42);
    fillEllipse(context, palette.plum, x + radius / 4, y + radius / 4, radius * 0.18);
  });
}

function drawArms(context: Context2D, { turns }: BodyVariant): void {
  drawMirrored(context, (side) => {
    for (let arm = 2; arm >= 0; arm--) {
      let [x, y, angle] = [12 + arm * 13, 36 - arm * 6, 1.6 - arm * 0.42];
      const segments = Array.from({ length: 30 }, (_, index): Segment => {
        angle += Math.sin(turns * TAU + arm * 2 + side - index / 5) * 0.06 - (index / 30) ** 3 * 0.42;
        x += Math.cos(angle) * 2.7;
        y += Math.sin(angle) * 2.7;
        return [x, y, 11.5 - index * 0.3];
      });
      drawTentacle(context, segments, 4);
    }
  });
}

function drawHead(context: Context2D, { phase }: BodyVariant): void {
  const color = mixColors(SKIN_COLOR, palette.terracotta, phase * 0.22);
  fillLitPath(
    context,
    color,
    -60,
    64,
    'M0-56C42-56 60-24 54 10 51 38 30 54 0 54S-51 38-54 10C-60-24-42-56 0-56z',
  );
  drawMirrored(context, () => {
    for (const [x, y, radius] of [
      [42, -14, 4],
      [45, 2, 2.5],
      [36, 30, 3.5],
    ])
      fillEllipse(context, adjustLightness(color, 0.35), x, y, radius);
  });
  if (phase > 0) drawBandage(context, -38, 24);
  // The captain's hat slips further in each phase.
  context.rotate(phase * 0.2 - 0.08);
  const hatPath = 'M-58-36Q-44-48-32-62 0-88 32-62 44-48 58-36 0-52-58-36z';
  fillLitPath(context, palette.steel, -80, -20, hatPath);
  strokePath(context, palette.amber, 2.5, 'M-54-38Q0-53 54-38M0-69v14m-8-5q8 10 16 0m-12-6h8');
}

function drawFace(context: Context2D, { pose }: BodyVariant): void {
  drawGlow(context, palette.amber, 0, -4, 42, 0.9);
  const eyePath = {
    rest: 'M-30-12Q0-30 30-12 28 22 0 22T-30-12',
    warn: 'M-32-24L0-14 32-24Q34 22 0 22T-32-24',
    hurt: createCirclePath(0, -4, 27),
  };
  fillOutlinedPath(context, createCoreGradient(context, palette.amber, 32), eyePath[pose]);
  if (pose === 'hurt') strokePath(context, palette.night, 6, 'M-11-15L11 7m0-22L-11 7');
  else fillEllipse(context, palette.night, 0, 2, pose === 'warn' ? 3.5 : 8, 14);
  if (pose === 'rest') fillEllipse(context, '#ffffff', -3, -4, 3);
  if (pose === 'rest') strokePath(context, palette.night, 4, 'M-14 38q14-9 28 0');
  else fillOutlinedPath(context, '#4a1030', 'M-16 44q0-14 16-14t16 14q-16 6-32 0');
  fillPath(context, palette.chalk, 'M-11 34l3 8 4-10zM11 34l-3 8-4-10z');
}

function drawBarrel(context: Context2D): void {
  fillLitPath(context, WOOD_COLOR, -14, 20, 'M-10-14h20q7 14 0 28h-20q-7-14 0-28z');
  strokePath(context, palette.chalk, 2.5, 'M-12-7h24M-12 7h24');
}

export const KRAKEN_SKIN: BossSkin = {
  brickId: 'plum',
  layers: [
    { bounds: [250, 136, 56], animation: [8, 8], draw: drawArms },
    { bounds: [150, 146, -14], variesByPhase: true, draw: drawHead },
    { bounds: [88, 100, 2], variesByPose: true, draw: drawFace },
  ],
  parts: {
    crate(context) {
      drawBeveledTile(context, WOOD_COLOR, -32, -14, 64, 28);
      strokePath(context, adjustLightness(WOOD_COLOR, -0.55), 2, 'M-25-9h50V8h-50zL25 8m0-17L-25 8');
    },
  },
  attacks: {
    barrel: { rotation: 'spin', draw: drawBarrel },
    tide: { rotation: 'spin', draw: drawBarrel },
    tentacle: {
      draw(context, width) {
        const segments = Array.from({ length: 148 }, (_, index): Segment => {
          const radius = (width / 2 - 4) * Math.min(1, (152 - index) / 14);
          return [Math.sin(index / 7) * 7, (index * FIELD_HEIGHT) / 150, radius];
        });
        drawTentacle(context, segments, 6);
      },
    },
  },
  sounds: {
    warning: createSequence(0.09, [BUBBLE, 'A2 C3 E3 . A3 C4 E4']),
    attack: createSequence(0.14, [SURF, 'A4 - -'], [INSTRUMENTS.kick, 'A2 - -']),
    hit: createSequence(0.06, [{ ...BUBBLE, slide: -9 }, 'E4 A3'], [INSTRUMENTS.kick, 'A3 -']),
    part: createSequence(0.04, [INSTRUMENTS.snare, 'E4 A3'], [INSTRUMENTS.pluck, 'A2 .']),
  },
};
