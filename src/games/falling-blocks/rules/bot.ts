import { pressButton } from '../../../core/simulation/input';
import { lerp } from '../../../core/math/scalar';
import { createRandom, getRandomIndex } from '../../../core/math/random';
import type { InputSource } from '../../../core/simulation/input-source';
import { PlacementEvaluator } from './placement-evaluator';
import { SHAPES, ROTATION_COUNT, type Piece } from './pieces';
import { Move } from './moves';
import type { State } from './state';
import { getSpawnColumn } from './spawn';
import { COLUMN_COUNT, getGravity, SUBROWS_PER_ROW, SPAWN_ROW } from './tuning';
import { canMove, getDropDistance, EMPTY, getStackTopRow } from './well';

const BOT_TUNING = {
  maxTicksPerMove: 20,
  minTicksPerMove: 6,
  /** The range of the random noise added to each placement's score at skill 0. */
  maxScoreNoise: 1100,
  /** Subtracted from the score of placements that require a hold. */
  holdPenalty: 20,
  /** The moves (2 rotations, 5 shifts and a margin) that must fit in the time before the piece lands. */
  maxPlanMoveCount: 10,
};

/** Creates a bot that plays the best placement reachable by rotating, shifting and hard-dropping. */
export function createBot(seed: number, skill: number): InputSource<State> {
  const random = createRandom(seed);
  const evaluator = new PlacementEvaluator();
  const baseTicksPerMove = Math.round(lerp(BOT_TUNING.maxTicksPerMove, BOT_TUNING.minTicksPerMove, skill));
  const scoreNoise = Math.round(BOT_TUNING.maxScoreNoise * (1 - skill));
  const candidate: Piece = { kind: 0, rotation: 0, x: 0, y: 0 };
  const bestPlacement = { score: 0, isFound: false, shouldHold: false, rotation: 0, x: 0 };
  const plan = {
    pieceSerial: -1,
    shouldHold: false,
    rotationCount: 0,
    shiftColumns: 0,
    ticksPerMove: 0,
    waitTicks: 0,
  };

  function searchPlacements({ well }: Readonly<State>, kind: number, shouldHold: boolean): void {
    candidate.kind = kind;
    for (candidate.rotation = 0; candidate.rotation < ROTATION_COUNT; candidate.rotation++) {
      candidate.x = getSpawnColumn(kind);
      candidate.y = SPAWN_ROW;
      while (canMove(well, candidate, 0, 0) && canMove(well, candidate, -1, 0)) candidate.x--;
      for (; candidate.x < COLUMN_COUNT && canMove(well, candidate, 0, 0); candidate.x++) {
        candidate.y += getDropDistance(well, candidate);
        const score =
          evaluator.evaluatePlacement(candidate) +
          getRandomIndex(random, scoreNoise) -
          (shouldHold ? BOT_TUNING.holdPenalty : 0);
        candidate.y = SPAWN_ROW;
        if (bestPlacement.isFound && score <= bestPlacement.score) continue;
        bestPlacement.isFound = true;
        bestPlacement.score = score;
        bestPlacement.shouldHold = shouldHold;
        bestPlacement.rotation = candidate.rotation;
        bestPlacement.x = candidate.x;
      }
    }
  }

  function updatePlan(state: Readonly<State>): void {
    const { well, piece, heldKind } = state;
    evaluator.loadWell(well);
    bestPlacement.isFound = false;
    searchPlacements(state, piece.kind, false);
    if (!state.isHoldUsed) searchPlacements(state, heldKind === EMPTY ? state.queue[0] : heldKind, true);

    const availableRows = Math.max(0, getStackTopRow(well) - piece.y - SHAPES[piece.kind][0].boxSize);
    const availableTicks = (availableRows * SUBROWS_PER_ROW) / getGravity(state.level);
    plan.pieceSerial = piece.serial;
    plan.shouldHold = bestPlacement.shouldHold;
    plan.rotationCount = (bestPlacement.rotation - piece.rotation + ROTATION_COUNT) % ROTATION_COUNT;
    plan.shiftColumns = bestPlacement.x - piece.x;
    plan.ticksPerMove = Math.min(baseTicksPerMove, Math.floor(availableTicks / BOT_TUNING.maxPlanMoveCount));
    plan.waitTicks = plan.ticksPerMove;
  }

  function takeNextMove(): number {
    if (plan.shouldHold) return Move.Hold;
    if (plan.rotationCount === ROTATION_COUNT - 1) {
      plan.rotationCount = 0;
      return Move.Counterclockwise;
    }
    if (plan.rotationCount > 0) {
      plan.rotationCount--;
      return Move.Clockwise;
    }
    const direction = Math.sign(plan.shiftColumns);
    plan.shiftColumns -= direction;
    return direction === 0 ? Move.HardDrop : direction < 0 ? Move.Left : Move.Right;
  }

  return {
    fillInput(state, out) {
      if (state.piece.serial !== plan.pieceSerial) updatePlan(state);
      if (plan.waitTicks-- > 0) return;
      // When `ticksPerMove` is 0, the bot makes all rotations and shifts in one tick, then waits to drop.
      const isInstant = plan.ticksPerMove === 0;
      do pressButton(out, takeNextMove());
      while (isInstant && !plan.shouldHold && (plan.rotationCount !== 0 || plan.shiftColumns !== 0));
      plan.waitTicks = isInstant ? baseTicksPerMove * 2 : plan.ticksPerMove - 1;
    },
  };
}
