// The bottom of a harbor: a pier, a moored boat seen from below, and a wreck among kelp.
import {
  drawGlow,
  fillEllipse,
  fillPath,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { mixColors, palette, setAlpha } from '../../../../platform/graphics/palette';
import { LOW_TIDE } from '../../audio/world-tunes';
import { createCirclePath, drawAt, repeatPath } from '../shapes';
import { createHillsPath, drawSpecks, fillBand, fillShadedPath } from './scenery';
import type { BackdropLayer, RandomRange, Theme } from './theme';
import { THEME_COLORS } from './theme-colors';
import { createPolarPath, drawLightShafts, fillCluster, fillShadedTile } from './world-scenery';

const FOAM = '#8ff0e4';
const DEEP = '#05243a';
const HULL_PATH = 'M-150-96l22 6h46v22H40l14-20h56l50-26-44 44Q100 0 50 14H-110q-30-40-40-110';
const RIGGING_PATH = 'M-40-60v-170M-88-190h96M-100-130H14M56-80v-84l10 12';
const SAIL_PATH = 'M-86-188H6q12 28 4 54l-18-16-12 18-20-26-16 24-14-12-26 12q14-28 10-54';
const ANCHOR_PATH =
  'M0-44a6 6 0 1 0-.1 0V14M-15-32h30M-30 0l2-12 9 7M30 0l-2-12-9 7M-28-10Q-20 14 0 14T28-10';
const FISH_PATH = 'M14 0Q4-11-8-1l-7-6 2 7-2 7 7-6Q4 11 14 0';

const drawWater: BackdropLayer = (context, getRandom) => {
  fillBand(context, 0, 680, ...THEME_COLORS.harbor);
  drawLightShafts(context, getRandom, FOAM, [230, -260], -0.05, 960);
  const ripples = repeatPath(44, () => `M${getRandom(-40, 560)} ${getRandom(2, 8) ** 2}q14-6 28 0t28 0`);
  strokePath(context, setAlpha(FOAM, 0.13), 2.5, ripples);
  drawSpecks(context, getRandom, '#4fb8c0', 75, 60, 660);
};

const drawHarbor: BackdropLayer = (context, getRandom) => {
  const farColor = '#0a3c56';
  fillPath(context, farColor, createHillsPath(getRandom, 590, 34, 80));
  for (let index = 0; index < 22; index++)
    drawAt(context, 130 + index * 9, 450 - index * 3 + getRandom(-26, 26), getRandom(0.3, 0.55), -0.3, () =>
      fillPath(context, '#1c6a7e', FISH_PATH),
    );
  // The pier, and the boat with its anchor chain.
  strokePath(context, '#083046', 7, 'M20 90l66 130-66 130 66 130M86 90 20 220l66 130-66 130');
  strokePath(context, '#072b40', 20, 'M20 0v680M86 0v680');
  fillCluster(context, '#0f4a5c', 50, (index) => [
    20 + (index % 2) * 66 + getRandom(-9, 9),
    getRandom(20, 640),
    getRandom(1.5, 4),
  ]);
  fillShadedPath(context, 'M340 0q20 44 80 46h70l10 22h18V40q14-14 16-40', 0, 70, '#0a3a4a', DEEP);
  context.setLineDash([7, 8]);
  strokePath(context, '#062c42', 5, 'M372 30Q400 420 476 610');
  context.setLineDash([]);
  drawAt(context, 290, 660, 1, -0.13, () => {
    strokePath(context, '#07304a', 6, RIGGING_PATH);
    fillPath(context, '#12566c', SAIL_PATH);
    fillShadedPath(context, HULL_PATH, -100, 10, '#0c3850', DEEP);
    strokePath(context, '#14566a', 1.5, 'M-138-62Q0-44 112-62M-128-20Q0-4 92-24');
    for (let x = -96; x < 80; x += 40) {
      drawGlow(context, palette.amber, x, -35, 20, 0.3);
      fillEllipse(context, '#7a6c38', x, -35, 5.5);
    }
  });
};

function drawCoral(context: Context2D, getRandom: RandomRange, color: string, depth: number): void {
  strokePath(context, color, 7, 'M0 0v-22');
  if (depth)
    for (const side of [-1, 1])
      drawAt(context, 0, -22, 0.76, side * getRandom(0.3, 0.7), () =>
        drawCoral(context, getRandom, color, depth - 1),
      );
}

const drawSeabed: BackdropLayer = (context, getRandom) => {
  for (const x of [8, 44, 118, 140, 425, 508, 530, 552]) {
    const bendCount = Math.round(getRandom(3, 7));
    const leaves = repeatPath(
      bendCount * 2,
      (index) =>
        `M${x} ${680 - index * 20}q${index % 2 ? '22 0 24-26-22 4-24 26' : '-22 0-24-26 22 4 24 26'}`,
    );
    const color = mixColors('#0a4a4a', '#1a7058', getRandom(0, 1));
    strokePath(context, color, 3, `M${x} 690q7-20 0-40${'t0-40'.repeat(bendCount - 1)}`);
    fillPath(context, color, leaves);
  }
  fillShadedPath(
    context,
    createHillsPath(getRandom, 672, 10, 112),
    660,
    900,
    '#2c5c66',
    '#0b3048',
    '#04162a',
  );
  const sandRipples = repeatPath(30, () => `M${getRandom(-20, 560)} ${getRandom(700, 990)}q14-5 28 0t28 0`);
  strokePath(context, setAlpha(FOAM, 0.05), 2, sandRipples);
  drawAt(context, 486, 660, 1, -0.25, () => strokePath(context, DEEP, 7, ANCHOR_PATH));
};

const drawReef: BackdropLayer = (context, getRandom) => {
  for (const [x, y, scale, color] of [
    [60, 690, 1.2, '#8a4468'],
    [168, 684, 0.7, '#8a5a3c'],
    [404, 686, 0.85, '#5c4a94'],
    [30, 940, 2, '#3a2c5a'],
    [530, 950, 2.2, '#472a4c'],
  ] as const)
    drawAt(context, x, y, scale, 0, () => {
      drawCoral(context, getRandom, color, 4);
      fillCluster(context, '#0c3448', 5, (index) => [index * 10 - 20, 2, getRandom(5, 9)]);
    });
  drawAt(context, 160, 872, 1.1, -0.1, () => {
    drawGlow(context, palette.amber, 0, -8, 60, 0.25);
    fillPath(context, '#3c2c30', 'M-26-6h52v26h-52zM-26-14q0-20 26-20t26 20z');
    strokePath(context, '#74603c', 3, 'M-22-9h44M-16-4v22M16-4v22M-16-16v-14M16-16v-14M0 0v5');
  });
  drawAt(context, 380, 880, 1, 0.4, () =>
    fillPath(
      context,
      '#5a3c3c',
      createPolarPath(10, (index) => (index % 2 ? 7 : 20)),
    ),
  );
};

export const HARBOR_THEME: Theme = {
  backdropLayers: [drawWater, drawHarbor, drawSeabed, drawReef],
  ambientSprites: [
    {
      size: 34,
      cycleMs: 700,
      draw(context, phase) {
        context.scale(1 + Math.sin(phase) * 0.07, 1);
        fillPath(context, '#a8703c', FISH_PATH);
        strokePath(context, DEEP, 2, 'M9-1h.1M3-4q-2 4 0 8M-3-3v6');
      },
      origins: [
        [-20, 600],
        [-20, 530],
        [-20, 636],
      ],
      motion: { periodMs: 21_000, travel: [600, -16], sway: 6 },
    },
    {
      size: 52,
      cycleMs: 1600,
      draw(context, phase) {
        const pulse = Math.sin(phase) * 3;
        strokePath(
          context,
          '#b070c070',
          1.6,
          repeatPath(4, (index) => `M${index * 6 - 9} -4q${pulse * 2} 7 0 14t0 14`),
        );
        fillShadedPath(
          context,
          `M${-15 - pulse}-3C-16-27 16-27 ${15 + pulse}-3q-15 5-30 0`,
          -22,
          0,
          '#c080d0a0',
          '#8060c060',
        );
      },
      origins: [[440, 620]],
      motion: { periodMs: 19_000, travel: [-30, -200], sway: 5 },
    },
    {
      size: 22,
      draw: (context) =>
        strokePath(
          context,
          setAlpha(FOAM, 0.4),
          1,
          createCirclePath(-3, -6, 3.5) + createCirclePath(4, 2, 2) + createCirclePath(-1, 8, 1.3),
        ),
      origins: [
        [200, 620],
        [350, 600],
        [70, 640],
      ],
      motion: { periodMs: 6000, travel: [8, -200], sway: 4 },
    },
  ],
  wallColor: '#1c7480',
  // Sea glass: rounded, and lit from below by refraction.
  brickFinish(context, color, width, height) {
    const unit = Math.min(width, height) / 10;
    fillShadedTile(context, color, [width, height], 0, unit * 4, 0.3, -0.2, -0.45);
    fillShadedTile(context, color, [width, height], unit * 0.6, unit * 3.4, -0.05, 0.08, 0.14, 0.5);
    strokePath(
      context,
      '#ffffffb0',
      unit * 0.8,
      `M${unit * 1.7} ${unit * 3.6}q${unit * 0.3} ${-unit * 1.8} ${unit * 2.2} ${-unit * 2}H${width * 0.5}`,
    );
    fillEllipse(context, '#ffffff80', width - unit * 2.6, unit * 2.8, unit * 0.55);
  },
  paddle: {
    bodyColor: '#ffd24a',
    capColor: '#5fe0d4',
    capPath: 'M-10-9C4-9 10-4 10 0S4 9-10 9z',
    capDetailPath: 'M-8-9V9M1-6q3 6 0 12',
    emblemPath: repeatPath(3, (index) => createCirclePath(index * 11 - 11, 0, 3)),
  },
  tune: LOW_TIDE,
};
