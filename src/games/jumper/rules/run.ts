import type { GameEventBuffer } from '../../../core/simulation/events';
import { Button, type Input } from '../../../core/simulation/input';
import { createRandom } from '../../../core/math/random';
import { advanceCourse, createCourse, getObstacleEndX, getObstacle } from './course';
import { GameEventType } from './events';
import { getAirborneTicks, getJumpHeight, getRoundedDistanceAtTick } from './motion';
import { isNearPart, OBSTACLE_SHAPES } from './obstacle-shapes';
import { UNSET_TIME, type Options, type Run } from './state';
import { BALL_RADIUS, RUN } from './tuning';
import { computeTimingError } from './timing-error';

export function createRun(seed: number, mode: Run['mode'], { day, ghost }: Options): Run {
  return {
    mode,
    day,
    ...createCourse(createRandom(mode === 'daily' ? day : seed)),
    tick: 0,
    timingError: { errorMs: 0, isRelease: false },
    jump: { takeoffTick: UNSET_TIME, holdTicks: RUN.hopHoldTicks },
    pressTick: UNSET_TIME,
    isNearMiss: false,
    nearMissChain: 0,
    nearMissCount: 0,
    bonusPoints: 0,
    ticksSinceCrash: 0,
    hasFallen: false,
    jumps: [],
    ghost,
  };
}

export function getMetersAtTick(tick: number): number {
  return Math.floor(getRoundedDistanceAtTick(tick) / RUN.unitsPerMeter);
}

export function getScore(run: Readonly<Run>): number {
  return getMetersAtTick(run.tick) + run.bonusPoints;
}

export function isGrounded({ tick, jump }: Readonly<Run>): boolean {
  return tick - jump.takeoffTick >= getAirborneTicks(jump.holdTicks);
}

function updateJump(run: Run, input: Readonly<Input>, events: GameEventBuffer): void {
  const { jump, tick } = run;
  if (input.pressed & Button.A) run.pressTick = tick;
  if (isGrounded(run) && tick - run.pressTick <= RUN.jumpBufferTicks) {
    if (run.mode === 'daily' && jump.takeoffTick >= 0 && run.jumps.length < RUN.maxRecordedJumps) {
      run.jumps.push({ ...jump });
    }
    jump.takeoffTick = tick;
    jump.holdTicks = RUN.leapHoldTicks;
    events.emit(GameEventType.Jump);
  }
  if (!(input.held & Button.A)) {
    jump.holdTicks = Math.min(jump.holdTicks, Math.max(RUN.hopHoldTicks, tick - jump.takeoffTick));
  }
}

function handleObstaclePassed(run: Run, events: GameEventBuffer): void {
  if (run.isNearMiss) {
    run.nearMissChain = Math.min(run.nearMissChain + 1, RUN.maxNearMissChain);
    run.nearMissCount++;
    run.bonusPoints += run.nearMissChain * RUN.nearMissPoints;
    events.emit(GameEventType.NearMiss, 0, 0, run.nearMissChain);
  } else if (OBSTACLE_SHAPES[getObstacle(run, 0).shapeIndex].move.isJump) run.nearMissChain = 0;
  run.isNearMiss = false;
  advanceCourse(run);
  events.emit(GameEventType.ObstaclePassed, 0, 0, run.passedCount);
}

function collideWithObstacle(run: Run, events: GameEventBuffer): void {
  const obstacle = getObstacle(run, 0);
  const { parts } = OBSTACLE_SHAPES[obstacle.shapeIndex];
  const distance = getRoundedDistanceAtTick(run.tick);
  const height = getJumpHeight(run.tick - run.jump.takeoffTick, run.jump.holdTicks);
  for (const part of parts) {
    run.isNearMiss ||= isNearPart(RUN.nearMissClearance, part, distance - obstacle.x, height);
    if (!isNearPart(0, part, distance - obstacle.x, height)) continue;
    run.ticksSinceCrash = 1;
    run.hasFallen = part.kind === 'gap';
    run.timingError = computeTimingError(run);
    events.emit(run.hasFallen ? GameEventType.Fall : GameEventType.Crash);
    return;
  }
  if (distance > getObstacleEndX(obstacle) + BALL_RADIUS) handleObstaclePassed(run, events);
}

const countMilestones = (tick: number): number => Math.floor(getMetersAtTick(tick) / RUN.milestoneMeters);

export function stepRun(run: Run, input: Readonly<Input>, events: GameEventBuffer): void {
  if (run.ticksSinceCrash > 0) {
    run.ticksSinceCrash = Math.min(run.ticksSinceCrash + 1, RUN.crashTicks);
    return;
  }
  updateJump(run, input, events);
  const tick = ++run.tick;
  collideWithObstacle(run, events);
  if (run.ticksSinceCrash > 0) return;
  if (tick - run.jump.takeoffTick === getAirborneTicks(run.jump.holdTicks)) events.emit(GameEventType.Land);
  if (countMilestones(tick) > countMilestones(tick - 1)) events.emit(GameEventType.Milestone);
  if (tick === run.ghost.endTick) events.emit(GameEventType.RecordBroken);
}
