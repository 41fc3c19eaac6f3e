import type { GameEventBuffer } from '../../../core/simulation/events';
import { getMagnitude } from '../../../core/math/scalar';
import { releaseItem, acquireItem } from '../../../core/simulation/pool';
import { getRandomItem } from '../../../core/math/random';
import { GameEventType } from './events';
import { getWrappedDeltaX, getWrappedDeltaY, isNear, moveBody, setPosition, hasContact } from './field';
import { fireWeapon } from './shots';
import { createPickup, type Body, type Pickup, type State } from './state';
import { MODES, PICKUP, PICKUP_KIND_IDS, PICKUP_KINDS, SHIELD, SHIP } from './tuning';

export function dropPickup(state: State, origin: Body): void {
  const pickup = MODES[state.mode].hasPowerUps && acquireItem(state.pickups, PICKUP.maxCount, createPickup);
  if (!pickup) return;
  setPosition(pickup, origin.x, origin.y);
  setVelocityTowards(pickup, state.ship, PICKUP.driftSpeed);
  pickup.kind = getRandomItem(state.random, PICKUP_KIND_IDS);
  pickup.lifeTicks = PICKUP.lifeTicks;
}

export function stepPickups(state: State, events: GameEventBuffer): void {
  const { pickups, ship } = state;
  for (let index = pickups.count - 1; index >= 0; index--) {
    const pickup = pickups.items[index];
    const isAttracted = ship.phase === 'flying' && isNear(pickup, ship, PICKUP.magnetRange);
    if (isAttracted) setVelocityTowards(pickup, ship, PICKUP.magnetSpeed);
    else if (Math.abs(pickup.vx) + Math.abs(pickup.vy) > PICKUP.driftSpeed * 2) {
      setVelocityTowards(pickup, ship, PICKUP.driftSpeed);
    }
    moveBody(pickup);
    const isCollected = isAttracted && hasContact(pickup, ship, PICKUP.radius + SHIP.radius);
    if (isCollected) collectPickup(state, pickup, events);
    if (isCollected || pickup.lifeTicks === 0) releaseItem(pickups, index);
    else pickup.lifeTicks--;
  }
}

function setVelocityTowards(pickup: Pickup, ship: Body, speed: number): void {
  const dx = getWrappedDeltaX(pickup, ship);
  const dy = getWrappedDeltaY(pickup, ship);
  const scale = speed / Math.max(speed, getMagnitude(dx, dy));
  pickup.vx = Math.round(dx * scale);
  pickup.vy = Math.round(dy * scale);
}

function collectPickup(state: State, pickup: Pickup, events: GameEventBuffer): void {
  const { ship } = state;
  const { weapon, burstWeapon, shieldCount = 0 } = PICKUP_KINDS[pickup.kind];
  ship.shieldCount = Math.min(SHIELD.maxCount, ship.shieldCount + shieldCount);
  if (burstWeapon) fireWeapon(state, burstWeapon);
  if (weapon) {
    ship.weapon = weapon;
    ship.weaponTicks = PICKUP.weaponTicks;
  }
  events.emit(GameEventType.PickupCollected, ship.x, ship.y, PICKUP_KIND_IDS.indexOf(pickup.kind));
}
