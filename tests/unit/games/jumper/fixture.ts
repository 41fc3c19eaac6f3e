import { Button, pressButton } from '../../../../src/core/simulation/input';
import { EMPTY_PROGRESS } from '../../../../src/core/simulation/progress';
import { Session } from '../../../../src/core/simulation/session';
import { game } from '../../../../src/games/jumper/game';
import { getDistanceAtTick } from '../../../../src/games/jumper/rules/motion';
import { OBSTACLE_SHAPES } from '../../../../src/games/jumper/rules/obstacle-shapes';

export const { rules } = game;

export function createState(mode, seed = 1, { day = 20_000, progress = EMPTY_PROGRESS } = {}) {
  return rules.create(seed, game.createOptions({ mode, day, progress }));
}

/** Returns an input source that presses Jump at each `[tick, holdTicks]` of `presses`. */
export function createScriptedInput(...presses) {
  return {
    fillInput({ tick }, out) {
      for (const [pressTick, holdTicks = 0] of presses) {
        if (tick === pressTick) pressButton(out, Button.A);
        if (tick >= pressTick && tick < pressTick + holdTicks) out.held = Button.A;
      }
    },
  };
}

export function runSession(state, inputSource, maxTicks, isDone) {
  const session = new Session(rules, state, inputSource);
  session.run(maxTicks, isDone);
  return session;
}

export const findShapeIndex = (predicate) => OBSTACLE_SHAPES.findIndex(predicate);

/** Returns an Endless run at `tick` whose next obstacle has `shapeIndex`, with the later ones moved out of range. */
export function createRunAtObstacle(shapeIndex, tick = 0) {
  const run = { ...createState('endless'), tick };
  for (const obstacle of run.obstacles) obstacle.x += getDistanceAtTick(tick);
  run.obstacles[0].shapeIndex = shapeIndex;
  for (const laterObstacle of run.obstacles.slice(1, 4)) laterObstacle.x += 5000;
  return run;
}
