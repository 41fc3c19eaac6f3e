import { hashInt32 } from '../../../core/math/random';
import { TAU } from '../../../core/math/trig';
import { interpolate } from '../../shared/interpolation';
import type { Frame } from '../../types';
import { ANGLE_STEPS_PER_TURN, type WrappingRenderer } from './wrapping-renderer';
import type { Body, State } from '../rules/state';
import { HYPERSPACE, PICKUP, WAVE } from '../rules/tuning';
import { SHOT_DIRECTION_COUNT, type Sprites } from './sprites';
import { ROCK_SIZE_STYLES, WEAPON_STYLES } from './styles';

/** The duration of the fade-in or scale-in of a spawned entity. */
const SPAWN_ANIMATION_TICKS = 16;
/** A pickup blinks for `durationTicks` before it expires. The rate is below 3 Hz, for photosensitivity. */
const BLINK = { durationTicks: 180, intervalTicks: 12 };
const AIM_GUIDE = { dotCount: 3, startDistance: 480, spacing: 300 };
const FLAME_OFFSET = 80;

/** Angle steps per tick, by shape index. */
const SPIN_RATES = [4, -6, 8, -3];

export function drawRocks(
  renderer: WrappingRenderer,
  sprites: Sprites,
  { rocks }: Readonly<State>,
  frame: Readonly<Frame>,
): void {
  for (let index = 0; index < rocks.count; index++) {
    const rock = rocks.items[index];
    const sprite = sprites.rocks[rock.size][rock.kind][rock.shapeIndex];
    const spinRate = SPIN_RATES[rock.shapeIndex] * ROCK_SIZE_STYLES[rock.size].spinMultiplier;
    // The velocity is constant, so its hash gives each rock a stable initial angle.
    const initialAngle = hashInt32(rock.vx * ANGLE_STEPS_PER_TURN + rock.vy) % ANGLE_STEPS_PER_TURN;
    const latestAngle = initialAngle + (rock.ageTicks % ANGLE_STEPS_PER_TURN) * spinRate;
    const angle = interpolate(latestAngle - spinRate, latestAngle, frame);
    const isFadingIn = rock.size === WAVE.rockSize && rock.ageTicks < SPAWN_ANIMATION_TICKS;
    if (isFadingIn) renderer.setOpacity(rock.ageTicks / SPAWN_ANIMATION_TICKS);
    renderer.drawRotated(sprite, interpolateBodyX(rock, frame), interpolateBodyY(rock, frame), angle);
    if (isFadingIn) renderer.setOpacity(1);
  }
}

export function drawShots(
  renderer: WrappingRenderer,
  sprites: Sprites,
  { shots, saucerShots }: Readonly<State>,
  frame: Readonly<Frame>,
): void {
  for (let index = 0; index < shots.count; index++) {
    const shot = shots.items[index];
    const angle = renderer.toScreenAngle(
      (shot.heading * ANGLE_STEPS_PER_TURN + ANGLE_STEPS_PER_TURN / SHOT_DIRECTION_COUNT / 2) | 0,
    );
    const directionSprites = sprites.shots[WEAPON_STYLES[shot.weapon].shotSprite];
    const sprite = directionSprites[((angle * SHOT_DIRECTION_COUNT) / ANGLE_STEPS_PER_TURN) | 0];
    renderer.draw(sprite, interpolateBodyX(shot, frame), interpolateBodyY(shot, frame));
  }
  for (let index = 0; index < saucerShots.count; index++) {
    const shot = saucerShots.items[index];
    renderer.draw(sprites.saucerShot, interpolateBodyX(shot, frame), interpolateBodyY(shot, frame));
  }
}

export function drawSaucer(
  renderer: WrappingRenderer,
  sprites: Sprites,
  { saucer }: Readonly<State>,
  frame: Readonly<Frame>,
): void {
  if (!saucer.isActive) return;
  const frames = saucer.isSmall ? sprites.smallSaucer : sprites.largeSaucer;
  const sprite = frames[(saucer.ageTicks >> 3) % frames.length];
  renderer.drawScaled(
    sprite,
    interpolateBodyX(saucer, frame),
    interpolateBodyY(saucer, frame),
    getSpawnScale(saucer.ageTicks),
  );
}

export function drawPickups(
  renderer: WrappingRenderer,
  sprites: Sprites,
  { pickups }: Readonly<State>,
  frame: Readonly<Frame>,
): void {
  for (let index = 0; index < pickups.count; index++) {
    const pickup = pickups.items[index];
    const isDimmed = pickup.lifeTicks < BLINK.durationTicks && (pickup.lifeTicks / BLINK.intervalTicks) & 1;
    const scale = getSpawnScale(Math.min(pickup.lifeTicks, Math.abs(PICKUP.lifeTicks - pickup.lifeTicks)));
    if (isDimmed) renderer.setOpacity(0.4);
    renderer.drawScaled(
      sprites.pickups[pickup.kind],
      interpolateBodyX(pickup, frame),
      interpolateBodyY(pickup, frame),
      scale,
    );
    if (isDimmed) renderer.setOpacity(1);
  }
}

export function drawShip(
  renderer: WrappingRenderer,
  sprites: Sprites,
  state: Readonly<State>,
  frame: Readonly<Frame>,
): void {
  const { ship } = state;
  if (ship.phase === 'wrecked' && (ship.phaseTicks > 0 || state.lives === 0)) return;
  const x = interpolateBodyX(ship, frame);
  const y = interpolateBodyY(ship, frame);
  const angle = interpolate(
    (ship.heading - ship.headingDelta) * ANGLE_STEPS_PER_TURN,
    ship.heading * ANGLE_STEPS_PER_TURN,
    frame,
  );
  if (ship.phase !== 'flying') {
    // A translucent ship marks the respawn position, inside a ring that shrinks during a jump.
    renderer.setOpacity(0.35);
    renderer.drawRotated(sprites.ship, x, y, angle);
    const remainingFraction = Math.min(ship.phaseTicks, HYPERSPACE.durationTicks) / HYPERSPACE.durationTicks;
    renderer.drawScaled(sprites.shipExplosion.ring, x, y, 0.6 + remainingFraction);
    renderer.setOpacity(1);
    return;
  }
  const forwardX = Math.cos((angle / ANGLE_STEPS_PER_TURN) * TAU);
  const forwardY = Math.sin((angle / ANGLE_STEPS_PER_TURN) * TAU);
  for (let dotIndex = 0; dotIndex < AIM_GUIDE.dotCount; dotIndex++) {
    const distance = AIM_GUIDE.startDistance + dotIndex * AIM_GUIDE.spacing;
    renderer.draw(sprites.aimDot, (x + forwardX * distance) | 0, (y + forwardY * distance) | 0);
  }
  if (ship.isThrusting) {
    const flame = sprites.flames[((state.waveTicks + state.intermissionTicks) >> 1) % sprites.flames.length];
    renderer.drawRotated(flame, (x - forwardX * FLAME_OFFSET) | 0, (y - forwardY * FLAME_OFFSET) | 0, angle);
  }
  const isDimmed = (ship.invulnerabilityTicks / BLINK.intervalTicks) & 1;
  if (isDimmed) renderer.setOpacity(0.5);
  renderer.drawRotated(sprites.ship, x, y, angle);
  if (isDimmed) renderer.setOpacity(1);
  if (ship.shieldCount > 0) renderer.drawRotated(sprites.shields[ship.shieldCount - 1], x, y, angle);
}

// The previous position is derived from the velocity, so that it is continuous when the body wraps.
function interpolateBodyX({ x, vx }: Body, frame: Readonly<Frame>): number {
  return interpolate(x - vx, x, frame);
}

function interpolateBodyY({ y, vy }: Body, frame: Readonly<Frame>): number {
  return interpolate(y - vy, y, frame);
}

function getSpawnScale(ageTicks: number): number {
  return ageTicks < SPAWN_ANIMATION_TICKS ? (ageTicks + 1) / SPAWN_ANIMATION_TICKS : 1;
}
