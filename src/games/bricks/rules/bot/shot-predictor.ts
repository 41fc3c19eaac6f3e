import { TICKS_PER_SECOND } from '../../../../core/simulation/rules';
import { BrickKind, BRICK_TYPES, NONE } from '../../levels/brick-types';
import { CapsuleKind } from '../../levels/capsule-types';
import { getCellCenterX, getCellCenterY } from '../../levels/cell-geometry';
import { BALL_RADIUS, FIELD_WIDTH } from '../../levels/level';
import { findExitCell } from '../../levels/portals';
import { BLOCKS_BALL, BLOCKS_ENERGY_BALL } from '../../levels/reachability';
import { getTrackOffset } from '../../levels/sliding-rows';
import { getDamagedKind } from '../brick-forms';
import { createBall } from '../entities/balls';
import { BossContact, findBossContact } from '../entities/boss-parts';
import { Sweep, sweepBall, HitType } from '../physics/collision';
import { createCollisionWorld, type CollisionWorld } from '../physics/collision-world';
import { reflectDirection } from '../physics/direction';
import { aimBall, PADDLE_CONTACT_Y } from '../entities/paddle';
import { createRowOffsets, type State } from '../state';
import { BOSS } from '../tuning';
import { getBossHitValue, predictBossBounce } from './boss-tactics';

/** The value of each type of hit, relative to a hit on a plain brick. */
const HIT_VALUES = {
  metal: 0.2,
  sealedMetal: 1,
  explosive: 3,
  switch: 4,
  energyCapsule: 6,
  scattering: 0.05,
};
/** A hit at this distance along a shot has half its value, since later hits are less certain. */
const HALF_VALUE_DISTANCE = 900;
/** The typical time from the choice of a shot to the shot, and the distance between updates of sliding rows. */
const SHOT_DELAY_TICKS = 14;
const SLIDE_STEP_DISTANCE = 48;

/** Simulates shots on a copy of the bricks. */
export class ShotPredictor {
  private readonly bricks: number[] = [];
  private readonly rowOffsets = createRowOffsets();
  private readonly changedCells: number[] = [];
  private readonly sweep = new Sweep();
  private readonly ball = createBall();
  private sourceWorld?: CollisionWorld;
  private collisionWorld!: CollisionWorld;

  /** @param maxContactCount The number of contacts simulated per shot. */
  constructor(private readonly maxContactCount: number) {}

  /** Call before `evaluateShot` whenever the board may have changed. */
  copyBricks({ collisionWorld, level }: Readonly<State>): void {
    for (let cell = 0; cell < collisionWorld.bricks.length; cell++)
      this.bricks[cell] = collisionWorld.bricks[cell];
    if (this.sourceWorld === collisionWorld) return;
    this.sourceWorld = collisionWorld;
    this.bricks.length = collisionWorld.bricks.length;
    this.rowOffsets.fill(0);
    this.collisionWorld = createCollisionWorld(level, this.bricks, FIELD_WIDTH, BALL_RADIUS, this.rowOffsets);
  }

  /** Moves the sliding rows to where they will be once the ball has traveled `distance`. */
  private placeRows({ rowTracks, levelTicks, speed }: Readonly<State>, distance: number): void {
    const tick = levelTicks + SHOT_DELAY_TICKS + (distance * TICKS_PER_SECOND) / speed;
    for (const track of rowTracks) this.rowOffsets[track.row] = getTrackOffset(track, tick);
  }

  /** Returns the total value of the hits of a ball that leaves the paddle at `x` and `paddleOffset`. */
  evaluateShot(state: Readonly<State>, x: number, paddleOffset: number): number {
    const { ball, sweep, bricks, changedCells } = this;
    const { isEnergyBall } = state.modifiers;
    const hasSlidingRows = state.rowTracks.length > 0;
    const segmentLength =
      state.boss.health > 0
        ? BOSS.probeStepDistance
        : hasSlidingRows
          ? SLIDE_STEP_DISTANCE
          : HALF_VALUE_DISTANCE;
    ball.x = x;
    ball.y = sweep.stopLineY = PADDLE_CONTACT_Y;
    aimBall(ball, paddleOffset);
    let value = 0;
    let distance = 0;
    let changedCount = 0;
    for (let contactCount = 0; contactCount < this.maxContactCount; ) {
      if (hasSlidingRows) this.placeRows(state, distance | 0);
      sweep.remainingDistance = segmentLength;
      const hit = sweepBall(ball, this.collisionWorld, sweep);
      distance += segmentLength - sweep.remainingDistance;
      const distanceWeight = HALF_VALUE_DISTANCE / (HALF_VALUE_DISTANCE + distance);
      if (hit === HitType.StopLine) break;
      const bossContact = findBossContact(state, ball, BALL_RADIUS, distance | 0);
      if (bossContact !== BossContact.None && hit === HitType.None) {
        value += getBossHitValue(state, bossContact) * distanceWeight;
        if (!predictBossBounce(state, ball, bossContact)) break;
        contactCount++;
      }
      if (hit === HitType.None) continue;
      contactCount++;
      const exitCell =
        hit < 0 || this.collisionWorld.isUniform ? NONE : findExitCell(this.collisionWorld, bricks, hit);
      if (exitCell !== NONE) {
        ball.x = getCellCenterX(this.collisionWorld, exitCell);
        ball.y = getCellCenterY(this.collisionWorld, exitCell);
        continue;
      }
      const kind = hit === HitType.Wall ? BrickKind.wall : bricks[hit];
      const isDamaged = !(isEnergyBall ? BLOCKS_ENERGY_BALL : BLOCKS_BALL)[kind];
      if (isDamaged) {
        value += getHitValue(state, hit, kind) * distanceWeight;
        changedCells[changedCount++] = hit;
        bricks[hit] = isEnergyBall ? NONE : getDamagedKind(kind);
      } else if (BRICK_TYPES[kind].isScattering) {
        value += HIT_VALUES.scattering * distanceWeight;
        break;
      }
      if (!(isDamaged && isEnergyBall)) reflectDirection(ball, sweep);
    }
    for (let index = 0; index < changedCount; index++)
      bricks[changedCells[index]] = state.board.bricks[changedCells[index]];
    return value;
  }
}

function getHitValue({ board }: Readonly<State>, cell: number, kind: number): number {
  if (BLOCKS_BALL[kind]) return board.energyOnlyCount > 0 ? HIT_VALUES.sealedMetal : HIT_VALUES.metal;
  if (board.capsules[cell] === CapsuleKind.energy) return HIT_VALUES.energyCapsule;
  if (BRICK_TYPES[kind].opens) return HIT_VALUES.switch;
  return BRICK_TYPES[kind].isExplosive ? HIT_VALUES.explosive : 1;
}
