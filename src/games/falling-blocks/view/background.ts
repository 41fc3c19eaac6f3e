// Paints the static scenery: the well as a kiln, with a chimney and a night skyline.
import { createRandom, getRandomInRange, getRandomItem, type Random } from '../../../core/math/random';
import {
  fillRoundRect,
  createVerticalGradient,
  drawBeveledTile,
  drawGlow,
  fillCenteredText,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, mixColors, palette, adjustLightness } from '../../../platform/graphics/palette';
import type { Size } from '../../../platform/graphics/render-surface';
import type { ViewServices } from '../../types';
import { CELL_SIZE, PROGRESS_LAMP_COUNT, WALL_WIDTH, WELL_WIDTH, type Rect, type Layout } from './layout';
import { COLUMN_COUNT, RIM_ROW, ROW_COUNT } from '../rules/tuning';
import { PIECE_COLORS } from './tile-art';
import type { MessageId } from '../messages';

const CLAY_COLOR = mixColors(palette.terracotta, palette.slate, 0.5);
const BRICK_SIZE = { width: 20, height: 9 };

/** Paints rows of bricks, alternately offset by half a brick and clipped to the rectangle. */
function paintBricks(context: Context2D, random: Random, color: string, { x, y, width, height }: Rect): void {
  context.save();
  fillRoundRect(context, adjustLightness(color, -0.7), x, y, width, height, 2);
  context.clip();
  for (let rowIndex = 0; rowIndex * BRICK_SIZE.height < height; rowIndex++) {
    const top = y + rowIndex * BRICK_SIZE.height;
    for (let left = x - ((rowIndex % 2) * BRICK_SIZE.width) / 2; left < x + width; left += BRICK_SIZE.width) {
      const brickColor = adjustLightness(color, getRandomInRange(random, -0.3, 0.05));
      fillRoundRect(
        context,
        adjustLightness(brickColor, 0.15),
        left,
        top,
        BRICK_SIZE.width - 1,
        BRICK_SIZE.height - 1,
        1.5,
      );
      fillRoundRect(context, brickColor, left, top + 1, BRICK_SIZE.width - 1, BRICK_SIZE.height - 2, 1.5);
    }
  }
  context.restore();
}

function paintSky(
  context: Context2D,
  random: Random,
  { width, height }: Size,
  { floorY, rimY, nextPanel }: Layout,
): void {
  const duskColor = mixColors(palette.slate, palette.plum, 0.3);
  const skyGradient = createVerticalGradient(
    context,
    0,
    floorY,
    palette.night,
    palette.navy,
    palette.slate,
    duskColor,
    mixColors(duskColor, palette.kiln, 0.4),
  );
  fillRoundRect(context, skyGradient, 0, 0, width + 1, height + 1);
  for (let starIndex = 0; starIndex < 110; starIndex++) {
    const fillStyle = setAlpha(palette.chalk, getRandomInRange(random, 0.15, 0.7));
    fillEllipse(
      context,
      fillStyle,
      getRandomInRange(random, 0, width),
      getRandomInRange(random, 0, floorY * 0.7),
      getRandomInRange(random, 0.4, 1.1),
    );
  }
  context.save();
  context.translate(nextPanel.x + nextPanel.width / 2, rimY - 32);
  drawGlow(context, palette.mist, 0, 0, 30, 0.3);
  fillPath(context, palette.chalk, 'M2-12A12 12 0 1 0 12 4 10 10 0 0 1 2-12');
  context.restore();

  for (const [maxHeight, color] of [
    [150, mixColors(duskColor, palette.navy, 0.35)],
    [76, palette.navy],
  ] as const) {
    for (let x = -10; x < width; x += 30) {
      const roofY = floorY - maxHeight * getRandomInRange(random, 0.45, 1);
      fillRoundRect(context, color, x + 20, roofY - getRandomInRange(random, 0, 44), 6, maxHeight);
      fillPath(context, color, `M${x} ${floorY}V${roofY}l31-13V${floorY}z`);
      fillRoundRect(
        context,
        setAlpha(palette.amber, getRandomInRange(random, 0, 0.7)),
        x + 9,
        roofY + 10,
        4,
        6,
        1,
      );
    }
  }
}

function paintWell(context: Context2D, random: Random, { wellLeft, rimY, floorY }: Layout): void {
  const wellHeight = floorY - rimY;
  const fadeHeight = CELL_SIZE * 2.5;
  const darkColor = setAlpha(palette.night, 0.95);
  fillRoundRect(
    context,
    createVerticalGradient(context, rimY - fadeHeight, rimY, setAlpha(palette.night, 0), darkColor),
    wellLeft,
    rimY - fadeHeight,
    WELL_WIDTH,
    fadeHeight,
  );
  const hearthColor = mixColors(palette.navy, palette.terracotta, 0.2);
  fillRoundRect(
    context,
    createVerticalGradient(context, rimY, floorY, palette.night, '#0b1126', palette.navy, hearthColor),
    wellLeft,
    rimY,
    WELL_WIDTH,
    wellHeight,
  );
  for (let row = 0; row < ROW_COUNT - RIM_ROW; row++) {
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const fillStyle = setAlpha(palette.mist, column % 2 ? 0.035 : 0.055);
      fillRoundRect(
        context,
        fillStyle,
        wellLeft + column * CELL_SIZE + 1,
        rimY + row * CELL_SIZE + 1,
        CELL_SIZE - 2,
        CELL_SIZE - 2,
        4,
      );
    }
  }
  strokePath(context, setAlpha(palette.kiln, 0.35), 1, `M${wellLeft} ${rimY}h${WELL_WIDTH}`);
  for (const x of [wellLeft - WALL_WIDTH, wellLeft + WELL_WIDTH]) {
    paintBricks(context, random, adjustLightness(CLAY_COLOR, 0.1), {
      x,
      y: rimY,
      width: WALL_WIDTH,
      height: wellHeight,
    });
    drawGlow(context, palette.kiln, x + WALL_WIDTH / 2, rimY - 4, 16, 0.7);
    fillRoundRect(context, '#ffe2a0', x + 0.5, rimY - 8, WALL_WIDTH - 1, 8, 2.5);
  }
}

/** Paints the base below the well. `HearthFlames` draws the flames in its arches. */
function paintHearth(
  context: Context2D,
  random: Random,
  { width, height }: Size,
  { wellLeft, floorY, arches }: Layout,
): void {
  const hearthHeight = height - floorY + 1;
  paintBricks(context, random, CLAY_COLOR, { x: -2, y: floorY, width: width + 4, height: hearthHeight });
  fillRoundRect(
    context,
    createVerticalGradient(context, floorY, height, setAlpha(palette.night, 0.1), palette.night),
    0,
    floorY,
    width + 1,
    hearthHeight,
  );
  fillRoundRect(
    context,
    createVerticalGradient(context, floorY, floorY + 5, '#d9a583', CLAY_COLOR),
    wellLeft - WALL_WIDTH - 4,
    floorY,
    WELL_WIDTH + WALL_WIDTH * 2 + 8,
    5,
    2,
  );
  for (const x of arches.xs) {
    context.save();
    context.translate(x, arches.y);
    context.scale(arches.scale, arches.scale);
    const archPath = 'M-22 0v-14a22 22 0 0 1 44 0V0z';
    strokePath(context, adjustLightness(CLAY_COLOR, 0.1), 7, archPath);
    fillPath(
      context,
      createVerticalGradient(context, -36, 0, '#2a0f14', '#8a2a18', palette.terracotta),
      archPath,
    );
    drawGlow(context, palette.kiln, 0, -14, 34, 0.35);
    context.restore();
  }
}

/** Paints the chimney with its progress lamps unlit. `SidePanels` draws the lit ones. */
function paintChimney(context: Context2D, random: Random, layout: Layout): void {
  const x = layout.chimneyX;
  const top = layout.getLampY(PROGRESS_LAMP_COUNT);
  for (let puffIndex = 0; puffIndex < 6; puffIndex++) {
    drawGlow(
      context,
      palette.mist,
      x + Math.sin(puffIndex * 1.3) * 7,
      top - 14 - puffIndex * 15,
      12 + puffIndex * 2.5,
      0.3 - puffIndex * 0.04,
    );
  }
  paintBricks(context, random, CLAY_COLOR, { x: x - 14, y: top, width: 28, height: layout.floorY - top });
  fillRoundRect(context, setAlpha(palette.night, 0.35), x + 7, top, 7, layout.floorY - top);
  drawBeveledTile(context, CLAY_COLOR, x - 18, top - 6, 36, 9);
  for (let lampIndex = 0; lampIndex < PROGRESS_LAMP_COUNT; lampIndex++)
    fillRoundRect(context, palette.night, x - 5.5, layout.getLampY(lampIndex) - 8, 11, 16, 5);
}

/** Paints a decorative pile of bricks and a street lamp below the previews. */
function paintBrickPile(context: Context2D, random: Random, { nextPanel, floorY }: Layout): void {
  const x = nextPanel.x + nextPanel.width / 2;
  strokePath(context, palette.steel, 2.5, `M${x + 16} ${floorY}v-96q0-12-10-12t-10 8`);
  drawGlow(context, palette.amber, x - 4, floorY - 94, 26, 0.6);
  fillEllipse(context, '#ffe9a0', x - 4, floorY - 95, 4);
  fillPath(context, palette.steel, `M${x - 12} ${floorY - 96}a8 7 0 0 1 16 0z`);
  [3, 2, 3, 2, 1].forEach((brickCount, rowIndex) => {
    for (let brickIndex = 0; brickIndex < brickCount; brickIndex++) {
      const color = adjustLightness(getRandomItem(random, PIECE_COLORS), -0.45);
      drawBeveledTile(
        context,
        color,
        x + (brickIndex - brickCount / 2) * 15,
        floorY - 8 - rowIndex * 8,
        14.5,
        7.5,
      );
    }
  });
}

function paintPanel(context: Context2D, title: string, { x, y, width, height }: Rect): void {
  fillRoundRect(
    context,
    createVerticalGradient(context, y, y + height, '#56669f', palette.steel),
    x,
    y,
    width,
    height,
    9,
  );
  fillRoundRect(
    context,
    createVerticalGradient(context, y, y + height, palette.navy, palette.night),
    x + 1,
    y + 1,
    width - 2,
    height - 2,
    8,
  );
  fillCenteredText(context, palette.mist, title, x + width / 2, y + 14, width > 70 ? 16 : 12, width - 8);
}

export function paintBackground(
  context: Context2D,
  size: Size,
  layout: Layout,
  services: ViewServices<MessageId>,
): void {
  const random = createRandom(7);
  paintSky(context, random, size, layout);
  paintChimney(context, random, layout);
  paintBrickPile(context, random, layout);
  paintWell(context, random, layout);
  paintHearth(context, random, size, layout);
  paintPanel(context, services.translate('hold'), layout.holdPanel);
  paintPanel(context, services.translate('next'), layout.nextPanel);
}
