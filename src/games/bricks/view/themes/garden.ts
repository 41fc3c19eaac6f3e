// A garden at noon, seen from the shade of a tree: a glasshouse, hedges and sunflowers.
import {
  drawGlow,
  fillEllipse,
  fillPath,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, setAlpha } from '../../../../platform/graphics/palette';
import { SUNFLOWER_JIG } from '../../audio/world-tunes';
import { drawAt, drawRadially, repeatPath } from '../shapes';
import { createHillsPath, drawCloud, fillBand, fillShadedPath } from './scenery';
import type { BackdropLayer, Theme } from './theme';
import { THEME_COLORS } from './theme-colors';
import { drawLightShafts, fillCluster, fillShadedTile } from './world-scenery';

const SUNLIGHT = '#d0f8e0';
const LEAF_PATH = 'M0 0Q8-9 22 0 8 9 0 0';
/** From shade to sunlight. */
const FOLIAGE_COLORS = ['#0a2c1e', '#10442a', '#1c5c2e', '#35732e'];
const GLASSHOUSE_PATH = 'M-96 0v-44q4-28 52-28 0-48 44-52 44 4 44 52 48 0 52 28V0z';
const GLAZING_PATH =
  'M0-138V0M0-124q-22 10-22 52V0M0-124q22 10 22 52V0M-44 0v-72h88V0M-96-44H96M-70 0v-44q2-22 26-28M70 0v-44q-2-22-26-28';

const drawSky: BackdropLayer = (context, getRandom) => {
  fillBand(context, 0, 620, ...THEME_COLORS.garden);
  drawGlow(context, '#70d8ff', 300, -20, 260, 0.36);
  drawLightShafts(context, getRandom, SUNLIGHT, [300, -120], 0, 760);
  for (let index = 0; index < 5; index++)
    drawCloud(context, '#c8e8ff', 0.17, (index * 210 + 130) % 580, 270 + index * 62, getRandom(0.9, 1.5));
};

const drawLawn: BackdropLayer = (context, getRandom) => {
  fillPath(context, '#27706c', createHillsPath(getRandom, 560, 24, 140));
  fillPath(context, '#276c4c', createHillsPath(getRandom, 596, 14, 112));
  drawAt(context, 310, 640, 1, 0, () => {
    fillShadedPath(context, GLASSHOUSE_PATH, -124, 0, '#34788a', '#175048');
    fillCluster(context, '#14482e', 9, (index) => [index * 19 - 76, -14, getRandom(12, 20)]);
    strokePath(context, '#548488', 2, GLASSHOUSE_PATH + GLAZING_PATH);
  });
  for (const x of [150, 180, 440])
    fillShadedPath(
      context,
      `M${x - 12} 650q-8-60 12-${getRandom(90, 130)}q20 60 12 130`,
      530,
      650,
      '#286432',
      '#0e3a26',
    );
  FOLIAGE_COLORS.slice(1).forEach((color, shade) =>
    fillCluster(context, color, 44, (index) => [
      index * 13,
      650 - shade * 6 + getRandom(-4, 4),
      getRandom(11, 15) - shade * 4.5,
    ]),
  );
  fillBand(context, 660, 900, '#3c7c24', '#175024', '#08221a');
  fillPath(
    context,
    '#00200018',
    repeatPath(8, (index) => `M${index * 70} 660h35L${index * 210 - 455} 1000h-105z`),
  );
  fillPath(
    context,
    '#5c8474',
    repeatPath(35, (index) =>
      index > 16 && index < 21 ? '' : `M${index * 16 + 4} 668v-20l4-5 4 5v6h8v3h-8v11z`,
    ),
  );
  fillEllipse(context, '#04201860', 60, 696, 170, 20);
  for (let step = 0; step < 7; step++)
    fillEllipse(
      context,
      '#a0a88026',
      310 - Math.sin(step * 0.7) * step * 12,
      672 + step * (step + 2) * 6,
      16 + step * 5,
      3 + step * 2.4,
    );
};

const drawTree: BackdropLayer = (context, getRandom) => {
  fillShadedPath(
    context,
    'M0 0h40q-16 90-10 150 40-70 130-100-90 50-132 160-8 300 12 440 6 26 30 36H0',
    0,
    690,
    '#1c1c14',
    '#3c3020',
  );
  FOLIAGE_COLORS.forEach((color, shade) => {
    for (let index = 0; index < 44; index++) {
      // The canopy is thinnest around the sun.
      const x = getRandom(-10, 570);
      const y = getRandom(-0.1, 1) * ((x - 300) ** 2 / 480 + 6);
      if (shade < 2) fillEllipse(context, color, x, y, getRandom(14, 34) - shade * 8);
      else
        drawAt(context, x, y + 10, getRandom(0.7, 1.2), getRandom(0, 3), () =>
          fillPath(context, color, LEAF_PATH),
        );
    }
  });
};

function drawFlower(context: Context2D, color: string, petalCount: number): void {
  drawRadially(context, petalCount, () => fillPath(context, color, LEAF_PATH));
  fillEllipse(context, '#3c2814', 0, 0, 8);
}

const drawFlowers: BackdropLayer = (context, getRandom) => {
  for (const [x, y] of [
    [70, 590],
    [104, 622],
    [478, 606],
    [512, 552],
    [544, 596],
  ]) {
    strokePath(context, FOLIAGE_COLORS[1], 4, `M${x} ${y}Q${x + 10} 650 ${x} 686`);
    for (const angle of [-0.5, 3.6])
      drawAt(context, x + 4, y + 44 + angle * 3, 1.2, angle, () =>
        fillPath(context, FOLIAGE_COLORS[1], LEAF_PATH),
      );
    drawAt(context, x, y, getRandom(0.8, 1.1), 0, () => drawFlower(context, '#a88014', 12));
  }
  strokePath(
    context,
    '#2c642c80',
    1.5,
    repeatPath(60, () => `M${getRandom(0, 560)} ${getRandom(680, 990)}l-3-7m6 7v-9m3 9 3-6`),
  );
  for (let index = 0; index < 24; index++)
    drawAt(
      context,
      (index % 2) * 470 + getRandom(0, 90),
      getRandom(830, 990),
      getRandom(0.3, 0.6),
      index,
      () => drawFlower(context, ['#743c58', '#5c4c84', '#6c7060'][index % 3], 6),
    );
};

export const GARDEN_THEME: Theme = {
  backdropLayers: [drawSky, drawLawn, drawTree, drawFlowers],
  ambientSprites: [
    {
      size: 24,
      cycleMs: 520,
      draw(context, phase) {
        context.rotate(0.6);
        context.scale(0.65 + Math.cos(phase) * 0.35, 1);
        fillPath(context, '#c8783c', 'M0 0C-16-20-14 4-4 2-12 12 0 10 0 2 0 10 12 12 4 2 14 4 16-20 0 0');
        strokePath(context, '#301c14', 2, 'M0-4v9');
      },
      origins: [
        [-10, 620],
        [-10, 570],
      ],
      motion: { periodMs: 24_000, travel: [580, -20], sway: 18 },
    },
    {
      size: 28,
      cycleMs: 2000,
      draw: (context, phase) =>
        drawAt(context, -5, 0, 0.7, Math.sin(phase) * 0.7, () => fillPath(context, '#5c9438', LEAF_PATH)),
      origins: [
        [50, 380],
        [150, 400],
        [400, 390],
      ],
      motion: { periodMs: 11_000, travel: [70, 280], sway: 12 },
    },
  ],
  wallColor: '#4c6c2c',
  // Painted wood, with its grain.
  brickFinish(context, color, width, height) {
    const unit = Math.min(width, height) / 10;
    fillShadedTile(context, color, [width, height], 0, unit, -0.5, -0.8);
    fillShadedTile(
      context,
      color,
      [width, height - unit * 0.6],
      unit * 0.45,
      unit * 0.7,
      0.55,
      0.14,
      0.08,
      0.04,
    );
    const grain = repeatPath(
      2,
      (index) =>
        `M${unit} ${height * (0.2 + index * 0.56)}q${width / 4 - unit / 2} ${-unit} ${width / 2 - unit} 0t${width / 2 - unit} 0`,
    );
    strokePath(context, setAlpha(adjustLightness(color, -0.5), 0.4), unit * 0.35, grain);
  },
  paddle: {
    bodyColor: '#f0d8a0',
    capColor: '#a4e050',
    capPath: 'M-10-8Q2-12 10-7 8 10-10 9z',
    capDetailPath: 'M-9 4Q0 1 6-4M-3 2l-1-6M0 0l3 3',
    emblemPath: 'M-13-7q2 7 0 14M13-7q2 7 0 14M-7 2h9M-1-2h8',
  },
  tune: SUNFLOWER_JIG,
};
