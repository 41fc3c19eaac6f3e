import { describe, expect, it } from 'vitest';
import { getFieldSize } from '../../../../../src/games/asteroids/view/layout';
import { WrappingRenderer } from '../../../../../src/games/asteroids/view/wrapping-renderer';
import { FIELD } from '../../../../../src/games/asteroids/rules/tuning';

const LANDSCAPE = { width: 844, height: 390 };
const PORTRAIT = { width: 390, height: 600 };

/** Returns the screen positions at which a 400-unit sprite at field position (`x`, `y`) is drawn. */
function listDrawPositions(availableSize, x, y) {
  const positions = [];
  const dynamicLayer = {
    scale: 0.25,
    draw: (_sprite, screenX, screenY) => positions.push({ x: screenX, y: screenY }),
  };
  new WrappingRenderer({ ...getFieldSize(availableSize), dynamicLayer }).draw(
    { width: 100, height: 100 },
    x,
    y,
  );
  return positions;
}

it('swaps the width and height of the field in portrait', () => {
  expect(getFieldSize(LANDSCAPE)).toEqual({ width: FIELD.width, height: FIELD.height });
  expect(getFieldSize(PORTRAIT)).toEqual({ width: FIELD.height, height: FIELD.width });
});

describe('a sprite', () => {
  const { width, height } = FIELD;

  it('is drawn once away from the edges, at a rotated position in portrait', () => {
    expect(listDrawPositions(LANDSCAPE, 1000, 300)).toEqual([{ x: 1000, y: 300 }]);
    expect(listDrawPositions(PORTRAIT, 1000, 300)).toEqual([{ x: 300, y: width - 1000 }]);
  });

  it('is drawn twice on an edge and four times at a corner', () => {
    expect(listDrawPositions(LANDSCAPE, width - 80, 300)).toEqual([
      { x: -80, y: 300 },
      { x: width - 80, y: 300 },
    ]);
    expect(listDrawPositions(LANDSCAPE, 50, height - 20)).toEqual([
      { x: 50, y: -20 },
      { x: 50, y: height - 20 },
      { x: width + 50, y: -20 },
      { x: width + 50, y: height - 20 },
    ]);
    expect(listDrawPositions(PORTRAIT, 50, 300)).toEqual([
      { x: 300, y: -50 },
      { x: 300, y: width - 50 },
    ]);
  });

  it('is wrapped into the field from a position outside it', () => {
    expect(listDrawPositions(LANDSCAPE, -1000, height + 880)).toEqual([{ x: width - 1000, y: 880 }]);
  });
});
