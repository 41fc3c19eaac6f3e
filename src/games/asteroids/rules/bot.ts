import { pressButton } from '../../../core/simulation/input';
import { lerp, getMagnitude } from '../../../core/math/scalar';
import { createRandom, getRandomInRange } from '../../../core/math/random';
import type { InputSource } from '../../../core/simulation/input-source';
import { atan2Turns } from '../../../core/math/atan2';
import { createIntercept, computeIntercept, setStickHeading, getTarget, getTargetCount } from './aim';
import { getWrappedDeltaX, getWrappedDeltaY, getAngleDelta } from './field';
import { Action } from './ship';
import type { Body, Ship, State } from './state';
import { ROCK_SIZES, SAUCER_SIZES, SHIP, SHOT } from './tuning';

const BOT_TUNING = {
  /** Each pair holds the values at skill 0 and skill 1. */
  replanIntervalTicks: [30, 4],
  aimError: [0.05, 0],
  fireIntervalTicks: [24, 8],
  /** Targets that would hit the ship within this time have priority. */
  threatTicks: 70,
  /** The bot evades a saucer shot within `dodgeTicks` of impact, and jumps within `hyperspaceTicks`. */
  dodgeTicks: 45,
  hyperspaceTicks: 3,
  /** Added to collision radii when predicting impacts, in field units. */
  safetyMargin: 90,
  /** Subtracted from the cost of targeting a saucer. */
  saucerBonusTicks: 30,
  fireToleranceTurns: 0.012,
  thrustToleranceTurns: 0.06,
  cruiseSpeed: 20,
};

const NO_IMPACT = 1000;

/**
 * Returns the ticks until `body`, at constant velocity, is within `collisionRadius` of the ship, or
 * NO_IMPACT.
 */
function computeTicksToImpact(ship: Ship, body: Body, collisionRadius: number): number {
  const dx = getWrappedDeltaX(ship, body);
  const dy = getWrappedDeltaY(ship, body);
  const vx = body.vx - ship.vx;
  const vy = body.vy - ship.vy;
  const closingRate = -(dx * vx + dy * vy);
  if (closingRate <= 0) return NO_IMPACT;
  const speed = getMagnitude(vx, vy);
  const missDistance = Math.abs(dx * vy - dy * vx) / speed;
  return missDistance > collisionRadius
    ? NO_IMPACT
    : Math.trunc(Math.min(NO_IMPACT, (getMagnitude(dx, dy) - collisionRadius) / speed));
}

function getTargetRadius({ rocks }: Readonly<State>, index: number): number {
  return index < rocks.count ? ROCK_SIZES[rocks.items[index].size].radius : SAUCER_SIZES.large.radius;
}

/**
 * Creates a bot whose priorities are: evade saucer shots, shoot threats, collect pickups, shoot other
 * targets.
 */
export function createBot(seed: number, skill: number): InputSource<State> {
  const random = createRandom(seed);
  const interpolateBySkill = ([worst, best]: number[]): number => lerp(worst, best, skill);
  const replanIntervalTicks = Math.round(interpolateBySkill(BOT_TUNING.replanIntervalTicks));
  const fireIntervalTicks = Math.round(interpolateBySkill(BOT_TUNING.fireIntervalTicks));
  const aimError = interpolateBySkill(BOT_TUNING.aimError);
  const intercept = createIntercept();
  const plan = { heading: 0, shouldFire: false, shouldThrust: false, shouldJump: false };
  let elapsedTicks = 0;
  let lastFireTick = 0;

  function setPlan(x: number, y: number, shouldFire: boolean, shouldThrust: boolean): void {
    plan.heading = atan2Turns(y, x) + getRandomInRange(random, -aimError, aimError);
    plan.shouldFire = shouldFire;
    plan.shouldThrust = shouldThrust;
  }

  /** Plans to shoot or approach the lowest-cost target. Returns true if that target is a collision threat. */
  function chooseTarget(state: Readonly<State>): boolean {
    const { ship } = state;
    let targetIndex = -1;
    let minCost = NO_IMPACT;
    for (let index = 0; index < getTargetCount(state); index++) {
      const target = getTarget(state, index);
      const impactTicks = computeTicksToImpact(
        ship,
        target,
        getTargetRadius(state, index) + SHIP.radius + BOT_TUNING.safetyMargin,
      );
      computeIntercept(ship, target, intercept);
      const turnTicks =
        Math.abs(getAngleDelta(ship.heading, atan2Turns(intercept.y, intercept.x))) / SHIP.stickTurnRate;
      const bonusTicks = target === state.saucer ? BOT_TUNING.saucerBonusTicks : 0;
      const cost =
        impactTicks < BOT_TUNING.threatTicks
          ? impactTicks - NO_IMPACT
          : Math.trunc(intercept.flightTicks + turnTicks * 2 - bonusTicks);
      if (cost < minCost) {
        minCost = cost;
        targetIndex = index;
      }
    }
    plan.shouldFire = plan.shouldThrust = false;
    if (targetIndex < 0) return false;
    const isInRange = computeIntercept(ship, getTarget(state, targetIndex), intercept);
    setPlan(intercept.x, intercept.y, isInRange, !isInRange);
    return minCost < BOT_TUNING.threatTicks - NO_IMPACT;
  }

  function seekPickup({ ship, pickups }: Readonly<State>): void {
    const isCruising = getMagnitude(ship.vx, ship.vy) > BOT_TUNING.cruiseSpeed / 2;
    if (pickups.count > 0 && !isCruising)
      setPlan(
        getWrappedDeltaX(ship, pickups.items[0]),
        getWrappedDeltaY(ship, pickups.items[0]),
        false,
        true,
      );
  }

  function avoidSaucerShots({ ship, saucerShots }: Readonly<State>): void {
    for (let index = 0; index < saucerShots.count; index++) {
      const shot = saucerShots.items[index];
      const collisionRadius = SHIP.radius + SHOT.radius;
      if (
        computeTicksToImpact(ship, shot, collisionRadius + BOT_TUNING.safetyMargin) >
        Math.min(BOT_TUNING.dodgeTicks, shot.lifeTicks)
      )
        continue;
      const side = getWrappedDeltaX(ship, shot) * shot.vy > getWrappedDeltaY(ship, shot) * shot.vx ? 1 : -1;
      setPlan(-shot.vy * side, shot.vx * side, false, true);
      plan.shouldJump =
        ship.shieldCount === 0 &&
        computeTicksToImpact(ship, shot, collisionRadius) <= BOT_TUNING.hyperspaceTicks + replanIntervalTicks;
    }
  }

  return {
    fillInput(state, out) {
      const { ship } = state;
      if (elapsedTicks++ % replanIntervalTicks === 0) {
        if (!chooseTarget(state)) seekPickup(state);
        avoidSaucerShots(state);
      }
      setStickHeading(out, plan.heading);
      const headingError = Math.abs(getAngleDelta(ship.heading, plan.heading));
      if (
        plan.shouldFire &&
        headingError < BOT_TUNING.fireToleranceTurns + SHIP.stickTurnRate &&
        elapsedTicks - lastFireTick >= fireIntervalTicks
      ) {
        lastFireTick = elapsedTicks;
        pressButton(out, Action.Fire);
      }
      if (
        plan.shouldThrust &&
        headingError < BOT_TUNING.thrustToleranceTurns &&
        getMagnitude(ship.vx, ship.vy) < BOT_TUNING.cruiseSpeed
      )
        out.held |= Action.Thrust;
      if (plan.shouldJump) pressButton(out, Action.Hyperspace);
      plan.shouldJump = false;
    },
  };
}
