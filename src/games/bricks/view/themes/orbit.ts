// Low orbit: a nebula, a ringed planet and a station above the night side of a world.
import {
  drawGlow,
  fillEllipse,
  fillPath,
  fillRoundRect,
  strokePath,
  createRadialGradient,
  createShadedGradient,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, setAlpha } from '../../../../platform/graphics/palette';
import { drawStar } from '../../../../platform/graphics/star';
import { FREE_FALL } from '../../audio/world-tunes';
import { createCirclePath, drawAt, repeatPath } from '../shapes';
import { drawSpecks, fillBand, fillShadedPath } from './scenery';
import type { BackdropLayer, Theme } from './theme';
import { THEME_COLORS } from './theme-colors';
import { createPolarPath, fillCluster } from './world-scenery';

const ATMOSPHERE = '#48a8ff';
const HULL = '#5c6484';
const WORLD = { x: 220, y: 1330, radius: 720 };

const drawNebula: BackdropLayer = (context, getRandom) => {
  fillBand(context, 0, 700, ...THEME_COLORS.orbit);
  for (let index = 0; index < 14; index++)
    drawGlow(
      context,
      ['#a030a0', '#4038d0', '#c04070'][index % 3],
      index * 44 + getRandom(-30, 30),
      480 - index * 30 + getRandom(-60, 60),
      getRandom(70, 150),
      0.22,
    );
};

const drawSky: BackdropLayer = (context, getRandom) => {
  drawSpecks(context, getRandom, '#d0d0ff', 330, 0, 680);
  for (let index = 0; index < 9; index++)
    drawAt(context, getRandom(10, 550), getRandom(10, 600), 1, 0, () =>
      drawStar(context, '#9088c8', getRandom(3, 7)),
    );
  fillEllipse(context, createRadialGradient(context, 46, 46, 70, '#54507c', '#1c1438'), 64, 66, 34);
  fillCluster(context, '#12082648', 7, () => [getRandom(44, 82), getRandom(46, 86), getRandom(2, 7)]);
  drawAt(context, 432, 470, 1, -0.35, () => {
    const drawRings = (sweepFlag: number): void => {
      for (const [radius, lineWidth] of [
        [88, 9],
        [104, 4],
      ])
        strokePath(context, '#84647ca0', lineWidth, `M${-radius} 0a4 1 0 0 ${sweepFlag} ${radius * 2} 0`);
    };
    drawRings(1);
    fillShadedPath(
      context,
      createCirclePath(0, 0, 54),
      -54,
      54,
      '#a06458',
      '#74405c',
      '#a06c54',
      '#6c3c58',
      '#8c5450',
      '#4c2c50',
    );
    fillEllipse(
      context,
      createRadialGradient(context, -24, -24, 90, '#12082600', '#12082640', '#120826'),
      0,
      0,
      54.5,
    );
    drawRings(0);
  });
};

const drawWorld: BackdropLayer = (context, getRandom) => {
  const { x, y, radius } = WORLD;
  for (let width = 70; width > 4; width *= 0.7)
    strokePath(context, setAlpha(ATMOSPHERE, 0.07), width, createCirclePath(x, y, radius));
  context.save();
  context.clip(new Path2D(createCirclePath(x, y, radius)));
  fillBand(context, 610, 860, '#1c5ca8', '#0c2c68', '#060e30');
  for (const [landX, landY] of [
    [70, 690],
    [330, 670],
    [470, 790],
    [180, 880],
  ])
    drawAt(context, landX, landY, 1, (landX - x) / radius, () => {
      context.scale(1, (landY - 590) / 420);
      fillPath(
        context,
        '#1c5c50',
        createPolarPath(40, (index) => 96 + Math.sin(index * 0.63 + landX) * 26 + getRandom(-12, 12)),
      );
    });
  for (let index = 0; index < 16; index++) {
    const cloudX = getRandom(0, 560);
    const depth = getRandom(3, 12) ** 2;
    drawAt(context, cloudX, 610 + depth + (cloudX - x) ** 2 / 1440, 1, (cloudX - x) / radius, () => {
      context.scale(1, 0.15 + depth / 400);
      fillCluster(context, '#c0e0ff28', 12, (puff) => [puff * 8 - 48, getRandom(-12, 12), getRandom(4, 14)]);
    });
  }
  fillBand(context, 660, 900, '#04061800', '#040618b0', '#040618d0');
  drawSpecks(context, getRandom, '#c89040', 90, 840, 930);
  context.restore();
  strokePath(context, '#78b8f0a0', 1.5, createCirclePath(x, y, radius));
};

function drawSolarPanel(context: Context2D, x: number, y: number): void {
  fillRoundRect(context, '#1c3078', x - 9, y, 18, 48);
  strokePath(
    context,
    '#4460a8',
    0.8,
    `M${x} ${y}v48m-9 0h18v-48h-18z${repeatPath(6, (index) => `M${x - 9} ${y + index * 8}h18`)}`,
  );
}

const drawStation: BackdropLayer = (context) =>
  drawAt(context, 122, 520, 1, 0.3, () => {
    strokePath(context, HULL, 1.5, `M-90-3H90v6H-90${'l6-6 6 6'.repeat(15)}`);
    for (const x of [-80, -57, 57, 80]) for (const y of [-54, 6]) drawSolarPanel(context, x, y);
    fillShadedPath(
      context,
      'M-9-40l9-8 9 8v26h18v28H9v22l-9 6-9-6V14h-18v-28h18',
      -48,
      42,
      '#7c84a4',
      '#343854',
    );
    strokePath(context, '#b89450', 3, 'M-18 0h.1M0 0h.1M18 0h.1M0-28h.1M0 26h.1');
  });

export const ORBIT_THEME: Theme = {
  backdropLayers: [drawNebula, drawSky, drawWorld, drawStation],
  ambientSprites: [
    {
      size: 44,
      cycleMs: 2400,
      // An astronaut.
      draw(context, phase) {
        context.rotate(0.6);
        fillRoundRect(context, '#444c6c', -9, -7, 8, 14, 2);
        strokePath(context, '#848cac', 4.5, `M0-3l8 2 5 ${Math.sin(phase) * 3 - 3}M-2 5l-3 12M2 5l5 6-1 6`);
        strokePath(context, '#848cac', 9, 'M0-3v8');
        fillEllipse(context, '#848cac', 1, -11, 6);
        fillEllipse(context, '#30204c', 2.5, -11, 4, 3);
      },
      origins: [[210, 580]],
      motion: { periodMs: 40_000, travel: [300, 10], sway: 8 },
    },
    {
      size: 16,
      draw: (context) => drawStar(context, '#a8a0e0', 7),
      origins: [
        [290, 520],
        [530, 600],
        [30, 590],
        [260, 440],
      ],
      motion: { periodMs: 4000, travel: [0, 0], sway: 0 },
    },
  ],
  wallColor: '#54409c',
  // A hull panel with a lit edge.
  brickFinish(context, color, width, height) {
    const unit = Math.min(width, height) / 10;
    const [right, bottom, cut] = [width - unit / 2, height - unit / 2, unit * 2.6];
    const path = `M${cut} ${unit / 2}H${right}V${height - cut}L${width - cut} ${bottom}H${unit / 2}V${cut}z`;
    fillPath(context, createShadedGradient(context, 0, height, color, -0.25, 0, 0.12, -0.05), path);
    strokePath(context, adjustLightness(color, 0.6), unit * 0.8, path);
    strokePath(context, '#ffffffd0', unit * 0.6, `M${right - unit * 3} ${unit * 2}h${unit * 1.5}`);
  },
  paddle: {
    bodyColor: '#e4e8ff',
    capColor: '#e070ff',
    capPath: 'M-10-9h9L10 3v6L1 5l-11 4z',
    capDetailPath: 'M-7-5V5M-3-3l6 5',
    emblemPath: 'M-10 3l4-6H6l4 6zM0-3v6',
  },
  tune: FREE_FALL,
};
