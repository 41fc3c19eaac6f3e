import type { GameEventBuffer } from '../../../core/simulation/events';
import { releaseItem } from '../../../core/simulation/pool';
import { computeContactTime, NO_CONTACT, hasContact } from './field';
import { destroyRock } from './rocks';
import { getSaucerSize, destroySaucer } from './saucer';
import { hitShip, isVulnerable } from './ship';
import type { Body, Shot, State } from './state';
import { ROCK_SIZES, SHIP, SHOT, WEAPONS } from './tuning';

/** Hit results other than a rock index. */
const NO_HIT = -1;
const SAUCER_HIT = -2;

/**
 * Resolves shots before the ship, so that a shot can destroy a rock that would hit the ship in the same tick.
 */
export function resolveCollisions(state: State, events: GameEventBuffer): void {
  const { ship, shots, saucer, saucerShots } = state;
  for (let index = shots.count - 1; index >= 0; index--) {
    if (collidePlayerShot(state, shots.items[index], events)) releaseItem(shots, index);
  }
  for (let index = saucerShots.count - 1; index >= 0; index--) {
    if (collideSaucerShot(state, saucerShots.items[index], events)) releaseItem(saucerShots, index);
  }
  if (isVulnerable(ship) && destroyFirstHit(state, ship, SHIP.radius, true, events)) hitShip(state, events);
  if (saucer.isActive && destroyFirstHit(state, saucer, getSaucerSize(state).radius, false, events)) {
    destroySaucer(state, false, events);
  }
}

/** Returns true if the shot must be removed. */
function collidePlayerShot(state: State, shot: Shot, events: GameEventBuffer): boolean {
  while (destroyFirstHit(state, shot, SHOT.radius, true, events)) {
    if (!shot.hasHit) state.hitShotCount++;
    shot.hasHit = true;
    if (!WEAPONS[shot.weapon].isPiercing) return true;
  }
  return false;
}

function collideSaucerShot(state: State, shot: Shot, events: GameEventBuffer): boolean {
  if (destroyFirstHit(state, shot, SHOT.radius, false, events)) return true;
  const didHitShip = isVulnerable(state.ship) && hasContact(shot, state.ship, SHOT.radius + SHIP.radius);
  if (didHitShip) hitShip(state, events);
  return didHitShip;
}

/**
 * Destroys the earliest rock, or saucer if `isByPlayer`, that `body` hit in this tick. Returns true on a hit.
 */
function destroyFirstHit(
  state: State,
  body: Body,
  radius: number,
  isByPlayer: boolean,
  events: GameEventBuffer,
): boolean {
  const { rocks, saucer } = state;
  let earliestTime =
    isByPlayer && saucer.isActive
      ? computeContactTime(body, saucer, radius + getSaucerSize(state).radius)
      : NO_CONTACT;
  let hitIndex = earliestTime === NO_CONTACT ? NO_HIT : SAUCER_HIT;
  for (let index = 0; index < rocks.count; index++) {
    const rock = rocks.items[index];
    // Fragments spawned in this tick do not collide until the next.
    if (rock.ageTicks === 0) continue;
    const contactTime = computeContactTime(body, rock, radius + ROCK_SIZES[rock.size].radius);
    if (contactTime < earliestTime) {
      earliestTime = contactTime;
      hitIndex = index;
    }
  }
  if (hitIndex === SAUCER_HIT) destroySaucer(state, true, events);
  else if (hitIndex !== NO_HIT) destroyRock(state, hitIndex, isByPlayer, events);
  return hitIndex !== NO_HIT;
}
