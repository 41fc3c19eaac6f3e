import { getDefaultSettings } from '../../../../../src/games/types';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { AXIS_MAX, Button } from '../../../../../src/core/simulation/input';
import { game } from '../../../../../src/games/falling-blocks/game';
import { CELL_SIZE } from '../../../../../src/games/falling-blocks/view/layout';
import { getStackTopRow } from '../../../../../src/games/falling-blocks/rules/well';
import {
  COLUMN_COUNT,
  ROW_COUNT,
  SPAWN_ROW,
  tuning,
} from '../../../../../src/games/falling-blocks/rules/tuning';
import { Move } from '../../../../../src/games/falling-blocks/rules/moves';
import { createInputFixture } from '../../../../support/input-fixture';
import { getPieceKind, createFixture, FLOOR_Y, SPAWN_X } from '../fixture';

const TICK_MS = 1000 / 60;
/** The `x` of an unrotated T against the right wall. */
const RIGHTMOST_X = COLUMN_COUNT - 3;
const DEFAULT_SHIFT_TICKS = [0, 10, 12, 14];

/** Creates a game with a T at its spawn position, controlled through the input buffer and input mapper. */
function createControlsFixture(settingOverrides = {}) {
  const { state } = createFixture().setBoard([], 'T');
  state.queue.fill(getPieceKind('T'));
  const { inputBuffer, inputMapper, session } = createInputFixture(game, state, settingOverrides, {
    getFieldSize: () => ({ width: 390 }),
  });
  const runTicks = (ticks) => session.run(ticks);
  let nextPointerId = 0;

  function startTouch(x = 200, y = 200) {
    const timeMs = state.ticks * TICK_MS;
    const pointer = {
      id: nextPointerId++,
      x,
      y,
      timeMs,
      startX: x,
      startY: y,
      startMs: timeMs,
      unitsPerPixel: 1,
    };
    const sendEvent = (phase) =>
      inputMapper.handlePointer(phase, Object.assign(pointer, { timeMs: state.ticks * TICK_MS }), state);
    sendEvent('down');
    return {
      sendEvent,
      move(dx, dy, ticks) {
        for (let tick = 0; tick < ticks; tick++) {
          runTicks(1);
          pointer.x += dx / ticks;
          pointer.y += dy / ticks;
          sendEvent('move');
        }
        runTicks(1);
        return this;
      },
      release() {
        sendEvent('up');
        runTicks(1);
      },
    };
  }
  return {
    state,
    inputBuffer,
    runTicks,
    startTouch,
    holdKeys: (buttons) => inputBuffer.setHeldButtons('keyboard', buttons),
  };
}

describe('gestures', () => {
  it('shift the piece one column per cell of drag, in both directions', () => {
    const { state, startTouch } = createControlsFixture();
    const pointer = startTouch();
    let expectedX = SPAWN_X;
    for (const cellCount of [1, 1, 2, -1, -5]) {
      pointer.move(cellCount * CELL_SIZE, 2, 4);
      expectedX += cellCount;
      expect(state.piece.x).toBe(expectedX);
    }
    pointer.release();

    expect(state.piece).toMatchObject({ x: expectedX, y: SPAWN_ROW, rotation: 0 });
  });

  it('shift immediately when a drag past a wall reverses', () => {
    const { state, startTouch } = createControlsFixture();
    startTouch()
      .move(-7 * CELL_SIZE, 0, 5)
      .move(CELL_SIZE, 0, 3);
    expect(state.piece.x).toBe(1);
  });

  it('do not oscillate at a column boundary', () => {
    const { state, startTouch } = createControlsFixture();
    const pointer = startTouch().move(19, 0, 3);
    for (const dx of [-4, 4, -4, 4]) {
      pointer.move(dx, 0, 1);
      expect(state.piece.x).toBe(SPAWN_X + 1);
    }
  });

  it('shift further at a higher drag speed', () => {
    const { state, startTouch } = createControlsFixture({ dragSpeed: 150 });
    startTouch().move(2 * CELL_SIZE, 0, 5);
    expect(state.piece.x).toBe(SPAWN_X + 3);
  });

  it.each([
    { x: 100, expectedRotation: 3 },
    { x: 300, expectedRotation: 1 },
  ])(
    'rotate on a tap with slight movement at x $x, to rotation $expectedRotation',
    ({ x, expectedRotation }) => {
      const { state, startTouch } = createControlsFixture();
      startTouch(x).move(7, 6, 3).release();
      expect(state.piece).toMatchObject({ rotation: expectedRotation, x: SPAWN_X, y: SPAWN_ROW });
    },
  );

  it('do not treat a long press or a canceled touch as a tap', () => {
    const { state, startTouch, runTicks } = createControlsFixture();
    startTouch().move(0, 0, 40).release();
    startTouch().sendEvent('cancel');
    runTicks(1);
    expect(state.piece.rotation).toBe(0);
  });

  it('soft-drop on a downward drag, and continue while a long drag is held', () => {
    const { state, startTouch, runTicks } = createControlsFixture();
    const pointer = startTouch().move(0, 2.2 * CELL_SIZE, 12);
    runTicks(9);
    expect(state).toMatchObject({ piece: { y: SPAWN_ROW + 2 }, score: 2 * tuning.softDropPoints });
    pointer.move(0, CELL_SIZE, 6);
    runTicks(15);
    const rowAtRelease = SPAWN_ROW + 9;
    expect(state.piece.y).toBe(rowAtRelease);
    pointer.release();
    runTicks(9);
    expect(state).toMatchObject({ piece: { y: rowAtRelease }, pieceCount: 0 });
  });

  it('stop a soft drop, without holding the piece, when the drag reverses', () => {
    const { state, startTouch, runTicks } = createControlsFixture();
    const pointer = startTouch()
      .move(0, 3.5 * CELL_SIZE, 20)
      .move(0, -60, 3);
    const { y } = state.piece;
    runTicks(9);
    pointer.release();
    expect(state).toMatchObject({ piece: { y }, isHoldUsed: false });
  });

  it('shift on a horizontal drag that follows a downward drag', () => {
    const { state, startTouch } = createControlsFixture();
    startTouch()
      .move(0, 2 * CELL_SIZE, 12)
      .move(2.4 * CELL_SIZE, 0, 12);
    expect(state.piece.x).toBe(SPAWN_X + 2);
  });

  it('hard-drop one piece with a flick down, and hold with a flick up', () => {
    const { state, startTouch } = createControlsFixture();
    startTouch().move(0, 60, 4).release();
    expect(state).toMatchObject({ pieceCount: 1, piece: { y: SPAWN_ROW } });
    startTouch().move(0, -60, 4).release();
    expect(state).toMatchObject({ pieceCount: 1, isHoldUsed: true });
  });

  it('do not hard-drop when a fast drag stops before the finger lifts', () => {
    const { state, startTouch, runTicks } = createControlsFixture();
    const pointer = startTouch().move(0, 70, 4);
    runTicks(8);
    pointer.release();
    expect(state.pieceCount).toBe(0);
  });

  it('never shift during a downward drag, whatever its curve and start offset', () => {
    const createOffsetArbitrary = (max) => fc.integer({ min: -max, max });
    const dropArbitrary = fc.tuple(
      createOffsetArbitrary(13),
      createOffsetArbitrary(60),
      fc.array(createOffsetArbitrary(150), { maxLength: 5 }),
      fc.integer({ min: 1, max: 3 }),
    );
    const property = fc.property(dropArbitrary, ([overshoot, firstOffset, offsets, ticks]) => {
      const { state, startTouch } = createControlsFixture();
      const pointer = startTouch().move(2 * CELL_SIZE + overshoot, 0, 6);
      const { x } = state.piece;
      pointer.move(firstOffset * 0.3, 45, ticks);
      for (const percent of offsets) pointer.move(percent * 0.3, 30, ticks);
      expect(state.piece.x).toBe(x);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('are canceled when their piece locks', () => {
    const { state, startTouch, runTicks } = createControlsFixture();
    const pointer = startTouch().move(0, 4 * CELL_SIZE, 20);
    while (!state.pieceCount) runTicks(1);
    pointer
      .move(3 * CELL_SIZE, 0, 6)
      .move(0, 90, 8)
      .release();
    expect(state).toMatchObject({ pieceCount: 1, piece: { x: SPAWN_X, y: SPAWN_ROW } });
  });

  it('drop one piece for two fingers that flick together', () => {
    const { state, startTouch, runTicks } = createControlsFixture();
    const pointers = [startTouch(100), startTouch(300)];
    pointers.forEach((pointer) => pointer.move(0, 90, 1));
    pointers.forEach((pointer) => pointer.sendEvent('up'));
    runTicks(1);
    expect(state.pieceCount).toBe(1);
  });

  it('are disabled when the touch setting is buttons', () => {
    const { state, startTouch } = createControlsFixture({ touch: 'buttons' });
    startTouch().release();
    expect(state.piece.rotation).toBe(0);
    expect(game.controls.getVirtualControls({ touch: 'buttons' })).toHaveLength(Object.keys(Move).length);
    expect(game.controls.getVirtualControls(getDefaultSettings(game))).toEqual([]);
  });
});

describe('keys and sticks', () => {
  /** Returns the 0-based tick of each one-column shift in the next 40 ticks. */
  function listShiftTicks({ state, runTicks }) {
    return Array.from({ length: 40 }, (_, tick) => {
      const { x } = state.piece;
      runTicks(1);
      return Array(Math.abs(state.piece.x - x)).fill(tick);
    }).flat();
  }

  it.each([
    { das: 167, arr: 33, shiftTicks: DEFAULT_SHIFT_TICKS },
    { das: 300, arr: 50, shiftTicks: [0, 18, 21, 24] },
    { das: 100, arr: 0, shiftTicks: [0, 6, 6, 6] },
    { das: 83, arr: 8, shiftTicks: [0, 5, 6, 6] },
  ])('repeat with a DAS of $das ms and an ARR of $arr ms', ({ das, arr, shiftTicks }) => {
    const fixture = createControlsFixture({ das, arr });
    fixture.holdKeys(Button.Right);
    expect(listShiftTicks(fixture)).toEqual(shiftTicks);
  });

  it('follow the last direction pressed, then revert to the one still held', () => {
    const { state, holdKeys, runTicks } = createControlsFixture();
    holdKeys(Button.Left);
    runTicks(3);
    holdKeys(Button.Left | Button.Right);
    runTicks(30);
    expect(state.piece.x).toBe(RIGHTMOST_X);
    holdKeys(Button.Left);
    runTicks(30);
    expect(state.piece.x).toBe(0);
  });

  it('keep the DAS charge for the next piece, and hard-drop once per press', () => {
    const { state, holdKeys, runTicks } = createControlsFixture({ arr: 0 });
    holdKeys(Button.Left);
    runTicks(12);
    holdKeys(Button.Left | Button.Up);
    runTicks(1);
    expect(state.piece.x).toBe(0);
    runTicks(40);
    expect(state.pieceCount).toBe(1);
  });

  it('reach the floor in one tick with instant soft drop, without affecting the next piece', () => {
    const { state, holdKeys, runTicks } = createControlsFixture({ instantSoftDrop: true });
    holdKeys(Button.Down);
    runTicks(1);
    expect(state.piece.y).toBe(FLOOR_Y);
    expect(getStackTopRow(state.well)).toBe(ROW_COUNT);
    holdKeys(Button.Up);
    runTicks(1);
    expect(state.piece.y).toBe(SPAWN_ROW);
    expect(getStackTopRow(state.well)).toBe(FLOOR_Y);
  });

  it('auto-repeat a stick like a key, and never hard-drop with it', () => {
    const fixture = createControlsFixture();
    fixture.inputBuffer.x = 100;
    expect(listShiftTicks(fixture)).toEqual(DEFAULT_SHIFT_TICKS);
    Object.assign(fixture.inputBuffer, { x: 0, y: -AXIS_MAX });
    fixture.runTicks(5);
    expect(fixture.state.pieceCount).toBe(0);
  });
});
