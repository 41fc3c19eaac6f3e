import type { GameEventBuffer } from '../../../core/simulation/events';
import { Button, getHeldDirection, type Input } from '../../../core/simulation/input';
import { clamp, getMagnitude } from '../../../core/math/scalar';
import { getRandomBoolean, getRandomIndex } from '../../../core/math/random';
import { cosTurns, sinTurns } from '../../../core/math/trig';
import { atan2Turns } from '../../../core/math/atan2';
import { GameEventType } from './events';
import { isNear, moveBody, setPosition, getAngleDelta } from './field';
import { endChain } from './scoring';
import { fireWeapon } from './shots';
import type { Ship, State } from './state';
import { FIELD, HYPERSPACE, MODES, TIME_SCALE, SHIELD, SHIP, WEAPONS } from './tuning';

/** Button assignments. Left and Right rotate the ship, and the axes set a target heading. */
export const Action = { Thrust: Button.Up, Fire: Button.A, Hyperspace: Button.B } as const;

export function stepShip(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  const { ship } = state;
  if (ship.phase === 'flying') return stepFlight(state, input, events);
  // The player can set the heading before the ship reappears.
  steerShip(ship, input);
  if (ship.phaseTicks > 0) ship.phaseTicks--;
  if (ship.phaseTicks > 0) return;
  if (ship.phase === 'jumping') endJump(state, events);
  else if (state.lives > 0) tryRespawn(state, events);
}

export function isVulnerable(ship: Ship): boolean {
  return ship.phase === 'flying' && ship.invulnerabilityTicks === 0;
}

/** Removes a shield or destroys the ship. Both make it invulnerable, so it takes at most one hit per tick. */
export function hitShip(state: State, events: GameEventBuffer): void {
  const { ship } = state;
  if (ship.shieldCount === 0) return destroyShip(state, events);
  ship.shieldCount--;
  ship.invulnerabilityTicks = SHIELD.invulnerabilityTicks;
  events.emit(GameEventType.ShieldLost, ship.x, ship.y);
}

function getHyperspaceRisk(rockCount: number): number {
  const { maxRisk, maxRiskRockCount, safeRockCount } = HYPERSPACE;
  return maxRisk * clamp((safeRockCount - rockCount) / (safeRockCount - maxRiskRockCount), 0, 1);
}

function stepFlight(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  const { ship } = state;
  if (input.pressed & Action.Hyperspace) return startJump(state, events);
  if (ship.invulnerabilityTicks > 0) ship.invulnerabilityTicks--;
  steerShip(ship, input);
  ship.isThrusting = ((input.held | input.pressed) & Action.Thrust) !== 0;
  updateVelocity(state);
  updateWeapon(state, input, events);
  moveBody(ship);
}

function steerShip(ship: Ship, input: Readonly<Input>): void {
  const direction = getHeldDirection(input);
  if (direction === 0 && (input.x !== 0 || input.y !== 0)) {
    const targetDelta = getAngleDelta(ship.heading, atan2Turns(input.y, input.x));
    ship.headingDelta = clamp(targetDelta, -SHIP.stickTurnRate, SHIP.stickTurnRate);
  } else ship.headingDelta = direction * SHIP.buttonTurnRate;
  if (ship.headingDelta !== 0) ship.heading = getAngleDelta(0, ship.heading + ship.headingDelta);
}

function updateVelocity({ ship, mode }: State): void {
  const { acceleration, velocityRetention } = MODES[mode];
  let velocityScale: number = velocityRetention;
  if (ship.isThrusting) {
    ship.exactVx += cosTurns(ship.heading) * acceleration;
    ship.exactVy += sinTurns(ship.heading) * acceleration;
    velocityScale = SHIP.maxSpeed / Math.max(SHIP.maxSpeed, getMagnitude(ship.exactVx, ship.exactVy));
  }
  ship.exactVx *= velocityScale;
  ship.exactVy *= velocityScale;
  ship.vx = Math.round(ship.exactVx);
  ship.vy = Math.round(ship.exactVy);
}

/** A press fires immediately. A held button repeats every `repeatTicks`. */
function updateWeapon(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  const { ship } = state;
  if (ship.reloadTicks > 0) ship.reloadTicks--;
  if (ship.weaponTicks > 0 && state.intermissionTicks === 0 && --ship.weaponTicks === 0) {
    ship.weapon = MODES[state.mode].weapon;
  }
  const triggerMask = ship.reloadTicks === 0 ? input.pressed | input.held : input.pressed;
  if (triggerMask & Action.Fire && fireWeapon(state, ship.weapon)) {
    ship.reloadTicks = WEAPONS[ship.weapon].repeatTicks;
    events.emit(GameEventType.ShotFired, ship.x, ship.y);
  }
}

function deactivateShip(ship: Ship, phase: Ship['phase'], durationTicks: number): void {
  ship.phase = phase;
  ship.phaseTicks = durationTicks;
  ship.vx = ship.vy = ship.exactVx = ship.exactVy = 0;
  ship.isThrusting = false;
}

function activateShip(ship: Ship, events: GameEventBuffer): void {
  ship.phase = 'flying';
  events.emit(GameEventType.ShipAppeared, ship.x, ship.y);
}

function isSpawnAreaClear({ ship, rocks }: State): boolean {
  for (let index = 0; index < rocks.count; index++) {
    if (isNear(ship, rocks.items[index], SHIP.spawnClearance)) return false;
  }
  return true;
}

function startJump(state: State, events: GameEventBuffer): void {
  const { ship, random } = state;
  const { edgeMargin, durationTicks, maxAttempts } = HYPERSPACE;
  events.emit(GameEventType.HyperspaceEntered, ship.x, ship.y);
  deactivateShip(ship, 'jumping', durationTicks);
  for (
    let remainingAttempts = MODES[state.mode].hasHyperspaceRisk ? 1 : maxAttempts;
    remainingAttempts > 0;
    remainingAttempts--
  ) {
    ship.x = edgeMargin + getRandomIndex(random, FIELD.width - edgeMargin * 2);
    ship.y = edgeMargin + getRandomIndex(random, FIELD.height - edgeMargin * 2);
    if (isSpawnAreaClear(state)) break;
  }
}

function endJump(state: State, events: GameEventBuffer): void {
  const isRisky = MODES[state.mode].hasHyperspaceRisk;
  if (isRisky && getRandomBoolean(state.random, getHyperspaceRisk(state.rocks.count)))
    destroyShip(state, events);
  else activateShip(state.ship, events);
}

function destroyShip(state: State, events: GameEventBuffer): void {
  const { ship } = state;
  events.emit(GameEventType.ShipDestroyed, ship.x, ship.y);
  deactivateShip(ship, 'wrecked', SHIP.explosionTicks);
  ship.weapon = MODES[state.mode].weapon;
  ship.weaponTicks = 0;
  state.lives = Math.max(0, state.lives - 1);
  state.slowMotionTicks = TIME_SCALE.slowMotionTicks;
  endChain(state);
}

function tryRespawn(state: State, events: GameEventBuffer): void {
  const { ship } = state;
  setPosition(ship, FIELD.width / 2, FIELD.height / 2);
  if (state.saucer.isActive || state.saucerShots.count > 0 || !isSpawnAreaClear(state)) return;
  ship.invulnerabilityTicks = MODES[state.mode].invulnerabilityTicks;
  ship.shieldCount = MODES[state.mode].hasPowerUps ? 1 : 0;
  activateShip(ship, events);
}
