import { Button, pressButton, type Input } from '../../../../core/simulation/input';
import { moveTowards, clamp, lerp, wrapToRange } from '../../../../core/math/scalar';
import { createRandom, getRandomInRange, getRandomFloat, type Random } from '../../../../core/math/random';
import type { InputSource } from '../../../../core/simulation/input-source';
import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { NONE } from '../../levels/brick-types';
import { getCellCenterX } from '../../levels/cell-geometry';
import { BALL_RADIUS, FIELD_WIDTH } from '../../levels/level';
import { getAttachedBallX, getPaddleOffsetAfterMove } from '../entities/balls';
import { getIdleTargetX } from './idle-target';
import { canPull, PULL_BUTTON } from '../entities/pull';
import { findPullTargetCell } from './pull-tactics';
import { ShotPredictor } from './shot-predictor';
import { PADDLE_CONTACT_Y, getPaddleXForPointer, getPaddleOffset } from '../entities/paddle';
import type { Ball, State } from '../state';
import { PADDLE } from '../tuning';

/** Each pair holds the values for skill 0 and skill 1. */
const SKILL_PARAMETERS = {
  unitsPerTick: [6, 44],
  /** The delay after a return before the bot moves toward the next ball or capsule. */
  reactionTicks: [30, 0],
  /** The maximum error in the predicted landing, as a fraction of the ball's horizontal speed. */
  aimErrorFraction: [0.46, 0],
  candidateShotCount: [1, 32],
  lookaheadContactCount: [1, 24],
  serveDelayTicks: [50, 20],
} as const;

/** This many ticks before a landing, the bot chooses its shot and ignores capsules and hazards. */
const AIM_TICKS = 14;
/** The lower bound on `horizontalFraction`, so that a vertical fall also has an aiming error. */
const MIN_HORIZONTAL_FRACTION = 0.45;

class Bot implements InputSource<State> {
  private readonly random: Random;
  private readonly shotPredictor: ShotPredictor;
  private readonly parameters: Record<keyof typeof SKILL_PARAMETERS, number>;
  /** The prediction for the ball that lands next. */
  private landingX = 0;
  private ticksUntilLanding = 0;
  private horizontalFraction = 0;
  /** The `landingX` for which `shotPaddleX` was chosen, or NaN. */
  private plannedLandingX = NaN;
  private shotPaddleX = 0;
  private attachedTicks = 0;
  private reactionTicksLeft = 0;

  constructor(seed: number, skill: number) {
    this.random = createRandom(seed);
    const interpolateRange = ([worst, best]: readonly [number, number], fraction = skill): number =>
      lerp(worst, best, fraction);
    this.parameters = {
      unitsPerTick: interpolateRange(SKILL_PARAMETERS.unitsPerTick, skill * skill),
      reactionTicks: Math.round(interpolateRange(SKILL_PARAMETERS.reactionTicks)),
      aimErrorFraction: interpolateRange(SKILL_PARAMETERS.aimErrorFraction),
      // Cubic in `skill`, so that only high skills have a long lookahead.
      candidateShotCount: Math.round(
        interpolateRange(SKILL_PARAMETERS.candidateShotCount, skill * skill * skill),
      ),
      lookaheadContactCount: Math.round(
        interpolateRange(SKILL_PARAMETERS.lookaheadContactCount, skill * skill * skill),
      ),
      serveDelayTicks: interpolateRange(SKILL_PARAMETERS.serveDelayTicks),
    };
    this.shotPredictor = new ShotPredictor(this.parameters.lookaheadContactCount);
  }

  fillInput(state: Readonly<State>, out: Input): void {
    const { paddle } = state;
    const wasLanding = this.ticksUntilLanding <= 1;
    const attachedBall = this.predictLanding(state);
    this.reactionTicksLeft =
      wasLanding && this.ticksUntilLanding > 1 ? this.parameters.reactionTicks : this.reactionTicksLeft - 1;
    this.attachedTicks = attachedBall ? this.attachedTicks + 1 : 0;
    let targetX: number;
    if (this.reactionTicksLeft > 0 && !attachedBall) {
      targetX = paddle.x;
    } else if (this.ticksUntilLanding <= AIM_TICKS) {
      const isPlanned = Math.abs(this.landingX - this.plannedLandingX) < 1;
      // Does not plan again once the ball has passed the paddle's top.
      if (!isPlanned && this.ticksUntilLanding > 0) this.planReturn(state);
      targetX = this.shotPaddleX;
    } else if (attachedBall && this.ticksUntilLanding === Infinity) {
      if (this.attachedTicks === 1 || !Number.isNaN(this.plannedLandingX))
        this.planServe(state, attachedBall);
      targetX = this.shotPaddleX;
    } else {
      this.plannedLandingX = NaN;
      const maxDetour = (this.ticksUntilLanding - AIM_TICKS / 2) * this.parameters.unitsPerTick;
      targetX = getIdleTargetX(state, this.landingX, maxDetour, this.parameters.unitsPerTick);
    }
    if (state.modifiers.hasPull) targetX = this.applyPull(state, targetX, out);
    out.pointer = Math.round(
      clamp(moveTowards(paddle.x, targetX, this.parameters.unitsPerTick), 0, FIELD_WIDTH),
    );
    if (state.modifiers.isPaddleGhost && paddle.stationaryTicks >= PADDLE.ghostDelayTicks / 2) {
      out.pointer = Math.round(paddle.x) + (paddle.x < FIELD_WIDTH / 2 ? 1 : -1);
    }
    if (state.modifiers.hasLaser) out.held |= Button.A;
    if (this.attachedTicks >= this.parameters.serveDelayTicks) {
      pressButton(out, Button.A);
      this.attachedTicks = 0;
    }
  }

  /** Pulls to save a ball that is out of reach, or to aim at one of the last bricks. Returns the new `targetX`. */
  private applyPull(state: Readonly<State>, targetX: number, out: Input): number {
    const { paddle } = state;
    const isReady = canPull(state);
    if (this.reactionTicksLeft > 0 || (!isReady && state.pullTicks === 0)) return targetX;
    const reach = paddle.width / 2 + this.ticksUntilLanding * this.parameters.unitsPerTick;
    let shouldPull = this.ticksUntilLanding > AIM_TICKS / 2 && Math.abs(this.landingX - paddle.x) > reach;
    const targetCell = findPullTargetCell(state);
    if (targetCell !== NONE) {
      targetX = getCellCenterX(state.collisionWorld, targetCell);
      shouldPull = Math.abs(targetX - paddle.x) < paddle.width;
    }
    if (shouldPull && isReady) pressButton(out, PULL_BUTTON);
    return targetX;
  }

  /** Predicts the next landing, considering only the side walls. Returns an attached ball, if any. */
  private predictLanding({ balls, speed, paddle }: Readonly<State>): Ball | undefined {
    let attachedBall: Ball | undefined;
    this.ticksUntilLanding = Infinity;
    this.landingX = balls.count > 0 ? lerp(balls.items[0].x, FIELD_WIDTH / 2, 0.5) : paddle.x;
    for (let index = 0; index < balls.count; index++) {
      const ball = balls.items[index];
      if (ball.attachment !== 'none') attachedBall = ball;
      if (ball.attachment !== 'none' || ball.dirY <= 0 || ball.y > PADDLE.top + PADDLE.height) continue;
      const distance = Math.max(0, PADDLE_CONTACT_Y - ball.y) / ball.dirY;
      const ticks = (distance * TICKS_PER_SECOND) / speed;
      if (ticks >= this.ticksUntilLanding) continue;
      const travelWidth = FIELD_WIDTH - 2 * BALL_RADIUS;
      const unfoldedX = wrapToRange(ball.x - BALL_RADIUS + ball.dirX * distance, 2 * travelWidth);
      this.landingX = BALL_RADIUS + travelWidth - Math.abs(travelWidth - unfoldedX);
      this.ticksUntilLanding = ticks;
      this.horizontalFraction = Math.max(MIN_HORIZONTAL_FRACTION, Math.abs(ball.dirX));
    }
    return attachedBall;
  }

  private planReturn(state: Readonly<State>): void {
    const { landingX, parameters, random } = this;
    const { width } = state.paddle;
    const maxAimError = parameters.aimErrorFraction * this.horizontalFraction * state.speed;
    // A larger aiming error keeps the planned contact farther from the paddle's ends.
    const spread = Math.max(width / 4, width / 2 - maxAimError / 2);
    this.chooseShot(state, landingX - spread, landingX + spread, undefined);
    this.shotPaddleX +=
      (getRandomFloat(random) + getRandomFloat(random) + getRandomFloat(random) - 1.5) * (maxAimError / 1.5);
    this.plannedLandingX = landingX;
  }

  private planServe(state: Readonly<State>, ball: Ball): void {
    this.chooseShot(state, 0, FIELD_WIDTH, ball);
    this.plannedLandingX = NaN;
  }

  /** Samples paddle positions from `minX` to `maxX`, and stores the one with the best shot in `shotPaddleX`. */
  private chooseShot(
    state: Readonly<State>,
    minX: number,
    maxX: number,
    attachedBall: Ball | undefined,
  ): void {
    const { paddle } = state;
    const { candidateShotCount } = this.parameters;
    const jitter = getRandomFloat(this.random);
    let bestValue = -1;
    this.shotPredictor.copyBricks(state);
    for (let shotIndex = 0; shotIndex < candidateShotCount; shotIndex++) {
      const x = getPaddleXForPointer(
        state,
        Math.max(0, Math.round(lerp(minX, maxX, (shotIndex + jitter) / candidateShotCount))),
      );
      const paddleOffset = attachedBall
        ? getPaddleOffsetAfterMove(attachedBall, x - paddle.x)
        : getPaddleOffset(this.landingX, x, paddle.width);
      const ballX = attachedBall ? getAttachedBallX(x, paddle.width, paddleOffset) : this.landingX;
      // The random term breaks ties, so that a shot with no effect is not repeated.
      const value =
        this.shotPredictor.evaluateShot(state, ballX, paddleOffset) + getRandomInRange(this.random, 0, 0.01);
      if (value <= bestValue) continue;
      bestValue = value;
      this.shotPaddleX = x;
    }
  }
}

export function createBot(seed: number, skill: number): InputSource<State> {
  return new Bot(seed, skill);
}
