import { clamp } from '../../../core/math/scalar';
import type { Sprites } from './sprites';
import { ANGLE_STEPS_PER_TURN, type WrappingRenderer } from './wrapping-renderer';
import type { Body, Rock, State } from '../rules/state';
import { FIELD, ROCK_SIZES } from '../rules/tuning';

const WARNING = { leadTicks: 100, maxShipDistance: 1900, edgeMargin: 170 };

/** The position, direction (in quarter turns) and time at which a rock re-enters the field after wrapping. */
interface WrapEntry {
  x: number;
  y: number;
  quarterTurns: number;
  remainingTicks: number;
}

function getTicksToEdge(position: number, speed: number, fieldSize: number): number {
  return speed === 0 ? fieldSize : ((speed > 0 ? fieldSize - position : -position) / speed) | 0;
}

/** Returns true if `rock` is about to re-enter the field near `ship`. Only then is `out` valid. */
export function findWrapEntry(rock: Rock, ship: Body, out: WrapEntry): boolean {
  const { width, height } = FIELD;
  const ticksToEdgeX = getTicksToEdge(rock.x, rock.vx, width);
  const ticksToEdgeY = getTicksToEdge(rock.y, rock.vy, height);
  const ticks = Math.min(ticksToEdgeX, ticksToEdgeY);
  // Subtract the time by which the rock's edge precedes its center.
  const speed = Math.max(1, Math.abs(ticksToEdgeX < ticksToEdgeY ? rock.vx : rock.vy));
  out.remainingTicks = Math.max(0, ticks - ((ROCK_SIZES[rock.size].radius / speed) | 0));
  if (out.remainingTicks > WARNING.leadTicks) return false;
  // Near a corner, the rock wraps on both axes in quick succession.
  const doesWrapX = ticksToEdgeX <= ticks + WARNING.leadTicks / 4;
  const doesWrapY = ticksToEdgeY <= ticks + WARNING.leadTicks / 4;
  out.x = doesWrapX ? (rock.vx > 0 ? 0 : width) : rock.x + rock.vx * ticks;
  out.y = doesWrapY ? (rock.vy > 0 ? 0 : height) : rock.y + rock.vy * ticks;
  out.quarterTurns = doesWrapX ? (rock.vx > 0 ? 0 : 2) : rock.vy > 0 ? 1 : 3;
  return (
    Math.abs(out.x - ship.x) < WARNING.maxShipDistance && Math.abs(out.y - ship.y) < WARNING.maxShipDistance
  );
}

const scratchEntry: WrapEntry = { x: 0, y: 0, quarterTurns: 0, remainingTicks: 0 };

/** Draws an arrow at each entry position. Its scale increases as `remainingTicks` decreases. */
export function drawWrapWarnings(
  renderer: WrappingRenderer,
  sprites: Sprites,
  { rocks, ship }: Readonly<State>,
): void {
  const { edgeMargin, leadTicks } = WARNING;
  if (ship.phase === 'wrecked') return;
  for (let index = 0; index < rocks.count; index++) {
    if (!findWrapEntry(rocks.items[index], ship, scratchEntry)) continue;
    const sprite =
      sprites.warnings[
        renderer.toScreenAngle((scratchEntry.quarterTurns * ANGLE_STEPS_PER_TURN) / 4) /
          (ANGLE_STEPS_PER_TURN / 4)
      ];
    const x = clamp(scratchEntry.x, edgeMargin, FIELD.width - edgeMargin);
    const y = clamp(scratchEntry.y, edgeMargin, FIELD.height - edgeMargin);
    renderer.drawScaled(sprite, x, y, 1 - scratchEntry.remainingTicks / (leadTicks * 2));
  }
}
