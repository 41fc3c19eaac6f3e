import { describe, expect, it } from 'vitest';
import { game } from '../../../../../src/games/platformer/game';
import { BUILT_IN_LEVELS } from '../../../../../src/games/platformer/levels/built-in';
import { PLAYER_SIZE, TILE } from '../../../../../src/games/platformer/levels/units';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { Camera } from '../../../../../src/games/platformer/view/camera';
import { TILE_SIZE_POINTS } from '../../../../../src/games/platformer/view/layout';
import { Jump, Left, Right, createMapFixture, createState } from '../fixture';

describe('Camera', () => {
  const WIDTH = 11.5 * TILE;
  const FRAME_MS = 17;

  function createCameraRecorder() {
    const fixture = createMapFixture(`\n${' '.repeat(20)}@\n${'#'.repeat(80)}`);
    const camera = new Camera(WIDTH, WIDTH);
    const recordFrames = (buttons, ticks) =>
      Array.from({ length: ticks }, () => {
        fixture.hold(buttons);
        camera.followPlayer(fixture.state, fixture.player.x, fixture.player.y, FRAME_MS);
        return {
          left: camera.left,
          top: camera.top,
          distanceToRightEdge: camera.left + WIDTH - fixture.player.x,
        };
      });
    recordFrames(0, 1);
    return recordFrames;
  }

  it('shows over 60% of its width ahead of the player in either direction', () => {
    const recordFrames = createCameraRecorder();
    expect(recordFrames(Right, 120).at(-1).distanceToRightEdge / WIDTH).toBeGreaterThan(0.6);
    expect(recordFrames(Left, 120).at(-1).distanceToRightEdge / WIDTH).toBeLessThan(0.4);
  });

  it('moves at exactly the speed of a running player', () => {
    const frames = createCameraRecorder()(Right, 120).slice(30);
    expect(new Set(frames.slice(1).map(({ left }, index) => left - frames[index].left))).toEqual(
      new Set([tuning.runSpeed]),
    );
  });

  it.each([
    [568, 320],
    [640, 360],
    [844, 390],
  ])(
    'keeps the player right of the touch controls at each start and pipe exit, at %i×%i',
    (width, height) => {
      const size = game.getFieldSize({ width, height });
      const [viewWidth, viewHeight] = [size.width, size.height].map(
        (points) => (points * TILE) / TILE_SIZE_POINTS,
      );
      // The controls of either side may be on the left, depending on the left-handed setting.
      const controlsRight = Math.max(
        ...game.controls.getVirtualControls({}).map(({ offsetSide, diameter }) => offsetSide + diameter / 2),
      );
      BUILT_IN_LEVELS.forEach((_level, levelIndex) => {
        const state = createState({ levelIndex });
        for (const { x, y } of [state.map.start, ...state.map.pipeExits]) {
          const camera = new Camera(viewWidth, viewHeight);
          Object.assign(state.player, { x, y });
          camera.followPlayer(state, x, y, 0);
          const playerLeft = ((x - PLAYER_SIZE.halfWidth - camera.left) * width) / viewWidth;
          expect(playerLeft, `level ${levelIndex}, x ${x}`).toBeGreaterThan(controlsRight);
        }
      });
    },
  );

  it('does not move during a jump or movement within the dead zone', () => {
    const recordFrames = createCameraRecorder();
    const frames = [
      ...recordFrames(Left, 3),
      ...recordFrames(Right, 6),
      ...recordFrames(Left, 3),
      ...recordFrames(Jump, 60),
    ];
    expect(new Set(frames.map(({ left, top }) => `${left} ${top}`)).size).toBe(1);
  });
});
