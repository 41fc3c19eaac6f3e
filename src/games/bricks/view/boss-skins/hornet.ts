import { TAU } from '../../../../core/math/trig';
import { createSequence, INSTRUMENTS, type Instrument } from '../../../../platform/audio/note-sequence';
import {
  drawGlow,
  drawShadedSphere,
  fillEllipse,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { palette, setAlpha } from '../../../../platform/graphics/palette';
import { createCirclePath, drawRadially } from '../shapes';
import {
  createCoreGradient,
  drawBandage,
  drawEyes,
  drawMirrored,
  fillOutlinedPath,
  fillLitPath,
} from './features';
import type { AttackArt, BodyVariant, BossSkin } from './types';

const STRIPE_COLOR = '#35221c';
const BUZZ: Instrument = { wave: 'sawtooth', volume: 0.14, decay: 0.08, cutoff: 2200 };

function drawWings(context: Context2D, { turns }: BodyVariant): void {
  drawMirrored(context, () => {
    context.translate(14, -28);
    context.rotate(Math.sin(turns * TAU) * 0.24);
    for (const path of ['M0 2Q40-2 54 16 40 34 0 2', 'M0 0Q34-40 76-24 70 8 0 0']) {
      fillOutlinedPath(context, setAlpha('#cfeaff', 0.8), path);
    }
    strokePath(context, palette.cobalt, 1.2, 'M4-2L64-21M30-10l16-16M34-11l20 4M6 4l40 12');
  });
}

function drawAbdomen(context: Context2D, { phase }: BodyVariant): void {
  const path = 'M0-36C48-36 46 26 0 42-46 26-48-36 0-36z';
  drawGlow(context, palette.amber, 0, 0, 58, 0.8);
  drawMirrored(context, () => strokePath(context, STRIPE_COLOR, 4, 'M26-22l20 6 4 16M30-4l14 12-2 16'));
  fillOutlinedPath(context, palette.chalk, 'M-6 36L0 60 6 36z');
  fillOutlinedPath(context, createCoreGradient(context, phase < 2 ? palette.amber : palette.kiln, 34), path);
  context.save();
  context.clip(new Path2D(path));
  strokePath(context, STRIPE_COLOR, 8, 'M-40-20Q0 0 40-20M-40 2Q0 22 40 2M-40 20Q0 42 40 20');
  context.restore();
  if (phase > 0) drawBandage(context, 20, 8);
  if (phase > 1) drawBandage(context, -18, 18);
}

function drawHead(context: Context2D, { pose }: BodyVariant): void {
  drawMirrored(context, () => {
    strokePath(context, STRIPE_COLOR, 3, pose === 'hurt' ? 'M14-60q16-10 22 6' : 'M14-60q6-20 20-18');
    drawShadedSphere(context, palette.amber, 35, pose === 'hurt' ? -53 : -78, 4);
  });
  fillLitPath(context, palette.kiln, -66, -8, 'M0-64C34-64 32-32 0-20-32-32-34-64 0-64z');
  fillLitPath(context, palette.amber, -82, -48, 'M-11-62l-3-16 8 6 6-10 6 10 8-6-3 16z');
  drawEyes(context, pose, palette.chalk, 12, -47, 9);
  if (pose === 'rest') strokePath(context, palette.night, 2.5, 'M-6-29q6-4 12 0');
  else fillEllipse(context, palette.night, 0, -29, 6, 5);
}

const STING_ART: AttackArt = {
  rotation: 'point',
  draw(context) {
    drawGlow(context, palette.amber, 0, 0, 18, 0.9);
    fillLitPath(context, palette.amber, -8, 40, 'M0 17L-7-11 0-17 7-11z');
  },
};

export const HORNET_SKIN: BossSkin = {
  brickId: 'amber',
  layers: [
    { bounds: [192, 104, -32], animation: [4, 3], draw: drawWings },
    { bounds: [120, 128, 2], variesByPhase: true, draw: drawAbdomen },
    { bounds: [84, 72, -51], variesByPose: true, draw: drawHead },
  ],
  parts: {
    bumper(context, { radius }) {
      drawRadially(context, 8, () =>
        fillLitPath(context, palette.rose, -radius, 10, createCirclePath(0, 8 - radius, 10)),
      );
      fillOutlinedPath(context, palette.chalk, createCirclePath(0, 0, 15));
      drawShadedSphere(context, palette.amber, 0, 0, 12);
      drawRadially(context, 6, () => fillEllipse(context, STRIPE_COLOR, 0, 7, 1.3));
    },
  },
  attacks: {
    sting: STING_ART,
    dive: STING_ART,
    seeds: {
      rotation: 'spin',
      draw(context) {
        drawRadially(context, 7, () => fillOutlinedPath(context, palette.chalk, 'M-3-7l3-8 3 8z'));
        drawShadedSphere(context, palette.terracotta, 0, 0, 9);
      },
    },
  },
  sounds: {
    warning: createSequence(0.045, [BUZZ, 'A3 B3 A3 B3 C4 D4 C4 D4 E4 F4 E4 F4']),
    attack: createSequence(0.12, [{ ...BUZZ, decay: 0.2, slide: -14 }, 'A5 -']),
    hit: createSequence(0.04, [BUZZ, 'E5 C5 A4'], [INSTRUMENTS.kick, 'A3 - -']),
    part: createSequence(0.06, [{ ...INSTRUMENTS.pluck, slide: 12 }, 'E4 .'], [INSTRUMENTS.bell, 'A5 E6']),
  },
};
