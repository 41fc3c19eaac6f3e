import { clamp } from '../../../core/math/scalar';
import { findBoss } from '../rules/enemy';
import { ROW_COUNT } from '../levels/level';
import type { State } from '../rules/state';
import { isInRoom } from '../rules/terrain';
import { TILE } from '../levels/units';

/** The player can move this far in either direction without moving the camera. */
const DEAD_ZONE_HALF_WIDTH = 500;
/** The maximum look-ahead as a fraction of the view width, and its change per unit of player movement. */
const LOOK_AHEAD_FRACTION = 0.17;
const LOOK_AHEAD_RATE = 0.6;
/** The minimum visible distance above the player's feet, and above the last floor. */
const MIN_SPACE_ABOVE_PLAYER = 2600;
const MIN_SPACE_ABOVE_FLOOR = 5200;
const EASE_MS = 160;
/** A move of at least this distance is a teleport (a pipe or a retry), to which the camera snaps. */
const SNAP_DISTANCE = 4 * TILE;
/**
 * A landscape view scrolls this far past a map's left edge, so that the touch controls do not cover the
 * player.
 */
const LANDSCAPE_OVERSCROLL = 7 * TILE;

/** Returns the x of the goal after a level is cleared, the arena's center during a boss fight, or undefined. */
function findFixedCenterX(state: Readonly<State>): number | undefined {
  if (state.clearTimesTicks[state.levelIndex]) return state.map.goal.x;
  return state.isBossFightActive ? findBoss(state)?.spawnX : undefined;
}

/**
 * Follows the player, in world units. Horizontal movement depends on player displacement instead of time,
 * which prevents jitter.
 */
export class Camera {
  left = 0;
  top = 0;
  readonly maxTop: number;
  private readonly maxLookAhead: number;
  private readonly overscroll: number;
  private anchorX = -SNAP_DISTANCE;
  private lookAhead = 0;
  private floorY = 0;
  /** The eased offset from the player-following center toward `findFixedCenterX`. */
  private focusOffsetX = 0;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.overscroll = width > height ? LANDSCAPE_OVERSCROLL : 0;
    this.maxLookAhead = (width * LOOK_AHEAD_FRACTION) | 0;
    // A view taller than the map shows a quarter of the excess height below it.
    this.maxTop = ROW_COUNT * TILE + Math.max(TILE / 2, (height - ROW_COUNT * TILE) >> 2) - height;
  }

  /** (x, y) is the player's interpolated position. */
  followPlayer(state: Readonly<State>, x: number, y: number, elapsedMs: number): void {
    const shouldSnap = Math.abs(x - this.anchorX) >= SNAP_DISTANCE;
    const easedMs = shouldSnap ? EASE_MS : Math.min(EASE_MS, elapsedMs);
    const { maxLookAhead } = this;
    const anchorX = shouldSnap ? x : clamp(this.anchorX, x - DEAD_ZONE_HALF_WIDTH, x + DEAD_ZONE_HALF_WIDTH);
    const lookAheadDelta = (anchorX - this.anchorX) * LOOK_AHEAD_RATE;
    this.lookAhead = shouldSnap
      ? maxLookAhead
      : clamp(this.lookAhead + Math.round(lookAheadDelta), -maxLookAhead, maxLookAhead);
    this.anchorX = anchorX;

    const centerX = anchorX + this.lookAhead;
    this.focusOffsetX +=
      ((((findFixedCenterX(state) ?? centerX) - centerX - this.focusOffsetX) * easedMs) / EASE_MS) | 0;
    const { roomStartColumn, columnCount } = state.map;
    const minX = (isInRoom(state) ? roomStartColumn * TILE : 0) - this.overscroll;
    const maxX = (isInRoom(state) ? columnCount : roomStartColumn) * TILE;
    this.left = clamp(centerX + this.focusOffsetX - (this.width >> 1), minX, maxX - this.width);

    // Vertical position follows the last floor, so that an ordinary jump does not move the view.
    if (shouldSnap || state.player.isGrounded || y > this.floorY) this.floorY = y;
    const targetTop = Math.min(this.floorY - MIN_SPACE_ABOVE_FLOOR, y - MIN_SPACE_ABOVE_PLAYER, this.maxTop);
    this.top += (((targetTop - this.top) * easedMs) / EASE_MS) | 0;
  }
}
