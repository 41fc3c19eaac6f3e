import {
  createRandom,
  getRandomInRange,
  getRandomItem,
  getRandomFloat,
  type Random,
} from '../../../core/math/random';
import { TAU } from '../../../core/math/trig';
import {
  fillRoundRect,
  drawGlow,
  fillEllipse,
  createRadialGradient,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawStar } from '../../../platform/graphics/star';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { UNITS_PER_ART_PIXEL } from './sprites';

const SEED = 11;
const NEBULA_COLORS = [
  palette.teal,
  palette.cobalt,
  palette.cobalt,
  palette.plum,
  palette.plum,
  palette.rose,
];
const STAR_COLORS = [
  palette.chalk,
  palette.mist,
  palette.mist,
  adjustLightness(palette.cobalt, 0.5),
  adjustLightness(palette.rose, 0.5),
];

/** Paints a diagonal band of glows and faint stars. */
function paintNebula(context: Context2D, width: number, height: number, random: Random): void {
  const cloudCount = 42;
  for (let index = 0; index < cloudCount; index++) {
    const fraction = index / cloudCount;
    const x = width * fraction + getRandomInRange(random, -90, 90);
    const y = height * (fraction + 0.1 * Math.sin(fraction * TAU)) + getRandomInRange(random, -90, 90);
    const color = NEBULA_COLORS[Math.floor(fraction * NEBULA_COLORS.length)];
    drawGlow(context, color, x, y, index % 6 ? getRandomInRange(random, 50, 150) : 340, 0.13);
    for (let starIndex = 0; starIndex < 10; starIndex++) {
      fillEllipse(
        context,
        setAlpha(palette.mist, 0.35),
        x + getRandomInRange(random, -70, 70),
        y + getRandomInRange(random, -70, 70),
        0.7,
      );
    }
  }
}

function paintStars(context: Context2D, width: number, height: number, random: Random): void {
  for (let index = 0; index < 200; index++) {
    const color = getRandomItem(random, STAR_COLORS);
    const brightness = getRandomFloat(random) ** 3;
    context.save();
    context.translate(getRandomFloat(random) * width, getRandomFloat(random) * height);
    fillEllipse(context, setAlpha(color, 0.35 + brightness * 0.45), 0, 0, 0.8 + brightness * 0.7);
    if (index % 22 === 0) {
      drawGlow(context, color, 0, 0, 12, 0.35);
      drawStar(context, setAlpha(color, 0.5), 8);
    }
    context.restore();
  }
}

/** Paints a ringed planet, in low contrast so that it is not mistaken for a rock. */
function paintPlanet(context: Context2D, radius: number, random: Random): void {
  const paintRings = (startAngle: number): void => {
    for (let index = 0; index < 9; index++) {
      const ringRadius = radius * (1.35 + index * 0.07);
      context.strokeStyle = setAlpha(palette.mist, index === 5 ? 0.02 : 0.17 - (index % 3) * 0.04);
      context.lineWidth = radius * 0.03;
      context.beginPath();
      context.ellipse(0, 0, ringRadius, ringRadius * 0.26, 0, startAngle, startAngle + Math.PI);
      context.stroke();
    }
  };
  context.rotate(-0.4);
  drawGlow(context, palette.terracotta, radius * 0.2, -radius * 0.3, radius * 1.8, 0.3);
  paintRings(Math.PI);
  context.save();
  fillEllipse(context, palette.night, 0, 0, radius);
  context.clip();
  drawGlow(context, palette.terracotta, radius * 0.4, -radius * 0.5, radius * 1.6, 1);
  for (let y = radius; y > -radius * 1.3; y -= getRandomInRange(random, 0.06, 0.2) * radius) {
    const color = getRandomItem(random, [palette.terracotta, palette.kiln, palette.rose, palette.plum]);
    fillEllipse(
      context,
      setAlpha(adjustLightness(color, -0.3), 0.5),
      0,
      y - radius * 0.3,
      radius * 1.3,
      radius * 0.4,
    );
  }
  const shadowColors = [0, 0.55, 0.9, 0.97].map((opacity) => setAlpha(palette.night, opacity));
  fillEllipse(
    context,
    createRadialGradient(context, radius * 0.6, -radius * 0.8, radius * 1.9, ...shadowColors),
    0,
    0,
    radius + 2,
  );
  context.restore();
  paintRings(0);
}

export function paintBackground({
  staticLayer,
  width: widthUnits,
  height: heightUnits,
}: RenderSurface): void {
  const context = staticLayer.getContext();
  const width = widthUnits / UNITS_PER_ART_PIXEL;
  const height = heightUnits / UNITS_PER_ART_PIXEL;
  const random = createRandom(SEED);
  context.save();
  context.scale(UNITS_PER_ART_PIXEL, UNITS_PER_ART_PIXEL);
  fillRoundRect(
    context,
    createRadialGradient(context, width / 2, height / 2, 600, palette.navy, palette.night),
    0,
    0,
    width,
    height,
  );
  paintNebula(context, width, height, random);
  paintStars(context, width, height, random);
  context.translate(width * 0.17, height * 0.8);
  paintPlanet(context, 96, random);
  context.restore();
}
