import type { GameEventBuffer } from '../../../core/simulation/events';
import { GameEventType } from './events';
import type { State } from './state';
import { PADDLE, PULL, RUN, SCORE } from './tuning';

/** Returns the factor that the current combo applies to a brick's points. */
export function getComboMultiplier(state: Readonly<State>): number {
  return Math.min(SCORE.maxMultiplier, 1 + Math.floor(state.combo / SCORE.bricksPerMultiplier));
}

export function awardPoints(
  state: State,
  points: number,
  x: number,
  y: number,
  events: GameEventBuffer,
): void {
  const awardedPoints = Math.round(points * state.modifiers.scoreScale);
  state.score += awardedPoints;
  events.emit(GameEventType.PointsAwarded, x, y, awardedPoints);
  if (state.score < state.nextLifeScore) return;
  state.nextLifeScore += SCORE.extraLifeInterval;
  addLife(state, events);
}

export function awardBrick(
  state: State,
  points: number,
  x: number,
  y: number,
  events: GameEventBuffer,
): void {
  const previousMultiplier = getComboMultiplier(state);
  awardPoints(state, points * previousMultiplier, x, y, events);
  state.bricksBroken++;
  state.bestCombo = Math.max(state.bestCombo, ++state.combo);
  chargePull(state, events);
  if (getComboMultiplier(state) > previousMultiplier)
    events.emit(GameEventType.ComboIncreased, x, y, getComboMultiplier(state));
}

function chargePull(state: State, events: GameEventBuffer): void {
  if (!state.modifiers.hasPull || state.combo < PULL.minCombo || state.pullCharge === PULL.maxCharge) return;
  if (++state.pullCharge % PULL.cost === 0)
    events.emit(GameEventType.PullCharged, state.paddle.x, PADDLE.top);
}

export function addLife(state: State, events: GameEventBuffer): void {
  if (state.lives === RUN.maxLives) return;
  state.lives++;
  events.emit(GameEventType.ExtraLife, state.paddle.x, PADDLE.top);
}
