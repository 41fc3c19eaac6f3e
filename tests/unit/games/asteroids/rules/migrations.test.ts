import { expect, it } from 'vitest';
import { rules } from '../../../../../src/games/asteroids/rules/rules';
import { addPickup, addRock, createIdleState, listActive } from '../fixture';

/** Restores a version 1 save with one rock and one pickup, whose sizes and kinds are table indices. */
function restoreVersion1({ rockSize = 0, rockKind = 0, pickupKind = 0, ...overrides }) {
  const state = createIdleState('arcade');
  state.rocks.count = 0;
  addRock(state, { size: rockSize, kind: rockKind });
  addPickup(state, pickupKind);
  return rules.restore({ version: 1, state: { ...state, ...overrides } });
}

it.each(['small', 'medium', 'large'].map((size, index) => ({ size, index })))(
  'migrates rock size $index to $size',
  ({ size, index }) => {
    expect(listActive(restoreVersion1({ rockSize: index }).value.rocks)).toMatchObject([{ size }]);
  },
);

it.each(['teal', 'cobalt', 'plum', 'rose'].map((kind, index) => ({ kind, index })))(
  'migrates rock kind $index to $kind',
  ({ kind, index }) => {
    expect(listActive(restoreVersion1({ rockKind: index }).value.rocks)).toMatchObject([{ kind }]);
  },
);

it.each(['spread', 'rapid', 'lance', 'nova', 'shield'].map((kind, index) => ({ kind, index })))(
  'migrates pickup kind $index to $kind',
  ({ kind, index }) => {
    expect(listActive(restoreVersion1({ pickupKind: index }).value.pickups)).toMatchObject([{ kind }]);
  },
);

it.each([{ rockSize: 3 }, { rockKind: 'teal' }, { pickupKind: -1 }, { rocks: null }])(
  'rejects a version 1 save with %j',
  (fields) => {
    expect(restoreVersion1(fields).error).toBe('corrupt');
  },
);
