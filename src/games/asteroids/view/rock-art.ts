import { createRandom, getRandomInRange, getRandomBoolean, type Random } from '../../../core/math/random';
import { cosTurns, sinTurns } from '../../../core/math/trig';
import { drawGlow, strokePath, fillPath, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, adjustLightness } from '../../../platform/graphics/palette';
import { strokeNeonPath } from './neon';

/** Returns the vertices of a polygon around (0, 0) as `x y` strings, with random angle and radius jitter. */
function generateVertices(
  random: Random,
  vertexCount: number,
  minRadius: number,
  maxRadius: number,
): string[] {
  return Array.from({ length: vertexCount }, (_, index) => {
    const turns = (index + getRandomInRange(random, -0.3, 0.3)) / vertexCount;
    const isNotched = index % 2 === 1 && getRandomBoolean(random, 0.4);
    const distance = isNotched ? minRadius * 0.78 : getRandomInRange(random, minRadius, maxRadius);
    return `${cosTurns(turns) * distance} ${sinTurns(turns) * distance}`;
  });
}

/** Paints a faceted rock: an inner polygon, a ring of shaded triangles and a glowing outline. */
export function paintRock(context: Context2D, color: string, radius: number, seed: number): void {
  const random = createRandom(seed);
  const innerVertexCount = 3 + Math.round(radius / 14);
  const outerVertices = generateVertices(random, innerVertexCount * 2, radius * 0.9, radius * 1.14);
  const innerVertices = generateVertices(random, innerVertexCount, radius * 0.4, radius * 0.58);
  const paintFacet = (path: string, lightness: number): void => {
    fillPath(context, adjustLightness(color, lightness + getRandomInRange(random, -0.1, 0.1)), path);
    strokePath(context, setAlpha(adjustLightness(color, 0.3), 0.5), 0.9, path);
  };
  innerVertices.forEach((vertex, index) => {
    const lightness = -0.66 + 0.22 * cosTurns(index / innerVertexCount);
    const [first, middle, last] = [0, 1, 2].map(
      (offset) => outerVertices[(index * 2 + offset) % outerVertices.length],
    );
    const nextVertex = innerVertices[(index + 1) % innerVertexCount];
    paintFacet(`M${vertex} ${first} ${middle}Z`, lightness);
    paintFacet(`M${vertex} ${middle} ${nextVertex}Z`, lightness + 0.08);
    paintFacet(`M${nextVertex} ${middle} ${last}Z`, lightness - 0.06);
  });
  paintFacet(`M${innerVertices.join(' ')}Z`, -0.55);
  drawGlow(context, color, 0, 0, radius * 0.6, 0.55);
  strokeNeonPath(context, color, 2.1, `M${outerVertices.join(' ')}Z`);
}
