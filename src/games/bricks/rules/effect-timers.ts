// The only module that writes `state.effectTicks`. It recomputes `state.modifiers` when an effect starts or ends.
import type { GameEventBuffer } from '../../../core/simulation/events';
import { secondsToTicks } from '../../../core/simulation/rules';
import { CAPSULE_TYPES } from '../levels/capsule-types';
import { GameEventType } from './events';
import { computeModifiers } from './modifiers';
import type { State } from './state';
import { CAPSULE, PADDLE } from './tuning';

/** Returns how long the effect of one capsule of `kind` lasts, or 0 if it has no timed effect. */
export function getEffectDurationTicks(kind: number): number {
  const { seconds = 0, hasFixedDuration } = CAPSULE_TYPES[kind];
  return secondsToTicks(seconds * (hasFixedDuration ? 1 : CAPSULE.durationScale));
}

export function setEffectTimer(state: State, kind: number, ticks: number): void {
  state.effectTicks[kind] = state.effectDurationTicks[kind] = Math.min(ticks, CAPSULE.maxEffectTicks);
  state.modifiers = computeModifiers(state);
}

/** Starts or prolongs the effect of `kind`, and ends the other effects of its group. */
export function startEffect(state: State, kind: number): void {
  const { group, hasFixedDuration } = CAPSULE_TYPES[kind];
  const remainingTicks = hasFixedDuration ? 0 : state.effectTicks[kind];
  CAPSULE_TYPES.forEach((capsule, otherKind) => {
    if (group && capsule.group === group) state.effectTicks[otherKind] = 0;
  });
  setEffectTimer(state, kind, remainingTicks + getEffectDurationTicks(kind));
}

/** Adds `CAPSULE.moreTimeSeconds` to each active effect whose duration is not fixed. */
export function extendEffects(state: State): void {
  const extraTicks = secondsToTicks(CAPSULE.moreTimeSeconds * CAPSULE.durationScale);
  state.effectTicks.forEach((ticks, kind) => {
    if (ticks > 0 && !CAPSULE_TYPES[kind].hasFixedDuration) setEffectTimer(state, kind, ticks + extraTicks);
  });
}

export function clearEffects(state: State): void {
  state.effectTicks.fill(0);
  state.modifiers = computeModifiers(state);
}

export function updateEffectTimers(state: State, events: GameEventBuffer): void {
  const { effectTicks } = state;
  for (let kind = 0; kind < effectTicks.length; kind++) {
    if (effectTicks[kind] === 0 || --effectTicks[kind] > 0) continue;
    state.modifiers = computeModifiers(state);
    events.emit(GameEventType.EffectExpired, state.paddle.x, PADDLE.top, kind);
  }
}
