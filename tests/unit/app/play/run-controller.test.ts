import { describe, expect, it, vi } from 'vitest';
import { TICKS_PER_SECOND } from '../../../../src/core/simulation/rules';
import {
  CHECKPOINT_INTERVAL_MS,
  COUNTDOWN_STEP_COUNT,
  COUNTDOWN_STEP_MS,
  RunController,
} from '../../../../src/app/play/run-controller';

const FRAME_MS = 50;
const TICKS_PER_FRAME = (FRAME_MS * TICKS_PER_SECOND) / 1000;
const COUNTDOWN_MS = COUNTDOWN_STEP_COUNT * COUNTDOWN_STEP_MS;

/** Counts ticks, and reports the status that the test writes to the state. */
const RULES = {
  step(state, input) {
    state.tickCount++;
    state.lastButtons = input.buttons;
  },
  writeStatus: (state, status) => Object.assign(status, state.status),
};

const createRun = (mode = {}) => ({ id: 1, day: 1, mode, state: { tickCount: 0, status: {} } });

function createFixture(options = {}) {
  const callbacks = { onChange: vi.fn(), onCheckpoint: vi.fn(), onPause: vi.fn(), onEnd: vi.fn() };
  const controller = new RunController(RULES, { ...callbacks, ...options });
  const view = { handleEvents: vi.fn(), draw: vi.fn() };
  const advance = (durationMs = FRAME_MS) => {
    for (let elapsedMs = 0; elapsedMs < durationMs; elapsedMs += FRAME_MS)
      controller.advanceFrame(FRAME_MS, view);
  };
  return { ...callbacks, controller, view, advance, run: createRun() };
}

describe('start', () => {
  it('ignores frames and commands while idle', () => {
    const { controller, advance, view, onChange } = createFixture();
    advance();
    for (const command of ['pause', 'resume', 'end', 'restartCountdown']) controller[command]();
    expect(controller.phase).toBe('idle');
    expect(view.draw).not.toHaveBeenCalled();
    expect(onChange).not.toHaveBeenCalled();
  });

  it('plays a new run without a countdown, and draws once per frame', () => {
    const { controller, run, advance, view, onChange } = createFixture();
    controller.start(run);
    advance();
    expect(controller.phase).toBe('playing');
    expect(run.state.tickCount).toBe(TICKS_PER_FRAME);
    expect(view.handleEvents).toHaveBeenCalledOnce();
    expect(view.draw).toHaveBeenCalledOnce();
    expect(onChange).toHaveBeenCalledOnce();
  });

  it('scales the clock by speed', () => {
    const { controller, run, advance } = createFixture();
    controller.speed = 0.5;
    controller.start(run);
    advance(2 * FRAME_MS);
    expect(run.state.tickCount).toBe(TICKS_PER_FRAME);
  });

  it('aborts the play signal of the run that it replaces, without onPause or onEnd', () => {
    const { controller, run, advance, onPause, onEnd } = createFixture();
    controller.start(run);
    const { playSignal } = controller;
    controller.start(createRun());
    advance();
    expect(playSignal.aborted).toBe(true);
    expect(controller.playSignal.aborted).toBe(false);
    expect(run.state.tickCount).toBe(0);
    expect(onPause).not.toHaveBeenCalled();
    expect(onEnd).not.toHaveBeenCalled();
  });
});

describe('countdown', () => {
  it.each([
    ['a resumed run', {}, { isResumed: true }],
    ['a mode with hasCountdown', { hasCountdown: true }, {}],
  ])('precedes the first tick of %s', (_, mode, options) => {
    const { controller, advance } = createFixture();
    const run = createRun(mode);
    controller.start(run, options);
    for (let step = COUNTDOWN_STEP_COUNT; step > 0; step--) {
      expect(controller.countdownStep).toBe(step);
      advance(COUNTDOWN_STEP_MS);
    }
    expect(controller).toMatchObject({ phase: 'playing', countdownStep: 0 });
    expect(run.state.tickCount).toBe(0);
    advance();
    expect(run.state.tickCount).toBe(TICKS_PER_FRAME);
  });

  it('discards input and draws still frames when restarted during play', () => {
    const inputSource = { fillInput: vi.fn(), discardPendingInput: vi.fn(), pointer: 120 };
    const { controller, run, advance, view } = createFixture({ createInputSource: () => inputSource });
    controller.start(run);
    controller.restartCountdown();
    advance();
    expect(inputSource.discardPendingInput).toHaveBeenCalledOnce();
    expect(inputSource.fillInput).not.toHaveBeenCalled();
    expect(view.draw).toHaveBeenCalledWith(
      run.state,
      expect.objectContaining({ elapsedMs: 0, pointer: inputSource.pointer }),
    );
  });
});

describe('pause', () => {
  it('aborts the play signal before onPause, and stops ticks until the countdown after resume', () => {
    const onPause = vi.fn(() => playSignal.aborted);
    const { controller, run, advance } = createFixture({ onPause });
    controller.start(run);
    const { playSignal, session } = controller;
    controller.pause();
    controller.pause();
    advance();
    expect(onPause).toHaveBeenCalledOnce();
    expect(onPause).toHaveReturnedWith(true);
    controller.resume();
    advance(COUNTDOWN_MS);
    expect(run.state.tickCount).toBe(0);
    expect(controller.phase).toBe('playing');
    expect(controller.session).toBe(session);
  });

  it('runs no tick in the frame whose device poll pauses', () => {
    const inputSource = { fillInput: vi.fn(), pollDevices: () => controller.pause() };
    const { controller, run, advance } = createFixture({ createInputSource: () => inputSource });
    controller.start(run);
    advance();
    expect(controller.phase).toBe('paused');
    expect(run.state.tickCount).toBe(0);
  });
});

describe('onCheckpoint', () => {
  it('is called after each interval of play, excluding the countdown', () => {
    const { controller, run, advance, onCheckpoint } = createFixture();
    controller.start(run, { isResumed: true });
    advance(COUNTDOWN_MS + CHECKPOINT_INTERVAL_MS);
    expect(onCheckpoint).not.toHaveBeenCalled();
    advance(CHECKPOINT_INTERVAL_MS);
    expect(onCheckpoint).toHaveBeenCalledOnce();
  });

  it.each([{ outcome: 'won' }, { clearedLevelCount: 1 }])(
    'is called once when the status gets %o',
    (status) => {
      const { controller, run, advance, onCheckpoint } = createFixture();
      controller.start(run);
      run.state.status = status;
      advance(2 * FRAME_MS);
      expect(onCheckpoint).toHaveBeenCalledOnce();
      expect(controller.phase).toBe('playing');
    },
  );
});

describe('end', () => {
  it('follows the rules, once, without a checkpoint', () => {
    const { controller, run, advance, onEnd, onCheckpoint } = createFixture();
    controller.start(run);
    run.state.status = { phase: 'lost', outcome: 'lost' };
    advance(2 * FRAME_MS);
    for (const command of ['end', 'pause', 'resume']) controller[command]();
    expect(controller).toMatchObject({ phase: 'ended', playSignal: undefined });
    expect(onEnd.mock.calls).toEqual([[run]]);
    expect(onCheckpoint).not.toHaveBeenCalled();
  });

  it('lets onEnd start the next run with a new input source', () => {
    const nextRun = { ...createRun(), id: 2 };
    const { controller, run, advance } = createFixture({
      createInputSource: ({ id }) => ({ fillInput: (_, input) => (input.buttons = id) }),
      onEnd: () => controller.start(nextRun),
    });
    controller.start(run);
    run.state.status = { phase: 'won' };
    advance(2 * FRAME_MS);
    expect(controller).toMatchObject({ phase: 'playing', isAutomated: true });
    expect(nextRun.state).toMatchObject({ tickCount: TICKS_PER_FRAME, lastButtons: nextRun.id });
  });

  it('is not reported by setStopped or reset', () => {
    const { controller, run, onEnd } = createFixture();
    controller.setStopped(run, 'ended');
    controller.reset();
    expect(controller).toMatchObject({ phase: 'idle', run: undefined });
    expect(onEnd).not.toHaveBeenCalled();
  });
});
