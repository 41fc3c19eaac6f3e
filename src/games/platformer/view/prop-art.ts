import { TAU } from '../../../core/math/trig';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  createVerticalGradient,
  drawShadedSphere,
  drawBeveledTile,
  drawGlow,
  strokePath,
  fillEllipse,
  fillPath,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette, adjustLightness } from '../../../platform/graphics/palette';
import { drawStar } from '../../../platform/graphics/star';
import { paintFlame } from './flame-art';

const { amber, chalk, kiln, mist, night, rose, steel, teal, terracotta, plum, cobalt } = palette;

export function paintHeart(context: Context2D, color: string): void {
  fillPath(
    context,
    createVerticalGradient(context, -8, 9, adjustLightness(color, 0.25), adjustLightness(color, -0.25)),
    'M0 9C-16-1-7-13 0-5 7-13 16-1 0 9',
  );
  fillEllipse(context, setAlpha(chalk, 0.6), -4.5, -3.5, 1.6);
}

function paintFunnel(context: Context2D, rotationRadians: number, height: number): void {
  for (let ringIndex = 0; ringIndex < 8; ringIndex++) {
    const radius = (height * (2 + ringIndex)) / 36;
    const angle = rotationRadians + ringIndex;
    context.strokeStyle = setAlpha(ringIndex % 2 ? chalk : teal, 0.9);
    context.lineWidth = 1 + height / 40;
    context.lineCap = 'round';
    context.beginPath();
    context.ellipse(
      (Math.sin(angle) * height) / 30,
      height * (0.42 - ringIndex * 0.115),
      radius,
      radius / 3.5,
      0,
      angle,
      angle + 5,
    );
    context.stroke();
  }
}

/** Frame 0 is unlit. */
function paintLantern(context: Context2D, frame: number): void {
  strokePath(context, mist, 3, 'M-10 48V-26q0-8 10-8t10 8M-15 47h10');
  if (frame) drawGlow(context, amber, 10, -12, 30, 0.7);
  fillRoundRect(context, frame ? setAlpha(amber, 0.5) : setAlpha(night, 0.6), 2, -22, 16, 20, 4);
  if (frame) paintFlame(context, 10, -4, 9, 15, (frame % 3) - 1);
  strokePath(context, mist, 2, 'M2-21l8-6 8 6-2 19H4ZM2-21H18');
}

function paintBeacon(context: Context2D, frame: number): void {
  if (frame) drawGlow(context, kiln, 0, -32, 48, 0.7);
  for (let rowIndex = 0; rowIndex < 6; rowIndex++) {
    drawBeveledTile(
      context,
      rowIndex % 2 ? chalk : terracotta,
      -14 - rowIndex * 1.5,
      rowIndex * 14 - 4,
      28 + rowIndex * 3,
      14,
    );
  }
  if (frame) paintFlame(context, 0, -12, 38, 54 + (frame % 2) * 6, (frame % 3) - 1);
  fillPath(
    context,
    createVerticalGradient(context, -20, -2, amber, adjustLightness(amber, -0.5)),
    'M-26-20H26Q24-4 10-3H-10Q-24-4-26-20',
  );
}

function paintSpring(context: Context2D, top: number): void {
  const coilHeight = (24 - top) / 4;
  strokePath(
    context,
    mist,
    2.5,
    `M-7 24l14-${coilHeight}-14-${coilHeight} 14-${coilHeight}-14-${coilHeight}`,
  );
  drawBeveledTile(context, steel, -12, 20, 24, 4);
  drawBeveledTile(context, rose, -15, top - 4, 30, 8);
}

/** Returns the frames of a particle that rotates and shrinks. */
function createParticleFrames(atlas: Atlas, size: number, paint: (context: Context2D) => void): Sprite[] {
  return atlas.addFrames(6, size, size, (context, frame) => {
    context.rotate(frame * 0.7);
    context.scale(1 - frame / 7, 1 - frame / 7);
    paint(context);
  });
}

export function createPropSprites(atlas: Atlas): PropSprites {
  const createStarFrames = (color: string): Sprite[] =>
    createParticleFrames(atlas, 14, (context) => drawStar(context, color, 7));
  return {
    coin: atlas.addFrames(8, 26, 26, (context, frame) => {
      drawGlow(context, amber, 0, 0, 13, 0.6);
      context.scale(Math.max(0.25, Math.abs(Math.cos((frame * TAU) / 16))), 1);
      fillEllipse(
        context,
        createVerticalGradient(
          context,
          -9,
          9,
          adjustLightness(amber, 0.6),
          amber,
          adjustLightness(kiln, -0.15),
        ),
        0,
        0,
        9,
      );
      fillEllipse(
        context,
        createVerticalGradient(context, -6, 6, adjustLightness(kiln, -0.1), amber),
        0,
        0,
        6.4,
      );
      fillRoundRect(context, adjustLightness(amber, 0.7), -1.3, -4, 2.6, 8, 1);
    }),
    gem: atlas.addFrames(1, 48, 48, (context) => {
      drawGlow(context, teal, 0, 0, 24, 0.8);
      fillPath(
        context,
        createVerticalGradient(context, -10, 12, chalk, teal, cobalt),
        'M-7-10H7l6 7L0 12-13-3Z',
      );
      strokePath(context, setAlpha(chalk, 0.7), 1, 'M-13-3H13M-3-10-5-3 0 12 5-3 3-10');
    }),
    whirlwindPickup: atlas.addFrames(6, 52, 52, (context, frame) => {
      drawGlow(context, teal, 0, 0, 26, 0.8);
      fillEllipse(context, setAlpha(plum, 0.55), 0, 0, 16);
      paintFunnel(context, (frame * TAU) / 6, 26);
    }),
    funnel: atlas.addFrames(6, 60, 96, (context, frame) => paintFunnel(context, (frame * TAU) / 6, 88)),
    bullet: atlas.addFrames(1, 24, 24, (context) => {
      drawGlow(context, teal, 0, 0, 12, 0.9);
      drawShadedSphere(context, adjustLightness(teal, 0.5), 0, 0, 5);
    }),
    spring: atlas.addFrames(2, 32, 48, (context, isExtended) => paintSpring(context, isExtended ? -8 : 10)),
    lift: atlas.addFrames(1, 96, 40, (context) => {
      strokePath(context, steel, 3, 'M-36 10-20 17H20L36 10');
      for (let slatIndex = 0; slatIndex < 6; slatIndex++)
        drawBeveledTile(context, slatIndex % 2 ? chalk : amber, slatIndex * 16 - 48, 0, 16, 11);
      drawShadedSphere(context, mist, 0, 14, 5);
    }),
    ventFlame: atlas.addFrames(3, 36, 96, (context, frame) =>
      paintFlame(context, 0, 50, 32, 92 + (frame % 2) * 6, frame - 1),
    ),
    ventWarning: atlas.addFrames(3, 32, 32, (context, frame) => {
      for (const x of [-8, 0, 8]) paintFlame(context, x, 17, 8, x ? 10 : 15, frame - 1);
    }),
    arrow: atlas.addFrames(1, 24, 24, (context) => strokePath(context, chalk, 4, 'M-8-4 0 4 8-4')),
    lantern: atlas.addFrames(4, 80, 96, paintLantern),
    beacon: atlas.addFrames(4, 96, 160, paintBeacon),
    heart: atlas.addFrames(2, 24, 24, (context, isFull) => paintHeart(context, isFull ? rose : steel)),
    dust: createParticleFrames(atlas, 12, (context) => fillEllipse(context, setAlpha(chalk, 0.55), 0, 0, 5)),
    shard: createParticleFrames(atlas, 16, (context) => drawBeveledTile(context, kiln, -6, -4, 12, 8)),
    amberStar: createStarFrames(amber),
    tealStar: createStarFrames(adjustLightness(teal, 0.4)),
    roseStar: createStarFrames(rose),
  };
}

type PropId =
  | 'coin'
  | 'gem'
  | 'whirlwindPickup'
  | 'funnel'
  | 'bullet'
  | 'spring'
  | 'lift'
  | 'ventFlame'
  | 'ventWarning'
  | 'arrow'
  | 'lantern'
  | 'beacon'
  | 'heart'
  | 'dust'
  | 'shard'
  | 'amberStar'
  | 'tealStar'
  | 'roseStar';

export type PropSprites = Record<PropId, Sprite[]>;
