import { releaseItem, acquireItem, type Pool } from '../../../core/simulation/pool';
import { cosTurns, sinTurns } from '../../../core/math/trig';
import { moveBody, setPosition, getAngleDelta } from './field';
import { createShot, type Body, type Shot, type State } from './state';
import { SHIP, SHOT, WEAPONS, type WeaponId } from './tuning';

/** Initializes `shot` at `muzzleOffset` units from `shooter`, moving along `heading` at `speed`. */
export function launchShot(
  shot: Shot,
  shooter: Body,
  muzzleOffset: number,
  heading: number,
  speed: number,
): void {
  const cos = cosTurns(heading);
  const sin = sinTurns(heading);
  setPosition(shot, shooter.x + Math.round(cos * muzzleOffset), shooter.y + Math.round(sin * muzzleOffset));
  shot.vx = Math.round(cos * speed);
  shot.vy = Math.round(sin * speed);
  shot.heading = getAngleDelta(0, heading);
  shot.hasHit = false;
}

/** Fires `weaponId` from the ship. Returns false if the weapon's `maxActiveShots` are already active. */
export function fireWeapon(state: State, weaponId: WeaponId): boolean {
  const { ship, shots } = state;
  const weapon = WEAPONS[weaponId];
  if (shots.count >= weapon.maxActiveShots) return false;
  for (let index = 0; index < weapon.shotCount; index++) {
    const shot = acquireItem(shots, SHOT.maxCount, createShot);
    if (!shot) break;
    const heading = ship.heading + (index - (weapon.shotCount - 1) / 2) * weapon.spreadTurns;
    launchShot(shot, ship, SHIP.noseLength, heading, weapon.speed);
    shot.vx += ship.vx;
    shot.vy += ship.vy;
    shot.weapon = weaponId;
    shot.lifeTicks = weapon.lifeTicks;
    state.firedShotCount++;
  }
  return true;
}

export function moveShots(shots: Pool<Shot>): void {
  for (let index = shots.count - 1; index >= 0; index--) {
    const shot = shots.items[index];
    if (shot.lifeTicks === 0) releaseItem(shots, index);
    else {
      shot.lifeTicks--;
      moveBody(shot);
    }
  }
}
