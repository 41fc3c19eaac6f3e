import { describe, expect, it, vi } from 'vitest';
import { Button, NO_POINTER } from '../../../../../src/core/simulation/input';
import { Session } from '../../../../../src/core/simulation/session';
import { INPUT_TUNING } from '../../../../../src/games/bricks/input/input-mapper';
import { game } from '../../../../../src/games/bricks/game';
import { setEffectTimer } from '../../../../../src/games/bricks/rules/effect-timers';
import { getDefaultSettings } from '../../../../../src/games/types';
import { BUILT_IN_LEVELS } from '../../../../../src/games/bricks/levels/content/built-in-levels';
import { CapsuleKind } from '../../../../../src/games/bricks/levels/capsule-types';
import { InputBuffer } from '../../../../../src/platform/input/input-buffer';
import { DIFFICULTIES } from '../../../../../src/games/bricks/rules/tuning';
import { PADDLE_START_X } from '../fixture';

const HALF_WIDTH = DIFFICULTIES.normal.paddleWidth / 2;
/** The distance from the start position to either wall. */
const MAX_TRAVEL = PADDLE_START_X - HALF_WIDTH;

/** Plays the first built-in level through the game's input mapper. One tick runs after each pointer event. */
function createInputFixture(settings = {}, levels = BUILT_IN_LEVELS) {
  const inputBuffer = new InputBuffer();
  const sensor = { tilt: NaN };
  const pause = vi.fn();
  const inputMapper = game.controls.createInputMapper({
    inputBuffer,
    pause,
    getTilt: () => sensor.tilt,
    settings: { ...getDefaultSettings(game), dragSensitivity: 1, ...settings },
  });
  const state = game.rules.create(1, { levels, difficulty: 'normal' });
  const session = new Session(game.rules, state, {
    fillInput(current, input) {
      inputBuffer.flushTo(input);
      inputMapper.updateInput(current, input);
    },
  });
  const startsById = new Map();
  const createPointerSender =
    (phase) =>
    (x, { id = 0, isMouse = false, y = 800, isFromControl = false } = {}) => {
      const timeMs = (state.ticks * 1000) / 60;
      if (phase === 'down' || phase === 'hover')
        startsById.set(id, { startX: x, startY: 800, startMs: timeMs, isFromControl });
      inputMapper.handlePointer(
        phase,
        { id, isMouse, x, y, timeMs, unitsPerPixel: 1.4, ...startsById.get(id) },
        state,
      );
      session.run(1);
    };
  const senders = Object.fromEntries(
    ['down', 'move', 'up', 'cancel', 'hover'].map((name) => [name, createPointerSender(name)]),
  );
  const isServed = () => state.balls.items[0].attachment === 'none';
  return { ...senders, state, session, inputBuffer, sensor, pause, isServed };
}

describe('steering', () => {
  it('moves the paddle by the drag distance times dragSensitivity, in the next tick', () => {
    const { down, move, state } = createInputFixture({ dragSensitivity: 1.5 });
    down(40);
    expect(state.paddle.x).toBe(PADDLE_START_X);
    move(100);
    expect(state.paddle.x).toBe(PADDLE_START_X + (100 - 40) * 1.5);
  });

  it('accumulates movements smaller than one unit', () => {
    const { down, move, state } = createInputFixture();
    down(0);
    for (let step = 1; step <= 40; step++) move(step / 4);
    expect(state.paddle.x).toBe(PADDLE_START_X + 10);
  });

  it.each([-1, 1])('responds immediately after a drag past a wall (%i)', (side) => {
    const { down, move, state } = createInputFixture();
    down(0);
    move(side * 900);
    expect(state.paddle.x).toBe(PADDLE_START_X + side * MAX_TRAVEL);
    move(side * 890);
    expect(state.paddle.x).toBe(PADDLE_START_X + side * (MAX_TRAVEL - 10));
  });

  it('does not jump when a freeze ends', () => {
    const { down, move, state, session } = createInputFixture();
    down(0);
    setEffectTimer(state, CapsuleKind.freeze, 10);
    move(100);
    session.run(20);
    expect(state.paddle.x).toBe(PADDLE_START_X);
    move(110);
    expect(state.paddle.x).toBe(PADDLE_START_X + 10);
  });

  it('transfers steering to a second finger without a jump', () => {
    const { down, move, up, state } = createInputFixture();
    down(100);
    down(400, { id: 1 });
    move(450, { id: 1 });
    up(100);
    expect(state.paddle.x).toBe(PADDLE_START_X);
    move(460, { id: 1 });
    expect(state.paddle.x).toBe(PADDLE_START_X + 10);
  });

  it('puts the paddle under the finger when absolute, and always under the mouse', () => {
    const touch = createInputFixture({ steering: 'absolute' });
    touch.down(100);
    expect(touch.state.paddle.x).toBe(100);
    touch.move(-1);
    expect(touch.state.paddle.x).toBe(HALF_WIDTH);
    const mouse = createInputFixture();
    mouse.hover(400, { isMouse: true });
    expect(mouse.state.paddle.x).toBe(400);
  });

  it('lets keys override a pointer, and starts the next drag from the resulting position', () => {
    const { hover, down, move, inputBuffer, session, state } = createInputFixture();
    hover(400, { isMouse: true });
    inputBuffer.setHeldButtons('keyboard', Button.Left);
    session.run(10);
    inputBuffer.setHeldButtons('keyboard', 0);
    session.run(5);
    const { x } = state.paddle;
    expect(x).toBeLessThan(350);
    expect(inputBuffer.pointer).toBe(NO_POINTER);
    down(0);
    move(20);
    expect(state.paddle.x).toBe(Math.round(x + 20));
  });

  it('steers by touch until the first tilt reading, and then only by tilt', () => {
    const { down, move, sensor, state } = createInputFixture({ steering: 'tilt' });
    down(0);
    move(50);
    expect(state.paddle.x).toBe(PADDLE_START_X + 50);
    sensor.tilt = -0.5;
    move(200);
    expect(state.paddle.x).toBe(PADDLE_START_X * (1 + sensor.tilt));
  });
});

describe('serving and firing', () => {
  it('serves on a tap, a second finger or a click', () => {
    const tap = createInputFixture();
    tap.down(100);
    expect(tap.isServed()).toBe(false);
    tap.up(100);
    const secondFinger = createInputFixture();
    secondFinger.down(100);
    secondFinger.down(300, { id: 1 });
    const click = createInputFixture();
    click.down(100, { isMouse: true });
    expect(tap.isServed()).toBe(true);
    expect(secondFinger.isServed()).toBe(true);
    expect(click.isServed()).toBe(true);
  });

  it.each([
    ['up', INPUT_TUNING.minAimTicks, true],
    ['up', 0, false],
    ['cancel', INPUT_TUNING.minAimTicks, false],
  ])('after a drag, %s with a ball that has waited %i ticks serves: %s', (endPhase, ticks, shouldServe) => {
    const fixture = createInputFixture();
    fixture.down(100);
    fixture.move(160);
    fixture.session.run(ticks);
    fixture[endPhase](160);
    expect(fixture.isServed()).toBe(shouldServe);
  });

  it('keeps the laser firing under the steering finger', () => {
    const { down, up, state, session } = createInputFixture();
    down(0);
    up(0);
    setEffectTimer(state, CapsuleKind.laser, 600);
    session.run(5);
    expect(state.shots.count).toBe(0);
    down(0);
    expect(state.shots.count).toBeGreaterThan(0);
  });

  it.each([true, false])(
    'pauses at the end of a drag, never of a tap, if pauseOnLift is %s',
    (pauseOnLift) => {
      const { down, move, up, pause } = createInputFixture({ pauseOnLift });
      down(0);
      up(0);
      expect(pause).not.toHaveBeenCalled();
      down(0);
      move(60);
      up(60);
      expect(pause).toHaveBeenCalledTimes(Number(pauseOnLift));
    },
  );
});

it('fast-forwards only after fastForwardDelayTicks of holding', () => {
  const { inputBuffer, session } = createInputFixture();
  inputBuffer.setHeldButtons('touch', Button.B);
  session.run(INPUT_TUNING.fastForwardDelayTicks - 1);
  expect(session.status.timeScale).toBe(1);
  session.run(1);
  expect(session.status.timeScale).toBeGreaterThan(1);
  inputBuffer.setHeldButtons('touch', 0);
  session.run(1);
  expect(session.status.timeScale).toBe(1);
});

describe('the pull', () => {
  /** Returns a fixture whose ball has just been served. */
  function createPullFixture() {
    const fixture = createInputFixture({}, [{ ...BUILT_IN_LEVELS[0], allowsPull: true }]);
    fixture.down(200);
    fixture.up(200);
    return { ...fixture, isPulling: () => fixture.state.pullTicks > 0 };
  }

  it.each([
    ['a downward flick', 3, 15, true],
    ['a diagonal drag', 20, 15, false],
    ['a slow downward drag', 0, 1, false],
  ])('with %s of the steering finger (%d, %d per tick) starts: %s', (_, dx, dy, expected) => {
    const { down, move, isPulling } = createPullFixture();
    down(100);
    for (let step = 1; step <= 40; step++) move(100 + dx * step, { y: 800 + dy * step });
    expect(isPulling()).toBe(expected);
  });

  it('ignores a downward drag off a virtual control, until the pointer has moved away horizontally', () => {
    const { down, move, session, isPulling } = createPullFixture();
    const dragDown = (x) => [1, 2, 3, 4, 5].forEach((step) => move(x, { y: 800 + 15 * step }));
    down(60, { isFromControl: true });
    dragDown(60);
    session.run(30);
    dragDown(60);
    expect(isPulling()).toBe(false);
    move(200);
    dragDown(200);
    expect(isPulling()).toBe(true);
  });

  it.each([NaN, 0])('starts on a tap with a tilt of %d, but not on a double tap that serves', (tilt) => {
    const { down, up, session, sensor, isPulling } = createPullFixture();
    sensor.tilt = tilt;
    const tapScreen = () => (down(200), up(200), isPulling());
    expect(tapScreen()).toBe(false);
    session.run(INPUT_TUNING.pullDelayTicks);
    expect(tapScreen()).toBe(true);
  });

  it.each([
    [4, true],
    [10, false],
  ])('with a tap that moves %d units sideways starts: %s', (dx, expected) => {
    const { down, move, up, session, isPulling } = createPullFixture();
    session.run(INPUT_TUNING.pullDelayTicks);
    down(200);
    move(200 + dx);
    up(200 + dx);
    expect(isPulling()).toBe(expected);
  });

  it.each([
    ['ArrowDown', 0, true],
    ['KeyS', 0, true],
    ['Space', 0, false],
    ['Space', INPUT_TUNING.pullDelayTicks, true],
    ['ArrowUp', INPUT_TUNING.pullDelayTicks, true],
    ['KeyF', INPUT_TUNING.pullDelayTicks, false],
  ])('with the key %s, %d ticks after the serve, starts: %s', (code, delayTicks, expected) => {
    const { inputBuffer, session, isPulling } = createPullFixture();
    session.run(delayTicks);
    inputBuffer.setHeldButtons('keyboard', game.controls.keyBindings[code]);
    session.run(1);
    expect(isPulling()).toBe(expected);
  });

  it('does not start on a tap that fires the laser', () => {
    const { down, up, session, state, isPulling } = createPullFixture();
    setEffectTimer(state, CapsuleKind.laser, 600);
    session.run(INPUT_TUNING.pullDelayTicks);
    down(200);
    up(200);
    expect(isPulling()).toBe(false);
  });
});
