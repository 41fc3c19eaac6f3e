import { describe, expect, it, vi } from 'vitest';
import { game as asteroids } from '../../../src/games/asteroids/game';
import { game as bricks } from '../../../src/games/bricks/game';
import { BUILT_IN_LEVELS } from '../../../src/games/bricks/levels/content/built-in-levels';
import { game as fallingBlocks } from '../../../src/games/falling-blocks/game';
import { game as jumper } from '../../../src/games/jumper/game';
import { game as platformer } from '../../../src/games/platformer/game';
import { GamepadButtonIndex } from '../../../src/platform/input/controls';
import { readGamepads } from '../../../src/platform/input/gamepad';
import { isGamepadConnected } from '../../../src/platform/input/gamepad-connection';
import { createIdleState } from './asteroids/fixture';
import { createInputFixture } from '../../support/input-fixture';
import { createFixture } from './falling-blocks/fixture';
import { createState } from './jumper/fixture';
import { createLevelFixture } from './platformer/fixture';

const BUTTONS = { ...GamepadButtonIndex, Up: 12, Down: 13, Left: 14, Right: 15 };
const AXES = { StickLeft: [-1, 0], StickRight: [1, 0], StickDown: [0, 1] };
const { x: SPAWN_COLUMN, y: SPAWN_ROW } = createFallingBlocksState().piece;
const CLOCKWISE_ROTATION = 1;
const COUNTERCLOCKWISE_ROTATION = 3;

function createFallingBlocksState() {
  return createFixture().setBoard([], 'T').state;
}

function createBricksState({ isServed }) {
  const levels = [{ ...BUILT_IN_LEVELS[0], allowsPull: true }];
  const state = bricks.rules.create(1, { levels, difficulty: 'normal' });
  if (isServed) state.balls.items[0].attachment = 'none';
  return state;
}

/** Returns `state` after four ticks with `control` of a standard gamepad held. */
function runWithControlHeld(game, state, control) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === BUTTONS[control] }));
  vi.stubGlobal('navigator', { getGamepads: () => [null, { buttons, axes: AXES[control] ?? [0, 0] }] });
  isGamepadConnected.value = true;
  const gamepadState = {};
  readGamepads(game.controls.gamepadBindings, gamepadState);
  const { inputBuffer, session } = createInputFixture(game, state, {}, { getTilt: () => NaN });
  inputBuffer.setHeldButtons('gamepad', gamepadState.buttons);
  Object.assign(inputBuffer, { x: gamepadState.x, y: gamepadState.y });
  session.run(4);
  return state;
}

describe.each([
  [
    'bricks before the serve',
    bricks,
    () => createBricksState({ isServed: false }),
    { 'South West': ({ balls, pullTicks }) => balls.items[0].attachment === 'none' && pullTicks === 0 },
  ],
  [
    'bricks after the serve',
    bricks,
    () => createBricksState({ isServed: true }),
    { East: ({ pullTicks }) => pullTicks > 0 },
  ],
  [
    'falling blocks',
    fallingBlocks,
    createFallingBlocksState,
    {
      'Left StickLeft': ({ piece }) => piece.x === SPAWN_COLUMN - 1,
      'Right StickRight': ({ piece }) => piece.x === SPAWN_COLUMN + 1,
      'Down StickDown': ({ piece }) => piece.y > SPAWN_ROW,
      'Up North': ({ pieceCount }) => pieceCount === 1,
      East: ({ piece }) => piece.rotation === CLOCKWISE_ROTATION,
      South: ({ piece }) => piece.rotation === COUNTERCLOCKWISE_ROTATION,
      'West LeftBumper RightBumper': ({ isHoldUsed }) => isHoldUsed,
    },
  ],
  [
    'the platformer',
    platformer,
    () => createLevelFixture().state,
    {
      'Left StickLeft': ({ player }) => player.speedX < 0,
      'Right StickRight': ({ player }) => player.speedX > 0,
      'South North': ({ player }) => player.speedY < 0,
      'West East RightTrigger': ({ bullets }) => bullets.count === 1,
    },
  ],
  [
    'asteroids',
    asteroids,
    () => createIdleState(),
    {
      Left: ({ ship }) => ship.heading < 0,
      'Right StickDown': ({ ship }) => ship.heading > 0,
      'South RightTrigger': ({ firedShotCount }) => firedShotCount === 1,
      'Up East West LeftTrigger': ({ ship }) => ship.isThrusting,
      North: ({ ship }) => ship.phase === 'jumping',
    },
  ],
  [
    'the jumper',
    jumper,
    () => createState('endless'),
    { 'South East RightTrigger': ({ jump }) => jump.takeoffTick === 0 },
  ],
])('a gamepad in %s', (_name, game, createState, predicatesByControl) => {
  it.each(Object.entries(predicatesByControl))('responds to %s', (controls, predicate) => {
    expect(runWithControlHeld(game, createState(), undefined)).not.toSatisfy(predicate);
    for (const control of controls.split(' '))
      expect(runWithControlHeld(game, createState(), control), control).toSatisfy(predicate);
  });
});
