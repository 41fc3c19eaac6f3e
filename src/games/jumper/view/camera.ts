import type { Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { Layout } from './layout';
import { getBlockLeft, getClassicJumpHeight, ticksToSteps } from '../rules/block';
import { getDistanceAtTick, interpolateJumpHeight } from '../rules/motion';
import type { State } from '../rules/state';
import { CLASSIC, RUN } from '../rules/tuning';

/** Returns the ball's height at `timeTicks`, which may be fractional. */
export function getBallHeight(state: Readonly<State>, timeTicks: number): number {
  if (state.mode === 'classic') return getClassicJumpHeight(ticksToSteps(timeTicks) - state.takeoffStep);
  return interpolateJumpHeight(state.jump, timeTicks);
}

/** In Classic the track moves with the block. */
function getScrollDistance(state: Readonly<State>, timeTicks: number): number {
  if (state.mode !== 'classic') return getDistanceAtTick(timeTicks);
  return state.block.scrollDistance + CLASSIC.fieldWidth - getBlockLeft(state.block, ticksToSteps(timeTicks));
}

/** The interpolated time and the scroll position of the current frame. */
export class Camera {
  timeTicks = 0;
  /** The course x of the screen's left edge. */
  left = 0;
  ballX = 0;

  constructor(
    readonly layer: CanvasLayer,
    readonly layout: Layout,
  ) {}

  follow(state: Readonly<State>, alpha: number): void {
    const isClassic = state.mode === 'classic';
    const stoppedTicks = isClassic ? state.hitStopTicksLeft : state.ticksSinceCrash;
    this.timeTicks = stoppedTicks ? state.tick : Math.max(0, state.tick - 1 + alpha);
    // Measured from the right, so that every screen shows the same distance ahead.
    this.ballX = this.layout.width - (isClassic ? CLASSIC.fieldWidth - CLASSIC.ballX : RUN.viewDistance);
    this.left = getScrollDistance(state, this.timeTicks) - this.ballX;
  }

  /**
   * Draws `sprite` centered at course position `worldX` and `height` above the track, unless it is off
   * screen.
   */
  draw(sprite: Sprite, worldX: number, height: number): void {
    const { layer, layout } = this;
    const x = worldX - this.left;
    const halfWidth = sprite.width / layer.scale / 2;
    if (x > -halfWidth && x < layout.width + halfWidth) layer.draw(sprite, x, layout.trackY - height);
  }
}
