// The paths of the background. y = 0 is the horizon.
import { createRandom, getRandomInRange, type Random } from '../../../core/math/random';
import type { Layout } from './layout';

interface Ridge {
  height: number;
  outline: Path2D;
  reflection: Path2D;
  /** The slopes that face the sun. */
  litSlopes: Path2D;
}

export interface Landscape {
  sky: Path2D;
  lake: Path2D;
  sunX: number;
  moonY: number;
  moon: Path2D;
  /** From far to near. */
  ridges: Ridge[];
  stars: Path2D;
  clouds: Path2D;
  ripples: Path2D;
  /** The reflection of the sun or moon on the lake. */
  lightReflection: Path2D;
}

const RIDGE_HEIGHTS = [150, 96, 48];

/** Fractions of the sky's size, chosen to avoid the sun, the moon and the HUD. */
const CLOUD_POSITIONS = [
  { xFraction: 0.02, heightFraction: 0.6 },
  { xFraction: 0.27, heightFraction: 0.69 },
  { xFraction: 0.5, heightFraction: 0.82 },
  { xFraction: 0.8, heightFraction: 0.62 },
];

/** Returns the SVG path of a horizontal bar with round ends, whose bottom edge starts at (x, y). */
function createPillPath(x: number, y: number, length: number, thickness: number): string {
  return `M${x} ${y}a.1 .1 0 0 1 0 ${-thickness}h${length}a.1 .1 0 0 1 0 ${thickness}z`;
}

export function createCirclePath(x: number, y: number, radius: number): string {
  return createPillPath(x, y + radius, 0, 2 * radius);
}

function createCrescentPath(x: number, y: number, radius: number): string {
  const [dx, dy] = [radius * 0.76, radius * 1.32];
  const innerRadius = radius * 0.8;
  return `M${x + radius * 0.18} ${y - radius}a${radius} ${radius} 0 1 0 ${dx} ${dy}a${innerRadius} ${innerRadius} 0 0 1 ${-dx} ${-dy}`;
}

/** Returns a ridge of random peaks that are lower near `sunX`. */
function createRidge(random: Random, width: number, height: number, sunX: number): Ridge {
  const points: { x: number; y: number }[] = [];
  for (let x = -90; x < width + 160; x += getRandomInRange(random, 30, 52) + height / 12) {
    const valleyScale = Math.min(1, 0.16 + Math.abs(x - sunX) / (width * 0.42));
    const heightFraction =
      points.length % 2 ? getRandomInRange(random, 0.85, 1.1) : getRandomInRange(random, 0.55, 0.7);
    points.push({ x, y: -height * valleyScale * heightFraction });
  }
  let litSlopes = '';
  for (let peakIndex = 1; peakIndex < points.length - 1; peakIndex += 2) {
    const { x, y } = points[peakIndex];
    const side = x < sunX ? 1 : -1;
    const base = points[peakIndex + side];
    litSlopes += `M${x} ${y}L${base.x} ${base.y} ${base.x + side * 20} 0 ${x - side * 6} ${y * 0.45} ${x + side * 9} ${y * 0.7}z`;
  }
  const createSkyline = (scale: number): Path2D =>
    new Path2D(`M-90 0${points.map(({ x, y }) => `L${x} ${y * scale}`).join('')}V0z`);
  return {
    height,
    outline: createSkyline(1),
    reflection: createSkyline(-0.6),
    litSlopes: new Path2D(litSlopes),
  };
}

function createCloudsPath(random: Random, { width, horizonY, sceneryScale }: Layout): string {
  return CLOUD_POSITIONS.map(({ xFraction, heightFraction }) => {
    const x = xFraction * width;
    const y = -heightFraction * horizonY;
    const puffSize = getRandomInRange(random, 9, 14) * sceneryScale;
    const createPuffPath = (offset: number, size: number): string =>
      createPillPath(x + puffSize * offset, y, puffSize / 3, puffSize * size);
    const wispPath = createPillPath(x + puffSize * 4, y + puffSize * 0.7, puffSize * 5, puffSize * 0.35);
    return (
      createPillPath(x, y, puffSize * 7, puffSize) +
      createPuffPath(1.6, 1.9) +
      createPuffPath(3.4, 2.8) +
      createPuffPath(5.2, 1.8) +
      wispPath
    );
  }).join('');
}

export function createLandscape(layout: Layout): Landscape {
  const { width, height, horizonY, sceneryScale } = layout;
  const random = createRandom(11);
  const getRandom = (min: number, max: number): number => getRandomInRange(random, min, max);
  const sunX = width * 0.66;
  const moonY = -165 * sceneryScale;
  let [stars, lightReflection, ripples] = ['', '', ''];
  for (let starIndex = 0; starIndex < (width * horizonY) / 2200; starIndex++) {
    stars += createPillPath(getRandom(0, width), -getRandom(40, horizonY), 0, getRandom(1, 1.7) ** 2);
  }
  for (let y = 4; y < height - horizonY; y += 4 + y / 22) {
    const thickness = 1.4 + y / 110;
    const length = getRandom(20, 70) + y / 4;
    lightReflection += createPillPath(
      sunX - length / 2 + getRandom(-1, 1) * (12 + y / 7),
      y,
      length,
      thickness,
    );
    ripples += createPillPath(getRandom(-40, width), y, length, thickness);
  }
  return {
    sky: new Path2D(`M0 1V${-horizonY}H${width + 1}V1z`),
    lake: new Path2D(`M0-.5V${height}H${width + 1}V-.5z`),
    sunX,
    moonY,
    moon: new Path2D(createCrescentPath(sunX, moonY, 34 * sceneryScale)),
    ridges: RIDGE_HEIGHTS.map((ridgeHeight) => createRidge(random, width, ridgeHeight * sceneryScale, sunX)),
    stars: new Path2D(stars),
    clouds: new Path2D(createCloudsPath(random, layout)),
    ripples: new Path2D(ripples),
    lightReflection: new Path2D(lightReflection),
  };
}
