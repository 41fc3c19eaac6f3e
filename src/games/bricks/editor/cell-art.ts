import { drawBrick } from '../view/brick-art';
import { CAPSULE_SIZE, drawCapsule } from '../view/capsule-art';
import { THEME_TABLE } from '../view/themes/theme-table';
import type { BrickLevel } from '../levels/level';
import { getThemeId } from '../levels/theme-ids';
import { isBreakable } from '../levels/brick-types';
import { HEAT_MAP_COLORS } from '../playtest/heat-colors';
import { EMPTY_CELL } from '../../../levels/level';
import type { GridContent } from '../../editor-plugin';
import {
  fillRoundRect,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';

/** The characters of `GridContent.marks`. A digit is an index into HEAT_MAP_COLORS. */
export const CellMark = { None: ' ', Energy: 'e', Unreachable: 'u', Faulty: 'f' } as const;

export const BOLT_ICON = 'M14 3l-9 11h6l-1 7 9-11h-6z';
export const CROSS_ICON = 'M7 7l10 10M17 7L7 17';
export const WARNING_MARK_ICON = 'M12 6v7M12 18v.1';

/** A capsule's width as a fraction of the cell's, by the layer that is being edited. */
const CAPSULE_WIDTH_FRACTION: Record<string, number> = { bricks: 0.5, capsules: 0.96 };
const ICON_SIZE = 24;

function drawMark(context: Context2D, mark: string, width: number, height: number): void {
  const minSide = Math.min(width, height);
  const heatColor = HEAT_MAP_COLORS[parseInt(mark)];
  fillRoundRect(
    context,
    heatColor ? setAlpha(heatColor, 0.9) : setAlpha(palette.night, 0.55),
    0,
    0,
    width,
    height,
    minSide / 5,
  );
  if (heatColor) return;
  context.setTransform(
    minSide / ICON_SIZE,
    0,
    0,
    minSide / ICON_SIZE,
    (width - minSide) / 2,
    (height - minSide) / 2,
  );
  fillEllipse(context, palette.night, ICON_SIZE / 2, ICON_SIZE / 2, ICON_SIZE * 0.42);
  if (mark === CellMark.Energy) fillPath(context, palette.teal, BOLT_ICON);
  else if (mark === CellMark.Faulty) strokePath(context, palette.amber, 3, WARNING_MARK_ICON);
  else strokePath(context, palette.rose, 3, CROSS_ICON);
  context.resetTransform();
}

/** Returns the direction in which the row of `cellIndex` starts to slide: -1, 1, or 0 if it does not slide. */
function getSlideDirection({ slidingRows, columns }: BrickLevel, cellIndex: number): number {
  return Math.sign(slidingRows?.find(({ row }) => row === Math.floor(cellIndex / columns))?.speed ?? 0);
}

/** Draws an arrowhead in the top left corner of a cell. */
function drawSlideBadge(context: Context2D, direction: number, minSide: number): void {
  if (!direction) return;
  const scale = minSide / ICON_SIZE;
  context.setTransform(direction * scale, 0, 0, scale, 6 * scale, 6 * scale);
  fillEllipse(context, palette.night, 0, 0, 5.5);
  fillPath(context, palette.chalk, 'M-2.5-3.5l6.5 3.5-6.5 3.5z');
}

export function getCellKey(
  { level, grid, marks, layerId }: GridContent<BrickLevel>,
  cellIndex: number,
): string {
  return (
    grid.layers.bricks[cellIndex] +
    grid.layers.capsules[cellIndex] +
    (marks[cellIndex] ?? CellMark.None) +
    getSlideDirection(level, cellIndex) +
    layerId +
    getThemeId(level)
  );
}

export function drawCell(
  context: Context2D,
  { level, grid, marks, layerId }: GridContent<BrickLevel>,
  cellIndex: number,
): void {
  const brick = grid.layers.bricks[cellIndex];
  const capsule = grid.layers.capsules[cellIndex];
  const mark = marks[cellIndex] ?? CellMark.None;
  const { width, height } = context.canvas;
  const minSide = Math.min(width, height);
  if (brick === EMPTY_CELL) {
    context.roundRect(1.5, 1.5, width - 3, height - 3, minSide / 6);
    context.fillStyle = setAlpha(palette.mist, 0.06);
    context.strokeStyle = setAlpha(palette.mist, 0.36);
    context.lineWidth = 1.5;
    context.fill();
    context.stroke();
  } else {
    drawBrick(context, brick, 0, 0, width, height, THEME_TABLE[getThemeId(level)].brickFinish);
    if (layerId === 'capsules')
      fillRoundRect(context, setAlpha(palette.navy, 0.55), 0, 0, width, height, minSide / 6);
    else if (mark === CellMark.Faulty || (mark !== CellMark.None && isBreakable(brick)))
      drawMark(context, mark, width, height);
  }
  drawSlideBadge(context, getSlideDirection(level, cellIndex), minSide);
  const widthFraction = CAPSULE_WIDTH_FRACTION[layerId];
  const scale = widthFraction * Math.min(width / CAPSULE_SIZE.width, height / CAPSULE_SIZE.height);
  // While bricks are edited, the capsule is a badge in the bottom right corner.
  const badgeOffset = layerId === 'bricks' ? (1 - widthFraction) * 0.4 : 0;
  context.setTransform(scale, 0, 0, scale, width * (0.5 + badgeOffset), height * (0.5 + badgeOffset));
  drawCapsule(context, capsule, 0, 0);
}
