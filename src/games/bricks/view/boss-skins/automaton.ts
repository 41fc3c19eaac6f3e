import { TAU } from '../../../../core/math/trig';
import { createSequence, INSTRUMENTS, type Instrument } from '../../../../platform/audio/note-sequence';
import {
  drawGlow,
  drawShadedSphere,
  fillEllipse,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, palette } from '../../../../platform/graphics/palette';
import { FIELD_HEIGHT } from '../../levels/level';
import { createCirclePath, drawRadially } from '../shapes';
import { createCoreGradient, drawEyes, drawMirrored, fillOutlinedPath, fillLitPath } from './features';
import type { BodyVariant, BossSkin } from './types';

const BRASS_COLOR = '#d29a3a';
const IRON_COLOR = '#8b94b3';
const TOOTH_COUNT = 12;
const CLANK: Instrument = { wave: 'square', volume: 0.11, decay: 0.05, cutoff: 3200 };

function drawGear(context: Context2D, color: string, radius: number, toothCount: number): void {
  const toothWidth = (radius * 1.5) / toothCount;
  drawRadially(context, toothCount, () =>
    fillOutlinedPath(
      context,
      color,
      `M${-toothWidth} ${-radius}h${2 * toothWidth}l2 ${radius / 2}h${-2 * toothWidth - 4}z`,
    ),
  );
  fillEllipse(context, color, 0, 0, radius * 0.82);
  fillEllipse(context, adjustLightness(color, -0.6), 0, 0, radius * 0.3);
}

function drawBars(context: Context2D, path: string): void {
  strokePath(context, palette.night, 8, path);
  strokePath(context, IRON_COLOR, 4.5, path);
}

function drawCase(context: Context2D, { phase }: BodyVariant): void {
  fillLitPath(context, BRASS_COLOR, -50, 64, createCirclePath(0, 0, 50));
  fillOutlinedPath(context, '#3b2a2c', createCirclePath(0, 0, 39));
  drawRadially(context, 12, () => strokePath(context, palette.amber, 2.5, 'M0-35v4'));
  drawGlow(context, palette.terracotta, 0, 0, 40, 1);
  fillOutlinedPath(
    context,
    createCoreGradient(context, '#f0405a', 28),
    'M0 27C-44-4-16-34 0-13 16-34 44-4 0 27z',
  );
  if (phase > 0) strokePath(context, palette.night, 2, 'M34-36l-9 12 5 6M0-13l-4 10 6 5');
  if (phase > 1) strokePath(context, palette.mist, 2.5, 'M-40 30l-10-2 4 10-11-2 4 11-10-2M2 2l-5 9 3 14');
}

function drawHead(context: Context2D, { pose }: BodyVariant): void {
  drawMirrored(context, () => {
    const handY = { rest: 20, warn: -54, hurt: -20 }[pose];
    drawBars(context, `M52-14L80 ${pose === 'rest' ? -12 : 0} 86 ${handY}`);
    drawShadedSphere(context, BRASS_COLOR, 80, pose === 'rest' ? -12 : 0, 6);
    fillLitPath(context, BRASS_COLOR, handY - 12, handY + 18, `M74 ${handY - 9}h24v18h-24z`);
    context.translate(26, -94);
    context.rotate(pose === 'rest' ? 0.6 : 0.9);
    fillLitPath(context, BRASS_COLOR, -18, 10, 'M-16 0a16 16 0 0 1 32 0z');
  });
  fillLitPath(context, IRON_COLOR, -98, -36, 'M-27-50v-30q0-18 27-18t27 18v30z');
  drawEyes(context, pose, palette.amber, 12, -79, 8);
  fillOutlinedPath(context, palette.chalk, pose === 'rest' ? 'M-14-63h28v6h-28z' : 'M-14-66h28v12h-28z');
  strokePath(context, palette.night, 1.5, 'M-7-64v9M0-64v9M7-64v9');
}

export const AUTOMATON_SKIN: BossSkin = {
  brickId: 'amber',
  layers: [
    {
      bounds: [136, 136, 0],
      animation: [4, 6],
      draw(context, { turns }) {
        context.rotate((turns * TAU) / TOOTH_COUNT);
        drawGear(context, '#8a6230', 63, TOOTH_COUNT);
      },
    },
    { bounds: [206, 152, -40], variesByPose: true, draw: drawHead },
    { bounds: [132, 108, 0], variesByPhase: true, draw: drawCase },
  ],
  parts: {
    shield(context, { radius }) {
      fillEllipse(context, '#090d1f80', 0, 0, radius - 3);
      drawBars(
        context,
        `M-36-40v80M-18-51V51M0-54V54M18-51V51M36-40v80M-54 0H54${createCirclePath(0, 0, radius - 3)}`,
      );
      strokePath(context, palette.amber, 4, 'M-7 22v-6a7 7 0 0 1 14 0v6');
      fillLitPath(context, palette.amber, 20, 50, 'M-12 22h24v18h-24z');
      fillEllipse(context, palette.night, 0, 31, 2.5, 4);
    },
    switch(context, { radius }, isOn) {
      drawGear(context, isOn ? palette.steel : BRASS_COLOR, radius + 1, 10);
      fillOutlinedPath(
        context,
        isOn ? palette.navy : createCoreGradient(context, palette.amber, 20),
        createCirclePath(0, 0, 17),
      );
      if (isOn) strokePath(context, palette.moss, 5, 'M-8 0l6 7L9-7');
      else strokePath(context, palette.night, 3.5, 'M0-10v9M-6-6a9 9 0 1 0 12 0');
    },
  },
  attacks: {
    cogs: { rotation: 'spin', draw: (context, width) => drawGear(context, palette.kiln, width / 2 + 2, 7) },
    gates: {
      draw(context) {
        for (let y = 30; y < FIELD_HEIGHT - 40; y += 62) drawBars(context, `M-42 ${y}h84`);
        for (let x = -36; x <= 36; x += 24) {
          drawBars(context, `M${x} 0V${FIELD_HEIGHT - 30}`);
          fillOutlinedPath(context, palette.chalk, `M${x - 7} ${FIELD_HEIGHT - 32}h14l-7 26z`);
        }
      },
    },
    pendulum: {
      draw(context, width) {
        drawBars(context, 'M-5 0V690M5 0V690');
        fillLitPath(context, BRASS_COLOR, 670, 740, createCirclePath(0, 700, width / 2 + 4));
        drawShadedSphere(context, palette.amber, 0, 700, 15);
      },
    },
  },
  sounds: {
    warning: createSequence(0.06, [INSTRUMENTS.bell, 'E6 A6 E6 A6 E6 A6 E6 A6']),
    attack: createSequence(0.05, [CLANK, 'A4 G4 E4 D4 C4 A3'], [INSTRUMENTS.kick, '. . . . A2 -']),
    hit: createSequence(0.12, [INSTRUMENTS.bell, 'A3 -'], [CLANK, 'E5 .'], [INSTRUMENTS.kick, 'A3 -']),
    part: createSequence(0.06, [CLANK, 'E5 A5']),
  },
};
