// Motion and collision in Classic mode. Times are in steps of 10 ms, and may be fractional for drawing.
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import type { Block } from './state';
import { BALL_RADIUS, CLASSIC } from './tuning';

export const AIRBORNE_STEPS = (2 * CLASSIC.jumpSpeedTenths) / CLASSIC.gravityTenths - 1;

export function ticksToSteps(tick: number): number {
  return (tick * CLASSIC.stepsPerSecond) / TICKS_PER_SECOND;
}

export function getClassicJumpHeight(elapsedSteps: number): number {
  if (elapsedSteps <= 0 || elapsedSteps >= AIRBORNE_STEPS) return 0;
  return (elapsedSteps * (CLASSIC.jumpSpeedTenths - (CLASSIC.gravityTenths * (elapsedSteps + 1)) / 2)) / 10;
}

/** Returns the x of the block's left edge at `step`, relative to the field's left edge. */
export function getBlockLeft(block: Readonly<Block>, step: number): number {
  return CLASSIC.fieldWidth - block.speed * (step - block.spawnStep);
}

/** Returns true if the ball's bounding box overlaps `block` at `step`. */
export function overlapsBlock(block: Readonly<Block>, step: number, takeoffStep: number): boolean {
  const dx = getBlockLeft(block, step) - CLASSIC.ballX;
  const overlapsHorizontally = dx <= BALL_RADIUS && dx + CLASSIC.blockWidth >= -BALL_RADIUS;
  return overlapsHorizontally && getClassicJumpHeight(step - takeoffStep) < block.height;
}
