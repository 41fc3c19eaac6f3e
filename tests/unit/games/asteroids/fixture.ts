import { GameEventBuffer } from '../../../../src/core/simulation/events';
import { createInput } from '../../../../src/core/simulation/input';
import { acquireItem } from '../../../../src/core/simulation/pool';
import { createStatus } from '../../../../src/core/simulation/rules';
import { rules } from '../../../../src/games/asteroids/rules/rules';
import { createPickup, createRock, createShot } from '../../../../src/games/asteroids/rules/state';
import { FIELD, PICKUP } from '../../../../src/games/asteroids/rules/tuning';

export const FIELD_CENTER = { x: FIELD.width / 2, y: FIELD.height / 2 };
/** Where `shootRock` places its rock. */
export const HIT_POSITION = { x: 1000, y: 1000 };
/** Longer than any test that sets a timer to it. */
export const LONG_TIMER_TICKS = 1000;

const addToPool = (pool, createItem, overrides) =>
  Object.assign(acquireItem(pool, Infinity, createItem), createItem(), overrides);

export const addRock = (state, overrides) =>
  addToPool(state.rocks, createRock, { ageTicks: 1, ...overrides });
export const addShot = (pool, overrides) => addToPool(pool, createShot, { lifeTicks: 60, ...overrides });
export const listActive = (pool) => pool.items.slice(0, pool.count);

/** Returns wave 1 with the ship at rest in the center. One distant stationary rock keeps the wave active. */
export function createIdleState(mode = 'classic', seed = 1) {
  const state = rules.create(seed, { mode });
  Object.assign(state, { wave: 1, intermissionTicks: 0, saucerSpawnTicks: LONG_TIMER_TICKS });
  addRock(state, { x: 7000, y: 4600 });
  return state;
}

/** Runs `tickCount` ticks with constant `input` and returns the emitted events. */
export function runTicks(state, tickCount, input = {}) {
  const recordedEvents = [];
  const events = new GameEventBuffer();
  const fullInput = { ...createInput(), ...input };
  for (let tick = 0; tick < tickCount; tick++) {
    events.clear();
    rules.step(state, fullInput, events);
    for (let index = 0; index < events.count; index++)
      recordedEvents.push({ tick, type: events.types[index], value: events.values[index] });
  }
  return recordedEvents;
}

export const filterEvents = (eventType, recordedEvents) =>
  recordedEvents.filter((event) => event.type === eventType);

export function getRunStatus(state) {
  const status = createStatus();
  rules.writeStatus(state, status);
  return status;
}

/** Adds a rock and a shot at `HIT_POSITION`, runs one tick and returns its events. */
export function shootRock(state, size = 'small') {
  addRock(state, { ...HIT_POSITION, size });
  addShot(state.shots, HIT_POSITION);
  return runTicks(state, 1);
}

export function collideShipWithRock(state) {
  addRock(state, { x: state.ship.x, y: state.ship.y });
  return runTicks(state, 1);
}

export function addPickup(state, kind, { x, y } = state.ship) {
  return addToPool(state.pickups, createPickup, { x, y, kind, lifeTicks: PICKUP.lifeTicks });
}
