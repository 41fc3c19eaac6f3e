import type { GameEventBuffer } from '../../../core/simulation/events';
import { clamp } from '../../../core/math/scalar';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import type { ViewServices, Frame, View } from '../../types';
import type { MessageId } from '../messages';
import { Background } from './background';
import { Expression } from './ball-art';
import { BallView, TRAIL_LENGTH } from './ball-view';
import { Camera, getBallHeight } from './camera';
import { CourseView } from './course-view';
import { EventEffects } from './event-effects';
import { Islands } from './islands';
import { computeLayout } from './layout';
import { ticksToSteps } from '../rules/block';
import { getObstacle } from '../rules/course';
import { getDistanceAtTick, getSpeedAtDistance } from '../rules/motion';
import { getGhostHeight } from '../rules/ghost';
import { OBSTACLE_SHAPES } from '../rules/obstacle-shapes';
import type { Run, State } from '../rules/state';
import { BALL_RADIUS } from '../rules/tuning';
import { getMusicTrack } from '../audio/music';
import { WATERLINE_Y } from './viaduct-art';

/** The ghost is drawn this far ahead, because it would otherwise be hidden behind the ball. */
const GHOST_LEAD_TICKS = 9;
const BLINK = { intervalTicks: 170, durationTicks: 7 };
/** The ball's motion after a crash, in units and ticks. */
const TUMBLE = { reboundSpeed: 1.6, forwardSpeed: 3, upwardSpeed: 7, gravity: 0.9 };

function getExpression(state: Readonly<State>, isAirborne: boolean): number {
  if (state.mode === 'classic' && state.hitStopTicksLeft) return Expression.Hurt;
  if (isAirborne) return Expression.Airborne;
  return state.tick % BLINK.intervalTicks > BLINK.intervalTicks - BLINK.durationTicks
    ? Expression.Blinking
    : Expression.Normal;
}

class JumperView implements View<State> {
  private readonly camera: Camera;
  private readonly background: Background;
  private readonly courseView: CourseView;
  private readonly islands: Islands;
  private readonly ballView: BallView;
  private readonly eventEffects: EventEffects;

  constructor(
    surface: RenderSurface,
    private readonly services: ViewServices<MessageId>,
  ) {
    const { atlas, staticLayer, dynamicLayer } = surface;
    const layout = computeLayout(surface);
    this.camera = new Camera(dynamicLayer, layout);
    this.background = new Background(staticLayer, layout);
    this.courseView = new CourseView(atlas, this.camera, services);
    this.islands = new Islands(atlas, this.camera);
    this.ballView = new BallView(atlas);
    this.eventEffects = new EventEffects(atlas, this.camera, services, this.ballView);
  }

  handleEvents(events: GameEventBuffer, state: Readonly<State>): void {
    this.services.playMusic(getMusicTrack());
    this.eventEffects.handleEvents(events, state);
  }

  draw(state: Readonly<State>, frame: Readonly<Frame>): void {
    this.background.draw(state.tick);
    const { elapsedMs } = frame;
    this.camera.follow(state, frame.alpha);
    this.ballView.update(elapsedMs);
    this.camera.layer.clearDirtyRects();
    this.islands.draw();
    if (state.mode === 'classic') this.courseView.drawClassic(state);
    else this.courseView.drawRun(state);
    if (state.mode === 'daily' && state.ghost.endTick) this.drawGhost(state);
    if (state.mode === 'classic' || !state.ticksSinceCrash) this.drawBall(state);
    else this.drawTumble(state, state.ticksSinceCrash - 1 + frame.alpha);
    this.eventEffects.draw(elapsedMs);
  }

  private drawGhost({ ghost }: Readonly<Run>): void {
    const timeTicks = Math.min(this.camera.timeTicks + GHOST_LEAD_TICKS, ghost.endTick);
    this.camera.draw(
      this.ballView.ghost,
      getDistanceAtTick(timeTicks),
      getGhostHeight(ghost, timeTicks) + BALL_RADIUS,
    );
  }

  private drawBall(state: Readonly<State>): void {
    const { ballView, camera } = this;
    const { layer, layout, ballX, timeTicks } = camera;
    const trail = state.mode !== 'classic' && state.nearMissChain ? ballView.chainTrail : ballView.trail;
    const trailSpacing =
      Math.round(
        state.mode === 'classic' ? state.block.speed * ticksToSteps(1) : getSpeedAtDistance(camera.left),
      ) | 0;
    for (let index = TRAIL_LENGTH - 1; index >= 0; index--) {
      const y = layout.trackY - BALL_RADIUS - (getBallHeight(state, state.tick - index - 2) | 0);
      layer.draw(trail[index], ballX - (index + 1) * trailSpacing, y);
    }
    const height = getBallHeight(state, timeTicks);
    if (height === 0) layer.draw(ballView.shadow, ballX, layout.trackY + 2);
    ballView.draw(layer, ballX, layout.trackY - height, camera.left | 0, getExpression(state, height > 0));
  }

  /** Draws the ball `elapsedTicks` after a crash: it rebounds from bricks, or falls through a gap and fades. */
  private drawTumble(run: Readonly<Run>, elapsedTicks: number): void {
    const { layer, layout, ballX, left } = this.camera;
    const obstacle = getObstacle(run, 0);
    const { gap } = OBSTACLE_SHAPES[obstacle.shapeIndex];
    const fallDistance = (TUMBLE.gravity * elapsedTicks * elapsedTicks) / 2;
    let x = ballX - TUMBLE.reboundSpeed * elapsedTicks;
    let height = Math.max(0, getBallHeight(run, run.tick) + TUMBLE.upwardSpeed * elapsedTicks - fallDistance);
    if (run.hasFallen && gap) {
      x = Math.min(ballX + TUMBLE.forwardSpeed * elapsedTicks, obstacle.x + gap.right - BALL_RADIUS - left);
      height = -fallDistance;
      layer.setOpacity(clamp((WATERLINE_Y + BALL_RADIUS - fallDistance) / BALL_RADIUS, 0, 1));
    }
    this.ballView.draw(layer, x, layout.trackY - height, x | 0, Expression.Hurt);
    layer.setOpacity(1);
  }
}

export function createView(surface: RenderSurface, services: ViewServices<MessageId>): View<State> {
  return new JumperView(surface, services);
}
