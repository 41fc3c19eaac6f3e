import fc from 'fast-check';
import { expect, it } from 'vitest';
import { moveIdsTo, shiftIds } from '../../../../../src/app/levels/library/level-order';

const IDS = [...'abcdef'];

it('moves a selection as one block, clamped to the list', () => {
  const move = (index) => moveIdsTo(IDS, new Set('ea'), index).join('');
  expect([-1, 2, 9].map(move)).toEqual(['aebcdf', 'bcaedf', 'bcdfae']);
});

it('shifts each id by one position, unless the end blocks it', () => {
  expect(shiftIds(IDS, new Set('abdf'), -1).join('')).toBe('abdcfe');
  expect(shiftIds(IDS, new Set('abdf'), 1).join('')).toBe('cabedf');
});

it('keeps every id, and the order among the moved ones and among the others', () => {
  const property = fc.property(fc.subarray(IDS), fc.integer({ min: -2, max: 8 }), (movedIds, index) => {
    const moved = new Set(movedIds);
    const partition = (ids) => [true, false].map((isMoved) => ids.filter((id) => moved.has(id) === isMoved));
    for (const order of [moveIdsTo(IDS, moved, index), shiftIds(IDS, moved, index % 2 ? 1 : -1)])
      expect(partition(order)).toEqual(partition(IDS));
  });
  fc.assert(property, { seed: 17 });
});
