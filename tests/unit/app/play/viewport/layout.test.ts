import { expect, it, vi } from 'vitest';
import { Button } from '../../../../../src/core/simulation/input';
import { game as fallingBlocks } from '../../../../../src/games/falling-blocks/game';
import { computeLayout } from '../../../../../src/app/play/viewport/layout';
import { mirrorControls } from '../../../../../src/app/play/viewport/virtual-controls';

const HUD_HEIGHT_PX = 56;
const MIN_TOUCH_ZONE_HEIGHT_PX = 88;
const TALL_FIELD_SIZE = { width: 560, height: 760 };
const PORTRAIT = { width: 360, height: 640 };
const LANDSCAPE = { width: 844, height: 390 };

const getTallFieldSize = () => TALL_FIELD_SIZE;
const createArea = (width, height, virtualControls = []) => ({
  left: 0,
  top: 0,
  width,
  height,
  hudHeight: HUD_HEIGHT_PX,
  virtualControls,
});

it('reserves a touch zone below the field in portrait', () => {
  const control = { offsetBottom: 120, diameter: 80 };
  for (const [virtualControls, expectedZoneHeight] of [
    [[], MIN_TOUCH_ZONE_HEIGHT_PX],
    [[control], control.offsetBottom + control.diameter / 2],
  ]) {
    const { top, scale, mode } = computeLayout(
      createArea(PORTRAIT.width, PORTRAIT.height, virtualControls),
      getTallFieldSize,
    );
    expect(mode).toBe('stacked');
    expect(top).toBeGreaterThanOrEqual(HUD_HEIGHT_PX);
    expect(PORTRAIT.height - top - TALL_FIELD_SIZE.height * scale).toBeGreaterThanOrEqual(expectedZoneHeight);
  }
});

it('in landscape, uses sidebars for a narrow field and an overlay for a wide one', () => {
  expect(computeLayout(createArea(LANDSCAPE.width, LANDSCAPE.height), getTallFieldSize)).toMatchObject({
    mode: 'sidebars',
    top: 0,
    scale: LANDSCAPE.height / TALL_FIELD_SIZE.height,
  });
  expect(
    computeLayout(createArea(LANDSCAPE.width, LANDSCAPE.height), (availableSize) => availableSize),
  ).toMatchObject({
    mode: 'overlay',
    left: 0,
    scale: 1,
  });
});

it('keeps a left arrow to the left in the left-handed layout', () => {
  const [outerOffset, innerOffset] = [60, 140];
  const [left, right] = mirrorControls([
    { side: 'left', offsetSide: outerOffset, action: Button.Left },
    { side: 'left', offsetSide: innerOffset, action: Button.Right },
  ]);
  expect([left, right]).toMatchObject([
    { side: 'right', offsetSide: innerOffset },
    { side: 'right', offsetSide: outerOffset },
  ]);
});

it.each([
  [568, 320],
  [640, 360],
  [667, 375],
  [844, 390],
])("keeps Falling Blocks' field clear of its buttons, at full scale, at %i×%i", (width, height) => {
  vi.stubGlobal('devicePixelRatio', 2);
  const virtualControls = fallingBlocks.controls.getVirtualControls({ touch: 'buttons' });
  const { left, scale } = computeLayout(
    createArea(width, height, virtualControls),
    fallingBlocks.getFieldSize,
  );
  for (const { offsetSide, diameter } of virtualControls)
    expect(left).toBeGreaterThan(offsetSide + diameter / 2);
  expect(scale).toBeCloseTo(computeLayout(createArea(width, height), fallingBlocks.getFieldSize).scale, 6);
});
