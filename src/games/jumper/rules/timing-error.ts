import { clamp } from '../../../core/math/scalar';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { AIRBORNE_STEPS, ticksToSteps } from './block';
import { getObstacleEndX, getObstacle } from './course';
import { getAirborneTicks, getDistanceAtTick } from './motion';
import { OBSTACLE_SHAPES } from './obstacle-shapes';
import { findBlockTakeoffWindow, canClearObstacle } from './solver';
import type { ClassicState, TimingError, Run } from './state';
import { CLASSIC, RUN } from './tuning';

/**
 * Returns the `errorTicks` of least magnitude (negative is early) that satisfies `succeedsWithout`, or 0 if
 * none within a second does.
 */
function findSmallestError(succeedsWithout: (errorTicks: number) => boolean): number {
  for (let ticks = 1; ticks <= TICKS_PER_SECOND; ticks++) {
    if (succeedsWithout(ticks)) return ticks;
    if (succeedsWithout(-ticks)) return -ticks;
  }
  return 0;
}

function createTimingError(errorTicks: number, isRelease: boolean): TimingError {
  return { errorMs: Math.round((errorTicks * 1000) / TICKS_PER_SECOND), isRelease };
}

/**
 * Returns the timing error that caused the crash: that of the press or, if the press was in its window, of
 * the release.
 */
export function computeTimingError(run: Readonly<Run>): TimingError {
  const obstacle = getObstacle(run, 0);
  const { move } = OBSTACLE_SHAPES[obstacle.shapeIndex];
  const { takeoffTick, holdTicks } = run.jump;
  const findPressError = (pressTick: number, pressHoldTicks: number): number =>
    findSmallestError((errorTicks) => canClearObstacle(obstacle, pressTick - errorTicks, pressHoldTicks));

  const isRecent = run.tick - takeoffTick <= getAirborneTicks(holdTicks) + RUN.attemptWindowTicks;
  const isForThisObstacle =
    !move.isJump ||
    getDistanceAtTick(takeoffTick) > getObstacleEndX(getObstacle(run, -1)) - RUN.ledgeTolerance;
  // Without a jump for this obstacle, the error is measured as if the press were at the crash tick.
  if (!isRecent || !isForThisObstacle)
    return createTimingError(findPressError(run.tick, move.holdTicks), false);

  if (!move.isJump) return createTimingError(findPressError(takeoffTick, holdTicks), false);
  if (!canClearObstacle(obstacle, takeoffTick, move.holdTicks)) {
    return createTimingError(
      findPressError(takeoffTick, holdTicks) || findPressError(takeoffTick, move.holdTicks),
      false,
    );
  }
  const releaseErrorTicks = findSmallestError((errorTicks) =>
    canClearObstacle(
      obstacle,
      takeoffTick,
      clamp(holdTicks - errorTicks, RUN.hopHoldTicks, RUN.leapHoldTicks),
    ),
  );
  return createTimingError(releaseErrorTicks, true);
}

export function computeClassicTimingError(
  { block, takeoffStep }: Readonly<ClassicState>,
  step: number,
): TimingError {
  const { first, last } = findBlockTakeoffWindow(block);
  const pressStep =
    step - takeoffStep <= AIRBORNE_STEPS + ticksToSteps(RUN.attemptWindowTicks) ? takeoffStep : step;
  return {
    errorMs: ((pressStep - clamp(pressStep, first, last)) * 1000) / CLASSIC.stepsPerSecond,
    isRelease: false,
  };
}
