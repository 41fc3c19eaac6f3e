import { GameEventBuffer } from '../../../../src/core/simulation/events';
import { Button, createInput } from '../../../../src/core/simulation/input';
import { createStatus } from '../../../../src/core/simulation/rules';
import { game } from '../../../../src/games/platformer/game';
import { BUILT_IN_LEVELS } from '../../../../src/games/platformer/levels/built-in';
import { joinSections, ROW_COUNT } from '../../../../src/games/platformer/levels/level';
import { resetBodyPosition } from '../../../../src/games/platformer/rules/state';
import { TILE } from '../../../../src/games/platformer/levels/units';

export const { Left, Right, Down, A: Jump, B: Attack } = Button;

export const { rules } = game;

/** The top of the bottom row, on which the player stands in most test maps. */
export const FLOOR_ROW = ROW_COUNT - 1;
export const FLOOR_Y = FLOOR_ROW * TILE;
/** A y in tiles that is below the map: a player moved there loses a life in the next tick. */
export const PIT_ROW = ROW_COUNT + 6;

/** Returns a new run, by default on the first built-in level. */
export function createState(options = {}) {
  return rules.create(0, { levels: BUILT_IN_LEVELS, levelIndex: 0, isAssistEnabled: false, ...options });
}

/** Returns helpers that step `state` with held buttons, and record its events. */
export function createStateFixture(state) {
  const input = createInput();
  const events = new GameEventBuffer();
  const fixture = {
    state,
    eventTypes: [],
    get player() {
      return state.player;
    },
    get enemies() {
      return state.enemies.items.slice(0, state.enemies.count).filter((enemy) => enemy.health > 0);
    },
    hold(buttons, ticks = 1) {
      for (let tick = 0; tick < ticks; tick++) {
        input.pressed = buttons & ~input.held;
        input.held = buttons;
        events.clear();
        rules.step(state, input, events);
        fixture.eventTypes.push(...events.types.slice(0, events.count));
      }
    },
    /** Holds `buttons` until `predicate` is true, and returns the number of ticks. */
    holdUntil(buttons, predicate, maxTicks = 2000) {
      for (let ticks = 1; ticks <= maxTicks; ticks++) {
        fixture.hold(buttons);
        if (predicate()) return ticks;
      }
      throw new Error(`Timed out after ${maxTicks} ticks waiting for ${predicate} (scene: ${state.scene})`);
    },
    getStatus() {
      const status = createStatus();
      rules.writeStatus(state, status);
      return status;
    },
    countEvents: (eventType) => fixture.eventTypes.filter((emittedType) => emittedType === eventType).length,
    /** Moves the player's feet to (x, y), in tiles from the top left. */
    movePlayerTo: (x, y) => resetBodyPosition(state.player, Math.round(x * TILE), Math.round(y * TILE)),
  };
  return fixture;
}

export function createLevelFixture(options = {}) {
  return createStateFixture(createState(options));
}

/** Returns a level of `mapText` followed by 40 columns of floor, with the goal in the 31st. */
export function createLevel(mapText, roomText = undefined) {
  const rows = joinSections([mapText, `\n${' '.repeat(30)}G\n${'#'.repeat(40)}`]);
  return { version: 1, title: 'Test', theme: 'yard', rows, roomRows: roomText && joinSections([roomText]) };
}

/** Returns a fixture for a run on the single level `createLevel(mapText)`, unless `options` override that. */
export function createMapFixture(mapText, options = {}) {
  return createLevelFixture({ levels: [createLevel(mapText)], ...options });
}
