// The two horizontally tiling background layers of each theme. Units are points, and y = 0 is the top of the
// lowest ground.
import { createRandom, getRandomInRange, getRandomBoolean } from '../../../core/math/random';
import {
  fillRoundRect,
  createVerticalGradient,
  drawGlow,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { THEMES, type Theme, type ThemeId } from './themes';

export const LOOP_WIDTH_POINTS = 840;

const { amber, chalk, kiln, night, teal, cobalt, terracotta } = palette;
const BOTTLE_KILN_PATH = 'M-34 60V-30C-34-62-11-70-10-104h-3v-6h26v6h-3C11-70 34-62 34-30V60Z';
const CHIMNEY_PATH = 'M-10 60-6-140h-3v-7H9v7H6L10 60Z';
const random = createRandom(7);

/** Calls `paint` at `count` evenly spaced positions along the layer, with the origin translated to each. */
function paintAlongLoop(context: Context2D, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    context.save();
    context.translate(((index + 0.5) * LOOP_WIDTH_POINTS) / count, 0);
    paint(index);
    context.restore();
  }
}

function paintArchway(
  context: Context2D,
  fillStyle: string | CanvasGradient,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const radius = width / 2;
  fillPath(context, fillStyle, `M${x - radius} ${y}v${radius - height}a1 1 0 0 1 ${width} 0V${y}Z`);
}

function paintWarehouse(
  context: Context2D,
  color: string,
  width: number,
  height: number,
  windowOpacity: number,
): void {
  const halfWidth = width / 2;
  fillPath(
    context,
    color,
    `M${-halfWidth} 60V${-height}h-4L0 ${-height - halfWidth / 2} ${halfWidth + 4} ${-height}h-4V60Z`,
  );
  fillRoundRect(context, color, halfWidth / 2 - 4, -height - halfWidth / 2, 8, halfWidth);
  for (let y = 18 - height; y < 0; y += 22) {
    for (let x = 14 - halfWidth; x < halfWidth - 8; x += 17) {
      paintArchway(
        context,
        getRandomBoolean(random, 0.4) ? setAlpha(amber, windowOpacity) : setAlpha(night, 0.3),
        x,
        y,
        7,
        11,
      );
    }
  }
}

function paintFactory(context: Context2D, color: string, index: number, scale: number): void {
  context.scale(scale, scale * getRandomInRange(random, 0.8, 1.15));
  fillPath(context, color, index % 2 ? CHIMNEY_PATH : BOTTLE_KILN_PATH);
  for (let puffIndex = 1; puffIndex < 5; puffIndex++) {
    fillEllipse(
      context,
      setAlpha(chalk, 0.09 - puffIndex * 0.016),
      puffIndex * puffIndex * 1.6,
      (index % 2 ? -145 : -108) - puffIndex * 11,
      4 + puffIndex * 3,
    );
  }
  if (index % 2 === 0) paintArchway(context, setAlpha(kiln, 0.6), 0, -22, 10, 16);
}

function paintSky(context: Context2D, themeId: ThemeId, top: number): void {
  paintAlongLoop(context, 130, () => {
    const y = getRandomInRange(random, top, -110);
    fillEllipse(
      context,
      setAlpha(themeId === 'kiln' ? kiln : chalk, getRandomInRange(random, 0.2, 0.9)),
      0,
      y,
      getRandomInRange(random, 0.4, 1.3),
    );
  });
  const moonY = Math.max(top * 0.72, -320);
  const moonColor = themeId === 'kiln' ? adjustLightness(kiln, 0.4) : chalk;
  drawGlow(context, moonColor, 270, moonY, 110, 0.3);
  fillEllipse(context, moonColor, 270, moonY, 27);
  for (let craterIndex = 0; craterIndex < 3; craterIndex++)
    fillEllipse(
      context,
      setAlpha(night, 0.1),
      260 + craterIndex * 10,
      moonY + (craterIndex % 2) * 19 - 7,
      6 - craterIndex,
    );
  paintAlongLoop(context, 5, (index) => {
    const y = moonY + 14 + ((index * 53) % 110) - 40;
    fillRoundRect(context, setAlpha(chalk, 0.07), -70, y, 130, 14, 7);
    fillRoundRect(context, setAlpha(chalk, 0.07), -40, y - 9, 70, 14, 7);
  });
}

/** Paints the opaque layer (sky and skyline) from y = `top` down. */
export function paintFarLayer(context: Context2D, themeId: ThemeId, top: number): void {
  const { skyColors, farColor } = THEMES[themeId];
  fillRoundRect(
    context,
    createVerticalGradient(context, top, -40, ...skyColors),
    -9,
    top,
    LOOP_WIDTH_POINTS + 18,
    2000,
  );
  if (themeId === 'room') {
    paintAlongLoop(context, 35, (index) => {
      for (let y = top + (index % 2) * 12; y < 200; y += 24)
        fillRoundRect(context, setAlpha(cobalt, getRandomInRange(random, 0, 0.1)), -12, y, 23, 11, 2);
    });
    return;
  }
  paintSky(context, themeId, top);
  paintAlongLoop(context, 4, (index) =>
    fillEllipse(context, setAlpha(farColor, 0.5), 0, -20, 105, 80 + (index % 2) * 24),
  );
  paintAlongLoop(context, 12, (index) => {
    context.translate(0, -46);
    if (themeId === 'canal') paintWarehouse(context, farColor, 56, getRandomInRange(random, 30, 110), 0.55);
    else paintFactory(context, farColor, index + Number(index % 5 === 0), themeId === 'kiln' ? 1 : 0.7);
  });
  fillRoundRect(context, farColor, -9, -52, LOOP_WIDTH_POINTS + 18, 2000);
}

function paintYardForeground(context: Context2D, { nearColor }: Theme): void {
  paintAlongLoop(context, 6, (index) => {
    if (index % 2) return paintWarehouse(context, nearColor, 96, 48 + index * 5, 0.5);
    fillRoundRect(context, nearColor, -4, -60, 8, 60);
    for (let branchIndex = 0; branchIndex < 6; branchIndex++)
      fillEllipse(
        context,
        nearColor,
        ((branchIndex % 3) - 1) * (30 - branchIndex * 3),
        -62 - branchIndex * 7,
        23,
      );
  });
  paintAlongLoop(context, 6, () => {
    strokePath(context, nearColor, 1.5, 'M-70 0V-62Q0-26 70-62V0');
    for (let x = -50; x <= 50; x += 20) {
      const y = -41 - (x * x) / 272;
      drawGlow(context, amber, x, y, 8, 0.4);
      fillEllipse(context, setAlpha(amber, 0.8), x, y, 1.6);
    }
  });
}

function paintCanalForeground(context: Context2D, { nearColor }: Theme): void {
  paintAlongLoop(context, 10, (index) => {
    fillPath(context, nearColor, 'M-43 9V-66h86V9H32V-22A1 1 0 0 0-32-22V9Z');
    strokePath(context, nearColor, 2, 'M-42-75H42M-28-75v9M0-75v9M28-75v9');
    if (index % 5 === 1)
      strokePath(context, nearColor, 3, 'M-8-66-4-128H6L9-66-6-90 7-108M-24-128H48L0-144-24-128M44-128v26');
    else if (index % 2 === 0) {
      strokePath(context, nearColor, 2, 'M0-66v-32');
      drawGlow(context, amber, 0, -101, 22);
      fillEllipse(context, amber, 0, -101, 3.5);
    }
  });
}

function paintKilnForeground(context: Context2D, { nearColor }: Theme): void {
  strokePath(context, nearColor, 9, `M0-44H${LOOP_WIDTH_POINTS}`);
  paintAlongLoop(context, 6, (index) => {
    if (index % 2)
      return strokePath(context, nearColor, 12, 'M-30 0V-84q0-14 14-14H16q14 0 14 14V0M-36-66h12M24-66h12');
    context.scale(1.5, 1.25);
    fillPath(context, nearColor, BOTTLE_KILN_PATH);
    drawGlow(context, kiln, 0, -22, 34, 0.3);
    paintArchway(
      context,
      createVerticalGradient(context, -38, -10, setAlpha(terracotta, 0.3), setAlpha(kiln, 0.6)),
      0,
      -10,
      22,
      28,
    );
    strokePath(context, nearColor, 2, 'M-4-40v30M4-40v30');
  });
}

function paintRoomForeground(context: Context2D, { nearColor }: Theme): void {
  paintAlongLoop(context, 5, () => {
    drawGlow(context, kiln, 0, -84, 64, 0.25);
    strokePath(context, THEMES.room.wallColor, 3, 'M0-78v14M-4-78h8');
    fillEllipse(context, amber, 0, -85, 3.5, 6);
    strokePath(context, nearColor, 3, 'M84 0V-14M-84 0V-14');
  });
}

const FOREGROUND_PAINTERS = {
  yard: paintYardForeground,
  canal: paintCanalForeground,
  kiln: paintKilnForeground,
  room: paintRoomForeground,
};

/** Paints the transparent layer. It is opaque below y = 0, where it is visible through pits. */
export function paintNearLayer(context: Context2D, themeId: ThemeId): void {
  const theme = THEMES[themeId];
  const pitColor = themeId === 'canal' ? adjustLightness(cobalt, -0.35) : themeId === 'kiln' ? kiln : night;
  FOREGROUND_PAINTERS[themeId](context, theme);
  fillRoundRect(
    context,
    createVerticalGradient(context, 8, 70, theme.nearColor, pitColor),
    -9,
    -6,
    LOOP_WIDTH_POINTS + 18,
    2000,
  );
  if (pitColor === night) return;
  const rippleColor = setAlpha(themeId === 'canal' ? adjustLightness(teal, 0.4) : amber, 0.45);
  paintAlongLoop(context, 70, () =>
    fillRoundRect(
      context,
      rippleColor,
      -6,
      getRandomInRange(random, 26, 120),
      getRandomInRange(random, 5, 12),
      1.5,
      1,
    ),
  );
}
