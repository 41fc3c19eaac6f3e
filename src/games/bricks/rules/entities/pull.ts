import type { GameEventBuffer } from '../../../../core/simulation/events';
import { Button } from '../../../../core/simulation/input';
import { GameEventType } from '../events';
import { clampDirectionAngle } from '../physics/direction';
import type { Ball, State } from '../state';
import { PADDLE, PULL } from '../tuning';
import { isAnyBallInFlight } from './balls';

export const PULL_BUTTON = Button.C;

/** Returns whether a press of `PULL_BUTTON` starts a pull. Otherwise a press costs nothing. */
export function canPull(state: Readonly<State>): boolean {
  return (
    state.modifiers.hasPull &&
    state.pullTicks === 0 &&
    state.pullCharge >= PULL.cost &&
    state.phase === 'playing' &&
    isAnyBallInFlight(state)
  );
}

export function updatePull(state: State, isPressed: boolean, events: GameEventBuffer): void {
  if (state.pullTicks > 0) state.pullTicks--;
  if (!isPressed || !canPull(state)) return;
  state.pullCharge -= PULL.cost;
  state.pullTicks = PULL.durationTicks;
  events.emit(GameEventType.PullStarted, state.paddle.x, PADDLE.top);
}

/** Turns a falling ball toward the paddle, and a rising one toward the vertical line above the paddle. */
export function steerPulledBall({ paddle, modifiers }: Readonly<State>, ball: Ball): void {
  const dx = paddle.x - ball.x;
  const dy = ball.dirY > 0 ? Math.max(PADDLE.top - ball.y, PULL.minFallingLead) : -PULL.risingLead;
  const gain = modifiers.pullStrength / Math.sqrt(dx * dx + dy * dy);
  ball.dirX += dx * gain;
  ball.dirY += dy * gain;
  clampDirectionAngle(ball);
}
