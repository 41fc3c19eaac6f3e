import { expect, it } from 'vitest';
import { BRICK_TYPES } from '../../../../../src/games/bricks/levels/brick-types';
import { CAPSULE_TYPES } from '../../../../../src/games/bricks/levels/capsule-types';
import { rules } from '../../../../../src/games/bricks/rules/rules';
import { readGzippedJson } from '../../../../contract/golden-run';

const { save } = readGzippedJson(
  new URL('../../../../compatibility/fixtures/saves-1.json.gz', import.meta.url),
)['bricks-normal'];
const VERSION_1_BRICK_COUNT = 20;
const VERSION_1_CAPSULE_COUNT = 32;

function restoreEdited(editState) {
  const state = structuredClone(save.state);
  editState(state);
  return rules.restore({ ...save, state });
}

it('maps each version 1 index to a distinct brick', () => {
  const kinds = Array.from(
    { length: VERSION_1_BRICK_COUNT },
    (_, index) => restoreEdited((state) => (state.board.bricks[0] = index)).value.board.bricks[0],
  );
  expect(new Set(kinds.map((kind) => BRICK_TYPES[kind].id)).size).toBe(VERSION_1_BRICK_COUNT);
});

it('maps each version 1 index to the same capsule in cells, falling capsules and timers', () => {
  const ids = new Set();
  for (let index = 0; index < VERSION_1_CAPSULE_COUNT; index++) {
    const { board, capsules, effectTicks } = restoreEdited((state) => {
      state.board.capsules[0] = index;
      state.capsules = {
        count: 1,
        items: [{ x: 0, y: 0, previousX: 0, previousY: 0, kind: index, help: false }],
      };
      state.effectTicks.fill(0)[index] = 1;
    }).value;
    expect(capsules.items[0].kind).toBe(board.capsules[0]);
    expect(effectTicks.indexOf(1)).toBe(board.capsules[0]);
    ids.add(CAPSULE_TYPES[board.capsules[0]].id);
  }
  expect(ids.size).toBe(VERSION_1_CAPSULE_COUNT);
});

it('renames the phase and attachment values of version 1', () => {
  const { phase, balls } = restoreEdited((state) => {
    state.phase = 'missed';
    state.balls.items[0].hold = 'free';
  }).value;
  expect(phase).toBe('ballLost');
  expect(balls.items[0].attachment).toBe('none');
});

it.each([
  ['a brick index out of range', (state) => (state.board.bricks[0] = VERSION_1_BRICK_COUNT)],
  ['a capsule index out of range', (state) => (state.board.capsules[0] = VERSION_1_CAPSULE_COUNT)],
  ['a missing timer', (state) => state.effectTicks.pop()],
  ['a negative timer', (state) => (state.effectTicks[0] = -1)],
  ['no board', (state) => (state.board = null)],
])('rejects a version 1 save with %s', (_, editState) => {
  expect(restoreEdited(editState).error).toBe('corrupt');
});
