import { expect, it, vi } from 'vitest';
import { createRandom, getRandomIndex } from '../../../../src/core/math/random';
import { ScorePopups } from '../../../../src/games/shared/score-popups';

const FONT_SIZE = 20;
const FRAME_MS = 16;
const LIFETIME_MS = 700;
const CAPACITY = 6;

/** An atlas whose sprites are their frame indices, so that a digit's sprite is that digit. */
const atlas = { addFrames: (frameCount) => Array.from({ length: frameCount }, (_, index) => index) };

/** Draws one frame. Returns its digits from left to right, and the position of the leftmost. */
function drawFrame(popups, elapsedMs = FRAME_MS, ...cameraPosition) {
  const digits = [];
  popups.draw(
    { draw: (digit, x, y) => digits.push({ digit, x, y }), setOpacity() {} },
    elapsedMs,
    ...cameraPosition,
  );
  digits.sort((a, b) => a.x - b.x);
  return { text: digits.map(({ digit }) => digit).join(''), x: digits[0]?.x, y: digits[0]?.y };
}

it('shows the points, rising, until the lifetime has elapsed', () => {
  const [x, y] = [100, 200];
  const popups = new ScorePopups(atlas, FONT_SIZE);
  popups.add(1050, x, y);
  expect(drawFrame(popups, LIFETIME_MS / 2)).toMatchObject({ text: '1050', y });
  expect(drawFrame(popups, LIFETIME_MS / 2).y).toBeLessThan(y);
  expect(drawFrame(popups).text).toBe('');
});

it('outlines each digit, so that it reads over a light brick', () => {
  const context = { translate() {}, save() {}, restore() {}, fillText() {}, strokeText: vi.fn() };
  const addFrames = (frameCount, _width, _height, draw) =>
    Array.from({ length: frameCount }, (_, index) => draw(context, index));
  new ScorePopups({ addFrames }, FONT_SIZE);
  expect(context.strokeText.mock.calls.map(([text]) => text).join('')).toBe('0123456789');
});

it('draws relative to the camera', () => {
  const [x, y, cameraX, cameraY] = [100, 200, 30, 40];
  const popups = new ScorePopups(atlas, FONT_SIZE);
  popups.add(5, x, y);
  expect(drawFrame(popups, FRAME_MS, cameraX, cameraY)).toEqual({
    text: '5',
    x: x - cameraX,
    y: y - cameraY,
  });
});

it('replaces the oldest popup when full', () => {
  const popups = new ScorePopups(atlas, FONT_SIZE);
  for (let points = 1; points <= CAPACITY + 1; points++) popups.add(points, points * FONT_SIZE, 0);
  expect(drawFrame(popups).text).toBe('234567');
});

it('sums the points of one frame at the last position when batchWindowMs is 0', () => {
  const lastPosition = { x: 100, y: 200 };
  const popups = new ScorePopups(atlas, FONT_SIZE, 0);
  popups.add(2, 0, 0);
  popups.add(3, lastPosition.x, lastPosition.y);
  expect(drawFrame(popups)).toEqual({ text: '5', ...lastPosition });
});

it('shows one sum after batchWindowMs, then starts a new batch', () => {
  const batchWindowMs = 150;
  const popups = new ScorePopups(atlas, FONT_SIZE, batchWindowMs);
  popups.add(2, 0, 0);
  expect(drawFrame(popups, batchWindowMs).text).toBe('');
  popups.add(3, 0, 0);
  expect(drawFrame(popups, LIFETIME_MS).text).toBe('5');
  popups.add(4, 0, 0);
  expect(drawFrame(popups, batchWindowMs).text).toBe('');
  expect(drawFrame(popups).text).toBe('4');
});

it('adds the points of a popup that a new one would overlap to the new one', () => {
  const popups = new ScorePopups(atlas, FONT_SIZE);
  popups.add(100, 100, 200);
  drawFrame(popups);
  popups.add(50, 110, 180);
  expect(drawFrame(popups)).toMatchObject({ text: '150', y: 180 });
});

it('never draws one digit over another', () => {
  const random = createRandom(1);
  const popups = new ScorePopups(atlas, FONT_SIZE);
  for (let frameIndex = 0; frameIndex < 1000; frameIndex++) {
    if (frameIndex % 5 === 0) popups.add(...[900, 300, 300].map((max) => 1 + getRandomIndex(random, max)));
    const digits = [];
    popups.draw({ draw: (_, x, y) => digits.push({ x, y }), setOpacity() {} }, FRAME_MS);
    const isOverlapping = (a, b) =>
      a !== b && Math.abs(a.x - b.x) < FONT_SIZE * 0.6 && Math.abs(a.y - b.y) < FONT_SIZE * 0.9;
    expect(digits.filter((a) => digits.some((b) => isOverlapping(a, b)))).toEqual([]);
  }
});
