// An ice cave: nested walls around an opening to the aurora, above a frozen lake.
import {
  drawGlow,
  fillEllipse,
  fillPath,
  strokePath,
  createShadedGradient,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, setAlpha } from '../../../../platform/graphics/palette';
import { BLUE_ECHO } from '../../audio/world-tunes';
import { drawAt, drawRadially, repeatPath } from '../shapes';
import { drawSpecks, fillBand, fillShadedPath } from './scenery';
import type { BackdropLayer, RandomRange, Theme } from './theme';
import { THEME_COLORS } from './theme-colors';
import { createChamferedPath } from './world-scenery';

const FROST = '#a8e4ff';
const LAKE_Y = 650;
const ARCH_STEP_COUNT = 22;
const ARCH_STEP_RADIANS = Math.PI / ARCH_STEP_COUNT;
const PEAKS_PATH = 'M110 650l80-110 36 44 62-84 60 90 34-40 80 100';

const drawAurora: BackdropLayer = (context, getRandom) => {
  fillBand(context, 0, LAKE_Y, ...THEME_COLORS.ice);
  drawSpecks(context, getRandom, FROST, 90, 200, 560);
  for (let x = 90; x < 470; x += 5) {
    const y = 520 + Math.sin(x / 46) * 26 - x / 8;
    const height = getRandom(90, 150);
    fillShadedPath(
      context,
      `M${x} ${y}h5l10 ${-height}h-5`,
      y - height,
      y,
      '#9060f000',
      '#40a0d028',
      '#40f0b068',
    );
  }
  fillShadedPath(context, PEAKS_PATH, 500, 650, '#386090', '#1c3c68');
  fillPath(
    context,
    '#6c94bc',
    'M190 540l22 27-16-6-6 14-9-12-12 6M288 500l30 45-20-12-10 22-12-20-22 11M382 550l20 25-18-6-14 7-4-7',
  );
  fillPath(
    context,
    '#14305c90',
    'M190 540l36 44-14 66h-20l8-66M288 500l60 90-20 60h-52l22-70-14-30M382 550l80 100h-70',
  );
};

/** Draws an icicle that hangs from (`x`, `y`), with a lit facet. */
function drawIcicle(context: Context2D, color: string, x: number, y: number, length: number): void {
  const halfWidth = 4 + length / 12;
  const leftEdge = `M${x - halfWidth} ${y - 16}L${x} ${y + length}`;
  fillShadedPath(context, `${leftEdge}L${x + halfWidth} ${y - 16}`, y, y + length, color, '#3c74a8');
  fillShadedPath(context, `${leftEdge}V${y}`, y, y + length, setAlpha(FROST, 0), setAlpha(FROST, 0.3));
}

/** Draws four arches from far to near. Each is a ring of facets, with icicles under its top. */
const drawCave: BackdropLayer = (context, getRandom) =>
  ['#24568c', '#183e72', '#102a54', '#091634'].forEach((color, depth) => {
    const getPoint = (step: number, radius: number): number[] => [
      280 - Math.cos(step * ARCH_STEP_RADIANS) * radius,
      660 - Math.sin(step * ARCH_STEP_RADIANS) * radius * (1.9 - depth * 0.05),
    ];
    const radius = 180 + depth * 58;
    const edge = Array.from({ length: ARCH_STEP_COUNT + 1 }, (_, step) =>
      getPoint(step, radius * getRandom(0.95, 1.04)),
    );
    fillPath(context, color, `M-200 660L${edge.join(' ')}H760V0H-200`);
    edge.forEach(([x, y], step) => {
      const facet = `M${x} ${y} ${getPoint(step + 0.5, radius + getRandom(40, 70))} ${edge[step + 1] ?? ''}`;
      fillPath(context, setAlpha(FROST, getRandom(0.01, 0.09)), facet);
      if (Math.abs(step - ARCH_STEP_COUNT / 2) < 6)
        drawIcicle(context, color, x, y, getRandom(0.5, 1) ** 2 * (60 + depth * 34));
    });
  });

function drawCrystals(context: Context2D, getRandom: RandomRange, color: string): void {
  drawGlow(context, color, 0, -30, 90, 0.4);
  for (const angle of [-0.9, 0.85, -0.45, 0.4, 0])
    drawAt(context, angle * 14, 0, getRandom(0.8, 1) - Math.abs(angle) * 0.4, angle, () => {
      fillShadedPath(context, 'M-9 0l-5-84L0-108l14 24L9 0', -108, 0, color, adjustLightness(color, -0.6));
      fillPath(context, '#0a143050', 'M2 0l2-80-4-28 14 24L9 0');
      strokePath(context, setAlpha(FROST, 0.3), 1, 'M-14-84l18 4 10-4M4-80l-4-28');
    });
}

const drawLake: BackdropLayer = (context, getRandom) => {
  fillBand(context, LAKE_Y, 900, '#2c5c8c', '#122c54', '#08122c');
  drawAt(context, 0, LAKE_Y * 2, 1, 0, () => {
    context.scale(1, -1);
    fillPath(context, '#0a1c4048', PEAKS_PATH);
  });
  const glints = repeatPath(
    22,
    (index) => `M${getRandom(150, 340)} ${664 + index * 11}h${getRandom(20, 90)}`,
  );
  strokePath(context, '#50f0c016', 3, glints);
  const cracks = repeatPath(
    16,
    () => `M${getRandom(-40, 520)} ${getRandom(670, 990)}l40 ${getRandom(-9, 9)} 22 12 46-6m-46 6-14 14`,
  );
  strokePath(context, setAlpha(FROST, 0.1), 1.2, cracks);
  fillShadedPath(
    context,
    'M0 630q90-6 170 34Q80 690 0 684M560 626q-100 0-170 38 90 26 170 20',
    626,
    690,
    '#4c74a0',
    '#1c3c68',
  );
  for (const [x, y, scale, color] of [
    [50, 664, 1.3, '#3c8cb8'],
    [124, 668, 0.55, '#7464c0'],
    [516, 664, 1.1, '#7464c0'],
    [450, 668, 0.6, '#3c8cb8'],
    [16, 990, 1.4, '#30407c'],
    [546, 990, 1.6, '#1c4c74'],
  ] as const)
    drawAt(context, x, y, scale, 0, () => drawCrystals(context, getRandom, color));
};

export const ICE_THEME: Theme = {
  backdropLayers: [drawAurora, drawCave, drawLake],
  ambientSprites: [
    {
      size: 40,
      cycleMs: 900,
      // A penguin.
      draw(context, phase) {
        context.rotate(Math.sin(phase) * 0.12);
        fillPath(context, '#b87c3c', 'M5-12l8 2-8 3M-5 14h13v3H-5');
        fillPath(context, '#081024', 'M-11 15Q-7 4-7-8a7 8 0 0 1 14 0q5 14-1 23');
        fillEllipse(context, '#7c98b8', 3.5, 4, 4.5, 10);
        fillEllipse(context, '#7c98b8', 3, -11, 1.2);
      },
      origins: [[150, 642]],
      motion: { periodMs: 26_000, travel: [260, 0], sway: 0 },
    },
    {
      size: 12,
      draw: (context) =>
        drawRadially(context, 6, () =>
          strokePath(context, setAlpha(FROST, 0.4), 0.8, 'M0 0v5M-1.5 4.5 0 3l1.5 1.5'),
        ),
      origins: [
        [180, 400],
        [330, 420],
        [250, 380],
        [400, 440],
        [130, 450],
      ],
      motion: { periodMs: 10_000, travel: [24, 230], sway: 8 },
    },
  ],
  wallColor: '#3c74a8',
  // Cut crystal, with a diagonal reflection and frost along the top.
  brickFinish(context, color, width, height) {
    const unit = Math.min(width, height) / 10;
    fillPath(
      context,
      createShadedGradient(context, 0, height, color, 0.7, 0.1, -0.4),
      createChamferedPath(width, height, 0, unit * 2),
    );
    fillPath(
      context,
      createShadedGradient(context, 0, height, color, -0.06, 0.3),
      createChamferedPath(width, height, unit * 1.3, unit * 1.2),
    );
    fillPath(
      context,
      '#ffffff38',
      `M${unit * 4} 0h${unit * 2}l${-unit * 4} ${height}L0 ${height - unit * 2}`,
    );
    const toothWidth = (width - unit * 4) / 8;
    fillPath(
      context,
      '#f0faffe0',
      `M${unit * 2} 0v${unit}${repeatPath(4, (index) => `l${toothWidth} ${unit * (index % 2 ? 0.6 : 1.3)} ${toothWidth} ${-unit * (index % 2 ? 0.6 : 1.3)}`)}V0`,
    );
  },
  paddle: {
    bodyColor: '#d8f4ff',
    capColor: '#6cc4ff',
    capPath: 'M-10-9H3l7 7-9 11h-11z',
    capDetailPath: 'M-9-8l7 7H9M-2-1l-7 9',
    emblemPath: 'M0-5V5M-4.5-2.5l9 5M-4.5 2.5l9-5',
  },
  tune: BLUE_ECHO,
};
