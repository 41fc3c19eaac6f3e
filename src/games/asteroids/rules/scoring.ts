import type { GameEventBuffer } from '../../../core/simulation/events';
import { GameEventType } from './events';
import type { Body, State } from './state';
import { COMBO, MODES, SHIP } from './tuning';

export function getMultiplier(state: Readonly<State>): number {
  return Math.min(COMBO.maxMultiplier, 1 + Math.floor(state.chainLength / COMBO.hitsPerMultiplier));
}

/** Returns the score divided by the mode's `scoreScale`, for comparison with score thresholds. */
export function getNormalizedScore(state: Readonly<State>): number {
  return Math.floor(state.score / MODES[state.mode].scoreScale);
}

/** Adds `points` times the combo multiplier to the score, and grants any extra ship earned. */
export function awardPoints(state: State, points: number, origin: Body, events: GameEventBuffer): void {
  if (MODES[state.mode].hasPowerUps) extendChain(state, events);
  const previousExtraShipCount = getExtraShipCount(state);
  const awardedPoints = points * getMultiplier(state);
  state.score += awardedPoints;
  events.emit(GameEventType.Scored, origin.x, origin.y, awardedPoints);
  if (getExtraShipCount(state) > previousExtraShipCount && state.lives < SHIP.maxLives) {
    state.lives++;
    events.emit(GameEventType.ExtraShip);
  }
}

/** Counts down the combo window. The timer is paused during the intermission between waves. */
export function updateChainTimer(state: State): void {
  if (state.chainTicks > 0 && state.intermissionTicks === 0 && --state.chainTicks === 0) endChain(state);
}

export function endChain(state: State): void {
  state.chainLength = state.chainTicks = 0;
}

function getExtraShipCount(state: State): number {
  return Math.floor(getNormalizedScore(state) / SHIP.pointsPerExtraShip);
}

function extendChain(state: State, events: GameEventBuffer): void {
  const previousMultiplier = getMultiplier(state);
  state.bestChain = Math.max(state.bestChain, ++state.chainLength);
  state.chainTicks = COMBO.windowTicks;
  if (getMultiplier(state) > previousMultiplier)
    events.emit(GameEventType.MultiplierIncreased, state.ship.x, state.ship.y, previousMultiplier + 1);
}
