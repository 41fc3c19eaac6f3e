import { expect, it } from 'vitest';
import { Button } from '../../../../src/core/simulation/input';
import { TICKS_PER_SECOND } from '../../../../src/core/simulation/rules';
import { Session } from '../../../../src/core/simulation/session';

/** The most time that one `advance` call simulates. */
const MAX_ELAPSED_MS = 100;

const msToTicks = (durationMs) => (durationMs * TICKS_PER_SECOND) / 1000;
const getElapsedTicks = (session) => session.state.tickCount + session.alpha;

function createSession(timeScale = 1) {
  const rules = {
    step(state, input) {
      state.tickCount++;
      state.held = input.held;
    },
    writeStatus: (_state, out) => (out.timeScale = timeScale),
  };
  return new Session(rules, { tickCount: 0 });
}

it.each([30, 60, 90, 120, 144])('runs TICKS_PER_SECOND ticks a second at %i Hz', (refreshRateHz) => {
  const durationSeconds = 10;
  const session = createSession();
  for (let frame = 0; frame < refreshRateHz * durationSeconds; frame++) session.advance(1000 / refreshRateHz);
  expect(getElapsedTicks(session)).toBeCloseTo(durationSeconds * TICKS_PER_SECOND);
});

it('simulates only MAX_ELAPSED_MS of the time that the page was hidden', () => {
  const session = createSession();
  session.advance(60_000);
  expect(session.state.tickCount).toBeGreaterThan(0);
  expect(session.state.tickCount).toBeLessThanOrEqual(msToTicks(MAX_ELAPSED_MS));
  expect(getElapsedTicks(session)).toBeCloseTo(msToTicks(MAX_ELAPSED_MS));
});

it('scales time by both timeScale and speed', () => {
  const [timeScale, speed] = [3, 0.5];
  const session = createSession(timeScale);
  session.advance(MAX_ELAPSED_MS, speed);
  expect(getElapsedTicks(session)).toBeCloseTo(msToTicks(MAX_ELAPSED_MS) * timeScale * speed);
});

it('reads each tick from the current input source, and empty input without one', () => {
  const session = createSession();
  session.inputSource = { fillInput: (_state, input) => (input.held = Button.A) };
  session.tick();
  expect(session.state.held).toBe(Button.A);
  session.inputSource = undefined;
  session.tick();
  expect(session.state.held).toBe(0);
});
