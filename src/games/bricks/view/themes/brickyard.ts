// A brickyard at night: bottle kilns under the moon, with their fires below the field.
import {
  drawGlow,
  fillEllipse,
  fillPath,
  strokePath,
  type Context2D,
} from '../../../../platform/graphics/drawing';
import { adjustLightness, mixColors, palette, setAlpha } from '../../../../platform/graphics/palette';
import { NIGHT_SHIFT } from '../../audio/music';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../levels/level';
import { GLAZED_FINISH } from '../brick-finish';
import { drawAt, repeatPath } from '../shapes';
import { createHillsPath, drawCloud, drawMasonry, drawSpecks, fillBand, fillShadedPath } from './scenery';
import type { BackdropLayer, BackdropVariant, Theme } from './theme';
import { THEME_COLORS } from './theme-colors';

const { amber, chalk, cobalt, kiln, mist, navy, night, plum, rose, slate, teal, terracotta } = palette;

/** Successive levels cycle through these colors. */
const HORIZON_COLORS = [plum, rose, cobalt, teal];
const GROUND_Y = 684;

const FAR_ROOFS_PATH =
  'M0 0v-70h30l2-80h10l2 80h16l34-24v24l34-24v24l34-24v44h50v-36l30-18 30 18v20h36l3-110h12l3 110h30v-26h70l24-20 24 20v30h20l2-66h9l2 66h53V0z';
const CRANE_PATH = 'M214-50v-150h10v150l-10-25 10-25-10-25 10-25-10-25M190-186h100l-71-28-29 28M282-186v44';
const KILN_PATH = 'M-46 0c-4-62 30-70 35-122h-3v-7h28v7h-3C16-70 50-62 46 0z';
const KILN_BANDS_PATH = 'M-43-26q43 8 86 0M-31-60q31 6 62 0M-16-96q16 4 32 0';
const KILN_DOOR_PATH = 'M-8 0v-12a8 8 0 0 1 16 0V0z';
const FIRE_SPACING = 140;
const FIRE_ARCH_PATH = 'M-36 0v-24a36 36 0 0 1 72 0V0z';
const ARCH_JOINTS_PATH = 'M-45-24h90M0-24l-40-21M0-24l-22-40M0-24v-45M0-24l22-40M0-24l40-21M-45 0h90';
const FLAMES_PATH =
  'M-30 0q-4-12 4-22 1 8 6 9-2-14 8-22-1 12 5 14 1-14 11-21-3 16 5 22 3-4 3-10 9 8 7 18 4-2 5-7 8 10 6 19z';
const SHEDS_PATH = 'M150 0v-30l44-18 44 18v10h60v-14l30-12 30 12V0z';

function getHorizonColor({ levelNumber, hasBoss }: BackdropVariant): string {
  return hasBoss ? terracotta : HORIZON_COLORS[levelNumber % HORIZON_COLORS.length];
}

const drawSky: BackdropLayer = (context, getRandom, variant) => {
  const [zenith, middle, horizon] = THEME_COLORS.brickyard;
  fillBand(
    context,
    0,
    640,
    zenith,
    navy,
    middle,
    horizon,
    mixColors(horizon, getHorizonColor(variant), 0.45),
  );
  drawSpecks(context, getRandom, mist, 120, 0, 520);
  // The moon is a crescent, so that it cannot be mistaken for a ball.
  drawAt(context, FIELD_WIDTH - 70 - (((variant.levelNumber - 1) * 47) % 423), 34, 1, 0, () => {
    drawGlow(context, cobalt, 0, 0, 150, 0.3);
    fillPath(context, mist, 'M0-18a18 18 0 1 0 17 24A17 17 0 0 1 0-18');
  });
  for (let index = 0; index < 6; index++)
    drawCloud(context, mist, 0.14, (index * 230 + 60) % 600, 110 + index * 78, getRandom(0.8, 1.5));
};

function drawKiln(context: Context2D, x: number, scale: number): void {
  drawAt(context, x, 0, scale, 0, () => {
    drawGlow(context, kiln, 0, -128, 26, 0.4);
    fillShadedPath(context, KILN_PATH, -130, 0, navy, mixColors(navy, terracotta, 0.26));
    strokePath(context, setAlpha(night, 0.5), 2, KILN_BANDS_PATH);
    drawGlow(context, kiln, 0, -6, 44, 0.3);
    fillPath(context, adjustLightness(kiln, -0.3), KILN_DOOR_PATH);
  });
}

const drawYard: BackdropLayer = (context, getRandom, variant) => {
  const roofColor = mixColors(slate, getHorizonColor(variant), 0.1);
  fillPath(context, setAlpha(slate, 0.45), createHillsPath(getRandom, 570, 26, 140));
  drawAt(context, 0, GROUND_Y, 1, 0, () => {
    strokePath(context, roofColor, 2.5, CRANE_PATH);
    fillPath(context, roofColor, `${FAR_ROOFS_PATH}M270-142h24v14h-24`);
    fillPath(context, navy, SHEDS_PATH);
    fillPath(
      context,
      setAlpha(amber, 0.4),
      repeatPath(16, (index) => `M${130 + index * 20} ${getRandom(0, 1) < 0.5 ? -18 : -44}h5v7h-5z`),
    );
    strokePath(context, navy, 1.5, 'M90-90Q250-40 410-80');
    for (let x = 120; x < 400; x += 29) {
      const y = -60 - (x - 268) ** 2 / 1150;
      drawGlow(context, amber, x, y, 11, 0.4);
      fillEllipse(context, adjustLightness(amber, -0.25), x, y, 1.8);
    }
    drawKiln(context, 72, 1.2);
    drawKiln(context, 414, 0.85);
    drawKiln(context, 498, 1.3);
  });
};

const drawGround: BackdropLayer = (context, getRandom) => {
  fillBand(context, GROUND_Y, 1000, navy, night);
  drawMasonry(context, getRandom, terracotta, [GROUND_Y, 920], [40, 16]);
  fillBand(context, GROUND_Y, 920, setAlpha(night, 0.2), night);
};

/** On a surface no taller than the field, only the glow of the fires is visible. */
const drawFires: BackdropLayer = (context) => {
  for (let x = FIRE_SPACING / 2; x < FIELD_WIDTH; x += FIRE_SPACING)
    drawAt(context, x, FIELD_HEIGHT + 130, 1, 0, () => {
      drawGlow(context, terracotta, 0, -24, 120, 0.3);
      strokePath(context, mixColors(navy, terracotta, 0.3), 16, FIRE_ARCH_PATH);
      strokePath(context, night, 1.5, ARCH_JOINTS_PATH);
      fillShadedPath(context, FIRE_ARCH_PATH, -60, 0, night, adjustLightness(terracotta, -0.6));
      fillShadedPath(
        context,
        FLAMES_PATH,
        -40,
        0,
        adjustLightness(terracotta, -0.5),
        adjustLightness(kiln, -0.35),
      );
      context.scale(-0.55, 0.5);
      fillPath(context, adjustLightness(amber, -0.3), FLAMES_PATH);
    });
};

export const BRICKYARD_THEME: Theme = {
  backdropLayers: [drawSky, drawYard, drawGround, drawFires],
  ambientSprites: [
    {
      size: 44,
      draw: (context) => drawGlow(context, mist, 0, 0, 22, 0.4),
      origins: [
        [72, 524],
        [498, 510],
        [72, 524],
        [498, 510],
        [72, 524],
      ],
      motion: { periodMs: 7000, travel: [30, -100], sway: 3 },
    },
    {
      size: 30,
      cycleMs: 480,
      draw(context, phase) {
        const tipY = Math.sin(phase) * 8;
        fillPath(context, night, `M0 5Q-6 0-14 ${tipY}-8-8-2-3l2-3 2 3Q8-8 14 ${tipY} 6 0 0 5`);
      },
      origins: [[-20, 616]],
      motion: { periodMs: 15_000, travel: [600, -50], sway: 14 },
    },
  ],
  wallColor: '#3b548f',
  brickFinish: GLAZED_FINISH,
  paddle: {
    bodyColor: chalk,
    capColor: kiln,
    capPath: 'M-10-9H1a9 9 0 0 1 0 18h-11z',
    capDetailPath: 'M-6-9V9',
    emblemPath: '',
  },
  tune: NIGHT_SHIFT,
};
