// Changes to the unit direction of a moving body.
import { cosTurns, sinTurns } from '../../../../core/math/trig';
import { BALL } from '../tuning';

const MIN_DIRECTION_Y = sinTurns(BALL.minAngleTurns);
const MAX_DIRECTION_X = cosTurns(BALL.minAngleTurns);

export interface MovingBody {
  x: number;
  y: number;
  dirX: number;
  dirY: number;
}

/** The unit normal at a point of contact. */
interface Surface {
  normalX: number;
  normalY: number;
}

/** Reflects the direction of `ball` off `surface`, such as the last hit of a `Sweep`. */
export function reflectDirection(ball: MovingBody, surface: Surface): void {
  const twiceDotProduct = 2 * (ball.dirX * surface.normalX + ball.dirY * surface.normalY);
  ball.dirX -= twiceDotProduct * surface.normalX;
  ball.dirY -= twiceDotProduct * surface.normalY;
  clampDirectionAngle(ball);
  // Clamping the angle of a glancing bounce can point the ball back into the corner.
  if (ball.dirX * surface.normalX + ball.dirY * surface.normalY < 0) ball.dirY = -ball.dirY;
}

const circleSurface: Surface = { normalX: NaN, normalY: NaN };

/** Reflects `ball` off a circle at `center`. Returns false if the ball is already moving away from it. */
export function tryDeflectBall(ball: MovingBody, center: { x: number; y: number }): boolean {
  const dx = ball.x - center.x;
  const dy = ball.y - center.y;
  if (dx * ball.dirX + dy * ball.dirY >= 0) return false;
  const distance = Math.sqrt(dx * dx + dy * dy);
  circleSurface.normalX = dx / distance;
  circleSurface.normalY = dy / distance;
  reflectDirection(ball, circleSurface);
  return true;
}

/** Normalizes the direction, and keeps it at least `BALL.minAngleTurns` from horizontal. */
export function clampDirectionAngle(ball: MovingBody): void {
  const length = Math.sqrt(ball.dirX * ball.dirX + ball.dirY * ball.dirY);
  if (Math.abs(ball.dirY) > MIN_DIRECTION_Y * length && length > 0) {
    ball.dirX /= length;
    ball.dirY /= length;
  } else {
    ball.dirX = ball.dirX < 0 ? -MAX_DIRECTION_X : MAX_DIRECTION_X;
    ball.dirY = ball.dirY < 0 ? -MIN_DIRECTION_Y : MIN_DIRECTION_Y;
  }
}

export function rotateDirection(ball: MovingBody, turns: number): void {
  const { dirX, dirY } = ball;
  const sin = sinTurns(turns);
  const cos = cosTurns(turns);
  ball.dirX = dirX * cos - dirY * sin;
  ball.dirY = dirX * sin + dirY * cos;
}
