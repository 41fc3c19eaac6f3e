import { describe, expect, it } from 'vitest';
import { game } from '../../../../../src/games/asteroids/game';
import { getDefaultSettings } from '../../../../../src/games/types';
import { computeLayout } from '../../../../../src/app/play/viewport/layout';
import { AXIS_MAX } from '../../../../../src/core/simulation/input';
import { FIELD, SHIP, WEAPONS } from '../../../../../src/games/asteroids/rules/tuning';
import { createInputFixture } from '../../../../support/input-fixture';
import { addRock, createIdleState } from '../fixture';

const PORTRAIT = { width: 390, height: 600 };
const LANDSCAPE = { width: 844, height: 390 };

const QUARTER_TURN = 0.25;
const FULL_TILT_TURN_RATE = SHIP.buttonTurnRate * 1.3;
const SCREEN_WIDTH_PX = 360;
const MIN_TOUCH_TARGET_PX = 44;
const MIN_EDGE_MARGIN_PX = 20;
const MIN_FIELD_WIDTH_PX = 300;

const countShotsWhileHeld = (tickCount) => Math.ceil(tickCount / WEAPONS.cannon.repeatTicks);

function createControlsFixture({ availableSize = LANDSCAPE, tilt = NaN, ...settings } = {}) {
  const state = createIdleState();
  const { inputBuffer, inputMapper, session } = createInputFixture(game, state, settings, {
    getTilt: () => tilt,
    getFieldSize: () => game.getFieldSize(availableSize),
  });
  function runTicks(tickCount, stick = {}) {
    Object.assign(inputBuffer, stick);
    session.run(tickCount);
    return state.ship.heading;
  }
  return {
    state,
    runTicks,
    sendPointerEvent: (phase, pointer) => inputMapper.handlePointer(phase, { id: 1, ...pointer }, state),
  };
}

describe('the stick', () => {
  it('sets the heading in screen space in both orientations', () => {
    expect(createControlsFixture({ availableSize: LANDSCAPE }).runTicks(20, { y: -AXIS_MAX })).toBeCloseTo(
      -QUARTER_TURN,
    );
    expect(createControlsFixture({ availableSize: PORTRAIT }).runTicks(20, { y: -AXIS_MAX })).toBeCloseTo(0);
    expect(createControlsFixture({ availableSize: PORTRAIT }).runTicks(20, { x: AXIS_MAX })).toBeCloseTo(
      QUARTER_TURN,
    );
  });

  it('ignores deflection within the dead zone', () => {
    expect(createControlsFixture().runTicks(20, { x: -9, y: 9 })).toBe(0);
  });

  it.each([
    [true, 200, Math.atan2(200, 2000) / (2 * Math.PI)],
    [true, 500, 0],
    [false, 200, 0],
  ])(
    'with aim assist %s and a rock %i units off axis, sets heading %f',
    (aimAssist, offset, expectedHeading) => {
      const { state, runTicks } = createControlsFixture({ aimAssist });
      addRock(state, { x: state.ship.x + 2000, y: state.ship.y + offset });
      expect(runTicks(5, { x: AXIS_MAX })).toBeCloseTo(expectedHeading, 2);
    },
  );
});

it('turns in proportion to tilt, and not at all without a sensor', () => {
  expect(createControlsFixture({ steering: 'tilt', tilt: 1 }).runTicks(10)).toBeCloseTo(
    10 * FULL_TILT_TURN_RATE,
    1,
  );
  expect(createControlsFixture({ steering: 'tilt', tilt: -0.5 }).runTicks(10)).toBeCloseTo(
    10 * -0.5 * FULL_TILT_TURN_RATE,
    1,
  );
  expect(createControlsFixture({ steering: 'tilt' }).runTicks(10)).toBe(0);
});

it.each([
  ['the mouse', {}, true],
  ['a touch with tilt steering', { steering: 'tilt' }, false],
])('aims and fires at %s until it is released', (_name, settings, isMouse) => {
  const { state, runTicks, sendPointerEvent } = createControlsFixture({
    availableSize: PORTRAIT,
    ...settings,
  });
  sendPointerEvent('down', { isMouse, x: 100, y: FIELD.width / 2 });
  expect(runTicks(20)).toBeCloseTo(-QUARTER_TURN);
  sendPointerEvent('up', { isMouse, x: 100, y: FIELD.width / 2 });
  runTicks(40);
  expect(state.firedShotCount).toBe(countShotsWhileHeld(20));
});

it('fires without input only with auto-fire', () => {
  for (const [autoFire, expectedShotCount] of [
    [false, 0],
    [true, countShotsWhileHeld(30)],
  ]) {
    const { state, runTicks } = createControlsFixture({ autoFire });
    runTicks(30);
    expect(state.firedShotCount).toBe(expectedShotCount);
  }
});

describe.each(['stick', 'buttons', 'tilt'])('the %s layout', (steering) => {
  it.each([false, true])('fits a 360 px screen with no overlap (auto-fire: %s)', (autoFire) => {
    const circles = game.controls.getVirtualControls({ steering, autoFire }).map((control) => ({
      ...control,
      x: control.side === 'left' ? control.offsetSide : SCREEN_WIDTH_PX - control.offsetSide,
    }));
    for (const a of circles) {
      expect(a.diameter).toBeGreaterThanOrEqual(MIN_TOUCH_TARGET_PX);
      expect(a.offsetSide - a.diameter / 2).toBeGreaterThanOrEqual(MIN_EDGE_MARGIN_PX);
      for (const b of circles.filter((circle) => circle !== a)) {
        expect(Math.hypot(a.x - b.x, a.offsetBottom - b.offsetBottom)).toBeGreaterThan(
          (a.diameter + b.diameter) / 2,
        );
      }
    }
  });
});

it('keeps the field over 300 px wide on a 360×640 screen', () => {
  const virtualControls = game.controls.getVirtualControls(getDefaultSettings(game));
  const { size, scale } = computeLayout(
    { left: 0, top: 0, width: SCREEN_WIDTH_PX, height: 640, hudHeight: 56, virtualControls },
    game.getFieldSize,
  );
  expect(size.width * scale).toBeGreaterThan(MIN_FIELD_WIDTH_PX);
});
