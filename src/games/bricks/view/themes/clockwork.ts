// The inside of a clock tower: the dial from behind, a gear train, beams and weights.
import {
  drawGlow,
  fillEllipse,
  fillPath,
  strokePath,
  createRadialGradient,
  createShadedGradient,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, mixColors } from '../../../../platform/graphics/palette';
import { SEVEN_COGS } from '../../audio/world-tunes';
import { createCirclePath, drawAt, drawRadially, repeatPath } from '../shapes';
import { drawMasonry, fillBand, fillShadedPath } from './scenery';
import type { AmbientSprite, BackdropLayer, Theme } from './theme';
import { THEME_COLORS } from './theme-colors';
import { createChamferedPath, createPolarPath, fillShadedTile } from './world-scenery';

const BRASS = '#c8923c';
const MOONLIGHT = '#60c0d0';
const IRON = '#1a100c';
const DIAL = { x: 280, y: 350, radius: 200 };
const BEAMS_PATH = 'M0 100H560M0 230l130-130M560 230 430 100';
const FLOOR_Y = 684;
const NUMERALS = 'XII I II III IIII V VI VII VIII IX X XI'.split(' ');
const NUMERAL_STROKES: Record<string, string> = {
  I: 'm2 0v28m2-28',
  V: 'l5 28 5-28',
  X: 'l10 28m-10 0 10-28',
};
/** The arc length of one tooth and one gap. */
const TOOTH_PITCH = 22;

/** Draws a spoked gear around (0, 0). */
function drawGear(context: Context2D, color: string, toothCount: number, spokeCount: number): void {
  const radius = (toothCount * TOOTH_PITCH) / 6.28;
  const rimPath =
    createPolarPath(toothCount * 4, (index) => radius + (index & 2 ? -5 : 5)) +
    createCirclePath(0, 0, radius * 0.68);
  drawRadially(context, spokeCount, () =>
    strokePath(context, adjustLightness(color, -0.2), radius / 7, `M0 0v${radius * 0.7}`),
  );
  fillPath(context, color, rimPath);
  strokePath(context, mixColors(color, BRASS, 0.4), 1.2, rimPath);
  fillEllipse(context, color, 0, 0, radius / 4);
  fillEllipse(context, IRON, 0, 0, radius / 10);
}

const drawWall: BackdropLayer = (context, getRandom) => {
  fillBand(context, 0, FLOOR_Y, ...THEME_COLORS.clockwork);
  drawMasonry(context, getRandom, '#8c5c3c', [0, FLOOR_Y], [70, 36]);
};

const drawDial: BackdropLayer = (context, _, { levelNumber }) => {
  const { x, y, radius } = DIAL;
  drawAt(context, x, y, 1, 0, () => {
    drawGlow(context, MOONLIGHT, 0, 0, 340, 0.34);
    fillEllipse(
      context,
      createRadialGradient(context, 0, 40, radius + 40, '#306068', '#1c4450', '#122a38'),
      0,
      0,
      radius,
    );
    strokePath(context, IRON, 22, createCirclePath(0, 0, radius));
    strokePath(context, '#64441c', 12, createCirclePath(0, 0, radius));
    drawRadially(context, 24, () => fillEllipse(context, '#946c30', 0, radius, 2.2));
    strokePath(
      context,
      '#0c1820',
      3,
      createCirclePath(0, 0, 180) + createCirclePath(0, 0, 136) + createCirclePath(0, 0, 50),
    );
    drawRadially(context, 60, () => strokePath(context, '#0c1820', 2, 'M0 180v14'));
    drawRadially(context, 12, (hour) => {
      const glyphs = [...NUMERALS[hour]].map((letter) => `${NUMERAL_STROKES[letter]}m3 0`);
      strokePath(context, '#0c1820', 3, `M${glyphs.length * -4.5} -172${glyphs.join('')}`);
      strokePath(context, '#0c182060', 2, 'M0 50Q44 96 0 136-44 96 0 50');
    });
    // The hour hand shows the level number.
    for (const [scale, angle] of [
      [0.7, (levelNumber * Math.PI) / 6 + 0.35],
      [1, 4.2],
    ])
      drawAt(context, 0, 0, scale, angle, () =>
        fillPath(context, IRON, 'M-7 36l3-150-9-12L0-176l13 50-9 12 3 150'),
      );
    fillEllipse(context, IRON, 0, 0, 14);
  });
};

const drawMechanism: BackdropLayer = (context, getRandom) => {
  strokePath(context, IRON, 26, BEAMS_PATH);
  strokePath(context, '#38200f', 20, BEAMS_PATH);
  for (const [x, y, toothCount, color] of [
    [10, 40, 28, '#3c2814'],
    [548, 70, 22, '#442c14'],
    [470, -6, 10, '#33261e'],
    [280, 716, 30, '#33261e'],
    [20, 560, 26, '#5c3e18'],
    [546, 580, 24, '#5c341c'],
  ] as const)
    drawAt(context, x, y, 1, getRandom(0, 1), () => drawGear(context, color, toothCount, 6));
  context.setLineDash([6, 7]);
  strokePath(context, '#120a08', 5, 'M34 110v250M528 110v310');
  context.setLineDash([]);
  for (const [x, y] of [
    [34, 360],
    [528, 420],
  ])
    fillShadedPath(context, `M${x - 13} ${y}h26v52l-13 10-13-10`, y, y + 60, '#74501c', '#3c2410');
};

const drawFloor: BackdropLayer = (context, getRandom) => {
  fillBand(context, FLOOR_Y, 900, '#24140c', '#0e0808');
  for (const [x, y, toothCount] of [
    [60, 900, 30],
    [226, 950, 18],
    [470, 910, 36],
  ])
    drawAt(context, x, y, 1, x, () => drawGear(context, '#281a10', toothCount, 5));
  drawMasonry(context, getRandom, BRASS, [FLOOR_Y, 750], [140, 18]);
  fillShadedPath(context, 'M0 676h560v12H0', 676, 688, '#64421c', '#2a180e');
  strokePath(
    context,
    IRON,
    4,
    repeatPath(14, (index) => `M${index * 40 + 20} 682h.1`),
  );
};

function createRotatingGear(
  color: string,
  toothCount: number,
  direction: number,
  origins: AmbientSprite['origins'],
): AmbientSprite {
  return {
    size: toothCount * 7 + 14,
    cycleMs: 1000,
    // With one spoke per two teeth, the gear looks the same after a rotation by two teeth.
    draw: (context, phase) =>
      drawAt(context, 0, 0, 1, (direction * phase * 2) / toothCount, () =>
        drawGear(context, color, toothCount, toothCount / 2),
      ),
    origins,
  };
}

export const CLOCKWORK_THEME: Theme = {
  backdropLayers: [drawWall, drawDial, drawMechanism, drawFloor],
  ambientSprites: [
    createRotatingGear('#74501c', 8, 1, [
      [130, 612],
      [436, 620],
    ]),
    createRotatingGear('#54463c', 6, -1, [[174, 636]]),
    {
      size: 8,
      draw: (context) => drawGlow(context, BRASS, 0, 0, 4, 0.9),
      origins: [
        [220, 640],
        [330, 620],
        [390, 600],
      ],
      motion: { periodMs: 9000, travel: [-30, -130], sway: 9 },
    },
  ],
  wallColor: '#74501c',
  // Enamel in a brass frame.
  brickFinish(context, color, width, height) {
    const unit = Math.min(width, height) / 10;
    fillShadedTile(context, '#e0b058', [width, height], 0, unit * 0.8, 0.5, -0.1, 0.1, -0.45);
    fillPath(
      context,
      adjustLightness(color, -0.6),
      createChamferedPath(width, height, unit * 0.7, unit * 1.7),
    );
    fillPath(
      context,
      createShadedGradient(context, 0, height, color, 0.45, 0.1, 0, -0.12),
      createChamferedPath(width, height, unit * 1.05, unit * 1.6),
    );
  },
  paddle: {
    bodyColor: '#f4dca8',
    capColor: '#f0a838',
    capPath: 'M-10-9h5v3h3v-3h5v4l4-1 1 3 2 1v4L8 3 7 6 3 5v4h-5V6h-3v3h-5z',
    capDetailPath: createCirclePath(0, 0, 2.5),
    emblemPath: `${createCirclePath(0, 0, 5)}M0-3v3h2M-12-7V7M12-7V7`,
  },
  tune: SEVEN_COGS,
};
