// The bot runs toward its target while the predictor finds that safe. Otherwise it simulates candidate jumps
// and selects the best.
import { Button, pressButton, type Input } from '../../../core/simulation/input';
import { clamp } from '../../../core/math/scalar';
import { createRandom, getRandomBoolean, type Random } from '../../../core/math/random';
import type { InputSource } from '../../../core/simulation/input-source';
import { hasTarget } from './attacks';
import { findBoss } from './enemy';
import { getPlanIntent, MovePredictor, type Plan } from './move-predictor';
import { isOnPipeEntrance } from './level-flow';
import * as Tile from '../levels/tile-types';
import type { MoveIntent } from './movement';
import type { State } from './state';
import { ATTACK_BUTTON, JUMP_BUTTON } from './step';
import { isInRoom, getTile } from './terrain';
import { tuning } from './tuning';
import { getCellIndex, HALF_TILE, TILE } from '../levels/units';

const STEER_TICK_CANDIDATES = [9, 16, 23, 30, 38, 47, 57, 70];
const FULL_JUMP_TICKS = 40;
const JUMP_TICK_CANDIDATES = [0, 7, FULL_JUMP_TICKS];
const REPLAN_INTERVAL_TICKS = 4;
const LOOK_AHEAD_TICKS = 12;
/** After waiting this long without progress, the bot ignores enemies. */
const WAIT_TIMEOUT_TICKS = 420;
const JUMP_LENGTH = 6 * TILE;
/** The minimum horizontal gain for which the bot adopts a searched plan, in world units. */
const MIN_JUMP_GAIN = 1600;
/** The bot jumps for coins only if that adds more than this many ticks of coin overlap. */
const MIN_COIN_TICKS = 4;
const BOSS_DISTANCE = 3200;
/** The probability per replan that a bot of skill 0 does not advance and ignores enemies. */
const MAX_ERROR_PROBABILITY = 0.5;

class Bot implements InputSource<State> {
  private readonly predictor = new MovePredictor();
  private readonly plan: Plan = { direction: 0, steerTicks: 0, jumpTicks: 0 };
  private readonly candidatePlan: Plan = { ...this.plan };
  private readonly intent: MoveIntent = { direction: 0, isJumpPressed: false, isJumpHeld: false };
  private planTick = 0;
  private waitedTicks = 0;
  private previousSpeedY = 0;
  /** The index of the last level whose room the bot has entered. */
  private exploredLevelIndex = -1;

  constructor(
    private readonly random: Random,
    private readonly skill: number,
  ) {}

  fillInput(state: Readonly<State>, out: Input): void {
    const { player } = state;
    const { intent, plan } = this;
    if (state.scene !== 'play') return;
    if (isInRoom(state)) this.exploredLevelIndex = state.levelIndex;
    if (isOnPipeEntrance(state) && (isInRoom(state) || this.exploredLevelIndex < state.levelIndex))
      return pressButton(out, Button.Down);

    const didBounce = player.speedY < this.previousSpeedY && player.speedY < 0 && this.planTick > 1;
    const didLand = player.isGrounded && this.previousSpeedY > 0;
    this.previousSpeedY = player.speedY;
    if (didBounce || didLand || this.planTick % REPLAN_INTERVAL_TICKS === 0)
      this.updatePlan(state, didBounce, didLand);

    getPlanIntent(plan, this.planTick++, intent);
    if (intent.direction) out.held |= intent.direction < 0 ? Button.Left : Button.Right;
    if (intent.isJumpHeld) out.held |= JUMP_BUTTON;
    if (intent.isJumpPressed) pressButton(out, JUMP_BUTTON);
    const isFacingBrick =
      getTile(state, getCellIndex(player.x) + player.facing, getCellIndex(player.y - 1)) === Tile.Brick;
    if (isFacingBrick || hasTarget(state)) out.held |= ATTACK_BUTTON;
  }

  /** Returns the x to move toward: beside the boss, on the next pipe entrance, or past the goal. */
  private getTargetX(state: Readonly<State>): number {
    const boss = state.isBossFightActive && findBoss(state);
    if (boss) {
      const maxOffsetX = tuning.arenaHalfWidth - TILE;
      const x = boss.x + (state.player.x < boss.x ? -BOSS_DISTANCE : BOSS_DISTANCE);
      const isCornered = Math.abs(x - boss.spawnX) > maxOffsetX + TILE;
      return clamp(isCornered ? 2 * boss.x - x : x, boss.spawnX - maxOffsetX, boss.spawnX + maxOffsetX);
    }
    const pipe = state.map.pipeEntrances.at(isInRoom(state) ? 1 : 0);
    const isPipeTarget = pipe && (isInRoom(state) || this.exploredLevelIndex < state.levelIndex);
    return isPipeTarget ? pipe.x + HALF_TILE : state.map.goal.x + 4 * TILE;
  }

  private updatePlan(state: Readonly<State>, didBounce: boolean, didLand: boolean): void {
    const { predictor, plan } = this;
    const { player } = state;
    const isErrorInjected = getRandomBoolean(this.random, (1 - this.skill) * MAX_ERROR_PROBABILITY);
    predictor.collectThreats(state, !isErrorInjected && this.waitedTicks < WAIT_TIMEOUT_TICKS);
    const isPlanInProgress =
      !player.isGrounded ||
      (!didLand && plan.steerTicks > REPLAN_INTERVAL_TICKS && this.planTick < plan.steerTicks);
    if (isPlanInProgress && !didBounce && predictor.simulatePlan(state, plan, this.planTick)) return;

    const targetX = this.getTargetX(state);
    const direction = targetX < player.x ? -1 : 1;
    const distance = Math.abs(targetX - player.x);
    if (player.isGrounded) {
      const hasArrived = distance < (state.isBossFightActive ? TILE : HALF_TILE);
      const didAdvance = !hasArrived && !isErrorInjected && this.tryAdvance(state, direction, targetX);
      this.waitedTicks = didAdvance || state.isBossFightActive ? 0 : this.waitedTicks + REPLAN_INTERVAL_TICKS;
      if (didAdvance || this.tryStand(state)) return;
    }
    this.planEscape(state, targetX);
  }

  /** Returns true if it adopted a safe plan that moves in `direction`. */
  private tryAdvance(state: Readonly<State>, direction: number, targetX: number): boolean {
    const { predictor } = this;
    const { x } = state.player;
    const distance = Math.abs(targetX - x);
    const isSafe = this.simulatePlan(state, direction, LOOK_AHEAD_TICKS, 0);
    const gain = (predictor.player.x - x) * direction;
    const tileAhead = getTile(
      state,
      getCellIndex(predictor.player.x + direction * HALF_TILE),
      getCellIndex(predictor.player.y - 1),
    );
    if (isSafe && gain > HALF_TILE && (predictor.didHitSpring || !isObstacle(tileAhead))) {
      const runCoinTicks = predictor.coinTicks;
      const shouldJump =
        distance > JUMP_LENGTH &&
        this.simulatePlan(state, direction, FULL_JUMP_TICKS, FULL_JUMP_TICKS) &&
        predictor.coinTicks > runCoinTicks + MIN_COIN_TICKS;
      return shouldJump
        ? this.adoptPlan(direction, FULL_JUMP_TICKS, FULL_JUMP_TICKS)
        : this.adoptPlan(direction, REPLAN_INTERVAL_TICKS, 0);
    }
    if (
      this.searchPlans(
        state,
        direction,
        targetX,
        Math.min(MIN_JUMP_GAIN, Math.floor(distance / 2)) - distance,
      )
    )
      return true;
    const canStepForward =
      this.simulatePlan(state, direction, REPLAN_INTERVAL_TICKS, 0) && predictor.player.x !== x;
    return canStepForward && this.adoptPlan(direction, REPLAN_INTERVAL_TICKS, 0);
  }

  /** Adopts a plan to stand still, facing the boss if there is one. Returns false if standing is unsafe. */
  private tryStand(state: Readonly<State>): boolean {
    const { player } = state;
    const boss = state.isBossFightActive && findBoss(state);
    const turnDirection = boss && (boss.x - player.x) * player.facing < 0 ? -player.facing : 0;
    return this.simulatePlan(state, 0, 0, 0) && this.adoptPlan(turnDirection, 1, 0);
  }

  private planEscape(state: Readonly<State>, targetX: number): void {
    const targetDirection = targetX < state.player.x ? -1 : 1;
    if (
      this.searchPlans(state, targetDirection, targetX, -Infinity) ||
      this.searchPlans(state, -targetDirection, targetX, -Infinity)
    )
      return;
    this.predictor.collectThreats(state, false);
    if (!this.searchPlans(state, targetDirection, targetX, -Infinity))
      this.searchPlans(state, -targetDirection, targetX, -Infinity);
  }

  /**
   * Adopts the safe plan with the highest score (the negated final distance to `targetX`), if that exceeds
   * `minScore`. Returns true if it adopted one.
   */
  private searchPlans(state: Readonly<State>, direction: number, targetX: number, minScore: number): boolean {
    const { predictor } = this;
    let bestScore = minScore;
    for (const jumpTicks of JUMP_TICK_CANDIDATES) {
      if (jumpTicks > 0 && !state.player.isGrounded) continue;
      for (const steerTicks of STEER_TICK_CANDIDATES) {
        if (!this.simulatePlan(state, direction, steerTicks, jumpTicks)) continue;
        const score = -Math.abs(targetX - predictor.player.x);
        if (score <= bestScore) continue;
        bestScore = score;
        this.adoptPlan(direction, steerTicks, jumpTicks);
      }
    }
    return bestScore > minScore;
  }

  private simulatePlan(
    state: Readonly<State>,
    direction: number,
    steerTicks: number,
    jumpTicks: number,
  ): boolean {
    return this.predictor.simulatePlan(state, setPlan(this.candidatePlan, direction, steerTicks, jumpTicks));
  }

  private adoptPlan(direction: number, steerTicks: number, jumpTicks: number): true {
    setPlan(this.plan, direction, steerTicks, jumpTicks);
    this.planTick = 0;
    return true;
  }
}

function isObstacle(tile: string): boolean {
  return Tile.isSolidTile(tile) && tile !== Tile.Brick;
}

function setPlan(plan: Plan, direction: number, steerTicks: number, jumpTicks: number): Plan {
  plan.direction = direction;
  plan.steerTicks = steerTicks;
  plan.jumpTicks = jumpTicks;
  return plan;
}

export function createBot(seed: number, skill: number): InputSource<State> {
  return new Bot(createRandom(seed), skill);
}
