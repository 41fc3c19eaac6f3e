import type { GameEventBuffer } from '../../../core/simulation/events';
import { acquireItem } from '../../../core/simulation/pool';
import { getRandomInRange, getRandomBoolean, getRandomItem, getRandomFloat } from '../../../core/math/random';
import { atan2Turns } from '../../../core/math/atan2';
import { GameEventType } from './events';
import { getWrappedDeltaX, getWrappedDeltaY, moveBody, placeOnEdge } from './field';
import { dropPickup } from './pickups';
import { awardPoints, getNormalizedScore } from './scoring';
import { launchShot } from './shots';
import { createShot, type State } from './state';
import { FIELD, SAUCER, SAUCER_SIZES } from './tuning';

const CROSSING_TICKS = FIELD.width / SAUCER.speed;

export function getSaucerSize({ saucer }: Readonly<State>): typeof SAUCER_SIZES.large {
  return saucer.isSmall ? SAUCER_SIZES.small : SAUCER_SIZES.large;
}

export function stepSaucer(state: State, events: GameEventBuffer): void {
  const { saucer } = state;
  if (!saucer.isActive) return updateSaucerSpawn(state, events);
  if (saucer.ageTicks >= CROSSING_TICKS) return removeSaucer(state, GameEventType.SaucerExited, events);
  saucer.ageTicks++;
  if (saucer.ageTicks % SAUCER.turnIntervalTicks === 0) {
    saucer.vy = getRandomItem(state.random, SAUCER.verticalDirections) * SAUCER.speed;
  }
  if (saucer.ageTicks % SAUCER.fireIntervalTicks === 0 && state.ship.phase === 'flying')
    fireSaucerShot(state, events);
  moveBody(saucer);
}

/** Postpones the next saucer after a rock hit, unless few rocks remain. Saucers discourage stalling. */
export function extendSaucerDelay(state: State): void {
  if (state.rocks.count <= SAUCER.postponeRockThreshold) return;
  state.saucerSpawnTicks = Math.max(state.saucerSpawnTicks, SAUCER.postponeTicks);
}

export function destroySaucer(state: State, isByPlayer: boolean, events: GameEventBuffer): void {
  removeSaucer(state, GameEventType.SaucerDestroyed, events);
  if (!isByPlayer) return;
  awardPoints(state, getSaucerSize(state).points, state.saucer, events);
  dropPickup(state, state.saucer);
}

function removeSaucer(state: State, eventType: number, events: GameEventBuffer): void {
  const { initialSpawnDelayTicks, spawnDelayStepTicks, minSpawnDelayTicks } = SAUCER;
  state.saucer.isActive = false;
  state.saucerSpawnTicks = Math.max(
    minSpawnDelayTicks,
    initialSpawnDelayTicks - state.saucerSpawnCount * spawnDelayStepTicks,
  );
  events.emit(eventType, state.saucer.x, state.saucer.y);
}

function updateSaucerSpawn(state: State, events: GameEventBuffer): void {
  const { saucer, random } = state;
  if (state.ship.phase !== 'flying' || state.rocks.count === 0) return;
  if (state.saucerSpawnTicks > 0) state.saucerSpawnTicks--;
  if (state.saucerSpawnTicks > 0) return;
  saucer.isActive = true;
  saucer.isSmall =
    getNormalizedScore(state) >= SAUCER.smallOnlyMinScore ||
    (state.saucerSpawnCount >= SAUCER.initialLargeCount && getRandomBoolean(random, SAUCER.smallProbability));
  saucer.vx = getRandomBoolean(random, 0.5) ? SAUCER.speed : -SAUCER.speed;
  saucer.vy = saucer.ageTicks = 0;
  placeOnEdge(saucer, true, state.ship, random);
  state.saucerSpawnCount++;
  events.emit(GameEventType.SaucerSpawned, saucer.x, saucer.y);
}

function fireSaucerShot(state: State, events: GameEventBuffer): void {
  const shot = acquireItem(state.saucerShots, SAUCER.maxActiveShots, createShot);
  if (!shot) return;
  launchShot(shot, state.saucer, getSaucerSize(state).radius, chooseShotHeading(state), SAUCER.shotSpeed);
  shot.lifeTicks = SAUCER.shotLifeTicks;
  events.emit(GameEventType.SaucerFired, shot.x, shot.y);
}

function chooseShotHeading(state: State): number {
  const { saucer, ship, random } = state;
  if (!saucer.isSmall) return getRandomFloat(random);
  const maxAimError =
    getNormalizedScore(state) >= SAUCER.preciseAimMinScore ? SAUCER.preciseAimError : SAUCER.aimError;
  return (
    atan2Turns(getWrappedDeltaY(saucer, ship), getWrappedDeltaX(saucer, ship)) +
    getRandomInRange(random, -maxAimError, maxAimError)
  );
}
