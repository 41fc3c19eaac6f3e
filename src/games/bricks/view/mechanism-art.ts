// The art of bumpers, one-way bricks, switches, gates and portals. It is the same in every theme, and each
// style has its own silhouette or texture, so that none depends on color.
import {
  drawBeveledTile,
  fillPath,
  fillRoundRect,
  strokePath,
  createShadedGradient,
  type Context2D,
  type FillStyle,
} from '../../../platform/graphics/drawing';
import { adjustLightness, palette, setAlpha } from '../../../platform/graphics/palette';
import { BRICK_TYPES, BrickKind, type LazyBrickId } from '../levels/brick-types';
import { drawAt } from './shapes';

/** A brick to draw, centered on the origin. Its shorter side is `SHORT_SIDE` long, and marks are paths at that scale. */
interface Body {
  context: Context2D;
  color: string;
  width: number;
  height: number;
  markPath: string;
}

const SHORT_SIDE = 20;

/** Switches, gates and portals with the same number share a mark. */
const CIRCLE_PATH = 'M0-3.5a3.5 3.5 0 1 0 .1 0z';
const TRIANGLE_PATH = 'M0-4l4 7h-8z';
const CROSS_PATH = 'M-1.3-4h2.6v2.7H4v2.6H1.3V4h-2.6V1.3H-4v-2.6h2.7z';

const VORTEX_PATH = 'M-6 3C-8-4-2-9 5-7.5M6-3C8 4 2 9-5 7.5';

/** Fills the body's rectangle, shrunk by `inset` on each side. */
function fillBody({ context, width, height }: Body, fill: FillStyle, inset: number, radius: number): void {
  fillRoundRect(
    context,
    fill,
    inset - width / 2,
    inset - height / 2,
    width - 2 * inset,
    height - 2 * inset,
    radius,
  );
}

/** Fills the body's rectangle, shrunk by `inset`, with fully rounded ends. */
function fillStadium(body: Body, fill: FillStyle, inset: number): void {
  fillBody(body, fill, inset, SHORT_SIDE / 2 - inset);
}

function createShading({ context, height }: Body, color: string): CanvasGradient {
  return createShadedGradient(context, -height / 2, height / 2, color, 0.6, 0, -0.4);
}

function drawBumper(body: Body): void {
  fillStadium(body, createShading(body, palette.chalk), 0);
  fillStadium(body, adjustLightness(body.color, -0.6), 2);
  fillStadium(body, createShading(body, adjustLightness(body.color, -0.2)), 3);
  fillPath(body.context, palette.chalk, body.markPath);
}

/** Draws a translucent pane with chevrons, and a bar on the face that stops the ball. */
function drawOneWay(body: Body, id: LazyBrickId): void {
  const { context, color, width, height, markPath } = body;
  const [dirX, dirY] = BRICK_TYPES[BrickKind[id]].passDirection ?? [0, -1];
  const [breadth, depth] = dirX ? [height, width] : [width, height];
  fillBody(body, setAlpha(adjustLightness(color, -0.4), 0.5), 0, 2);
  strokePath(context, adjustLightness(color, 0.6), 1.8, markPath);
  context.transform(-dirY, dirX, -dirX, -dirY, 0, 0);
  fillRoundRect(context, adjustLightness(color, 0.75), -breadth / 2, -depth / 2, breadth, 3, 1);
}

function drawSwitch(body: Body): void {
  const { context, color, width, height, markPath } = body;
  drawBeveledTile(context, color, -width / 2, -height / 2, width, height);
  fillRoundRect(context, palette.night, -8, -8, 16, 16, 8);
  fillRoundRect(context, palette.chalk, -6.5, -6.5, 13, 13, 6.5);
  fillPath(context, adjustLightness(color, -0.7), markPath);
}

function drawGate(body: Body): void {
  const { context, color, width, height, markPath } = body;
  const barCount = Math.round(width / 5);
  fillBody(body, setAlpha(palette.night, 0.75), 0, 0);
  const barXs = Array.from({ length: barCount }, (_, index) => ((index + 0.5) / barCount - 0.5) * width);
  fillPath(context, color, barXs.map((x) => `M${x - 1} ${-height / 2}h2v${height}h-2z`).join(''));
  for (const top of [-height / 2, height / 2 - 2])
    fillRoundRect(context, adjustLightness(color, -0.3), -width / 2, top, width, 2);
  fillRoundRect(context, palette.night, -5.5, -5.5, 11, 11, 2);
  fillPath(context, adjustLightness(color, 0.5), markPath);
}

/** Draws a bright disk with a dark vortex and mark. */
function drawPortal(body: Body): void {
  const { context, color, markPath } = body;
  fillStadium(body, palette.chalk, 0);
  fillStadium(body, adjustLightness(color, 0.35), 1.2);
  strokePath(context, adjustLightness(color, -0.6), 1.2, VORTEX_PATH);
  fillPath(context, palette.night, markPath);
}

const MECHANISM_ART = {
  bumper: [drawBumper, 'M0-5l1.5 3.5L5 0 1.5 1.5 0 5l-1.5-3.5L-5 0l3.5-1.5z'],
  oneWayUp: [drawOneWay, 'M-5 1l5-4 5 4M-5 6l5-4 5 4'],
  oneWayDown: [drawOneWay, 'M-5-1l5 4 5-4M-5-6l5 4 5-4'],
  oneWayLeft: [drawOneWay, 'M1-5l-4 5 4 5M6-5l-4 5 4 5'],
  oneWayRight: [drawOneWay, 'M-1-5l4 5-4 5M-6-5l4 5-4 5'],
  switch1: [drawSwitch, CIRCLE_PATH],
  gate1: [drawGate, CIRCLE_PATH],
  switch2: [drawSwitch, TRIANGLE_PATH],
  gate2: [drawGate, TRIANGLE_PATH],
  switch3: [drawSwitch, CROSS_PATH],
  gate3: [drawGate, CROSS_PATH],
  portal1: [drawPortal, CIRCLE_PATH],
  portal2: [drawPortal, TRIANGLE_PATH],
  portal3: [drawPortal, CROSS_PATH],
} satisfies Record<LazyBrickId, [draw: (body: Body, id: LazyBrickId) => void, markPath: string]>;

export function drawMechanism(
  context: Context2D,
  id: LazyBrickId,
  x: number,
  y: number,
  width: number,
  height: number,
): void {
  const [drawBody, markPath] = MECHANISM_ART[id];
  const scale = Math.min(width, height) / SHORT_SIDE;
  const color = palette[BRICK_TYPES[BrickKind[id]].color];
  drawAt(context, x + width / 2, y + height / 2, scale, 0, () =>
    drawBody({ context, color, width: width / scale, height: height / scale, markPath }, id),
  );
}
