import { describe, expect, it } from 'vitest';
import { TICKS_PER_SECOND } from '../../../../../src/core/simulation/rules';
import { GameEventType } from '../../../../../src/games/platformer/rules/events';
import { getPlayerPose } from '../../../../../src/games/platformer/rules/poses';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { TILE } from '../../../../../src/games/platformer/levels/units';
import { Attack, FLOOR_ROW, FLOOR_Y, Jump, Left, Right, createMapFixture } from '../fixture';

const FLAT_MAP = `
  @
####################`;
const GROUND_ACCELERATION_TICKS = 7;
const AIR_ACCELERATION_TICKS = 10;
const FULL_JUMP_AIRBORNE_TICKS = 49;
const FULL_HOLD_TICKS = 60;

/** Returns the height and duration of a jump with Jump held for `heldTicks`. */
function measureJump(heldTicks) {
  const fixture = createMapFixture(FLAT_MAP);
  let top = FLOOR_Y;
  let ticks = 0;
  do {
    fixture.hold(ticks++ < heldTicks ? Jump : 0);
    top = Math.min(top, fixture.player.y);
  } while (!fixture.player.isGrounded);
  return { tiles: (FLOOR_Y - top) / TILE, ticks };
}

describe('running', () => {
  it('reaches 6.3 tiles a second in 7 ticks, and stops within a third of a tile', () => {
    const fixture = createMapFixture(FLAT_MAP);
    expect(fixture.holdUntil(Right, () => fixture.player.speedX === tuning.runSpeed)).toBe(
      GROUND_ACCELERATION_TICKS,
    );
    fixture.hold(Right, 10);
    const { x, speedX } = fixture.player;
    expect(speedX).toBe(tuning.runSpeed);
    expect((speedX * TICKS_PER_SECOND) / TILE).toBe(6.3);
    expect(fixture.holdUntil(0, () => fixture.player.speedX === 0)).toBe(GROUND_ACCELERATION_TICKS);
    expect(fixture.player.x - x).toBeLessThan(Math.floor(TILE / 3));
  });

  it('accelerates more slowly in the air', () => {
    const fixture = createMapFixture(FLAT_MAP);
    expect(fixture.holdUntil(Jump | Right, () => fixture.player.speedX === tuning.runSpeed)).toBe(
      AIR_ACCELERATION_TICKS,
    );
  });
});

describe('jumping', () => {
  it('rises from 1.2 tiles for a tap to 3.3 for a hold, and further for each tick held', () => {
    const heights = [1, 4, 8, 12, 16, FULL_HOLD_TICKS].map((ticks) => measureJump(ticks).tiles);
    expect(heights[0]).toBeCloseTo(1.2, 1);
    expect(heights.at(-1)).toBeCloseTo(3.3, 1);
    heights.slice(1).forEach((height, index) => expect(height).toBeGreaterThan(heights[index]));
    expect(measureJump(FULL_HOLD_TICKS).ticks).toBe(FULL_JUMP_AIRBORNE_TICKS);
  });

  it('does not jump again while Jump stays held', () => {
    const fixture = createMapFixture(FLAT_MAP);
    fixture.hold(Jump, 200);
    expect(fixture.countEvents(GameEventType.Jump)).toBe(1);
  });

  it.each([
    [0, 1],
    [tuning.coyoteTicks - 1, 1],
    [tuning.coyoteTicks, 0],
  ])('has coyote time: after %i more ticks off a ledge, %i jumps', (delayTicks, expectedJumpCount) => {
    const fixture = createMapFixture(`
 @
###

`);
    fixture.holdUntil(Right, () => !fixture.player.isGrounded);
    fixture.hold(Right, delayTicks);
    fixture.hold(Right | Jump);
    expect(fixture.countEvents(GameEventType.Jump)).toBe(expectedJumpCount);
  });

  it('allows no second jump in the air', () => {
    const fixture = createMapFixture(FLAT_MAP);
    for (const buttons of [Jump, 0, Jump]) fixture.hold(buttons);
    expect(fixture.countEvents(GameEventType.Jump)).toBe(1);
  });

  it.each([
    [1, 2],
    [tuning.jumpBufferTicks, 2],
    [tuning.jumpBufferTicks + 1, 1],
  ])(
    'buffers Jump: a press %i ticks before it can jump results in %i jumps in total',
    (leadTicks, expectedJumpCount) => {
      const fixture = createMapFixture(FLAT_MAP);
      fixture.hold(Jump);
      fixture.hold(0, measureJump(1).ticks - 1 - leadTicks);
      fixture.hold(Jump, 30);
      expect(fixture.countEvents(GameEventType.Jump)).toBe(expectedJumpCount);
    },
  );

  it.each([
    [2.98, true],
    [2.99, false],
    [4.02, true],
    [4.01, false],
  ])('corrects a ceiling overlap of up to 0.28 tiles: from x = %f, %s', (x, isCornerCorrected) => {
    const fixture = createMapFixture(`
   X

 @
######`);
    fixture.movePlayerTo(x, FLOOR_ROW);
    fixture.hold(0);
    fixture.hold(Jump, 20);
    expect(fixture.countEvents(GameEventType.CeilingBump)).toBe(isCornerCorrected ? 0 : 1);
    expect(fixture.player.y < 11 * TILE).toBe(isCornerCorrected);
  });

  it.each([
    [11.28, true],
    [11.3, false],
  ])('moves feet at y = %f onto a ledge at y = 11: %s', (y, isLedgeCorrected) => {
    const fixture = createMapFixture(`
   ###
 @ ###
######`);
    fixture.movePlayerTo(2.7, y);
    fixture.hold(Right, 10);
    expect(fixture.player.y === 11 * TILE).toBe(isLedgeCorrected);
  });

  it('clears the widest gap of the levels, four tiles, with a tile to spare', () => {
    const fixture = createMapFixture(`
@
####    ####`);
    fixture.holdUntil(Right, () => fixture.player.x > 3 * TILE);
    fixture.holdUntil(Right | Jump, () => fixture.player.isGrounded);
    expect(fixture.player.y).toBe(FLOOR_Y);
  });
});

it('has a pose for each action of the player', () => {
  const fixture = createMapFixture(`
^  @
##########`);
  const poses = [];
  for (const [buttons, ticks] of [
    [0, 1],
    [Right, 2],
    [Jump, 5],
    [Jump, 30],
    [0, 30],
    [Attack, 1],
  ]) {
    fixture.hold(buttons, ticks);
    poses.push(getPlayerPose(fixture.player));
  }
  fixture.holdUntil(Left, () => fixture.player.heartCount < tuning.maxHearts);
  expect([...poses, getPlayerPose(fixture.player)]).toEqual([
    'idle',
    'run',
    'jump',
    'fall',
    'idle',
    'shoot',
    'hurt',
  ]);
});
