import { expect, it } from 'vitest';
import { findFreeArea } from '../../../../src/ui/components/free-area';

const createRect = (left, top, right, bottom) => ({ left, top, right, bottom });
const BOUNDS = createRect(0, 0, 300, 200);
const SIZE = { width: 100, height: 40 };

it('centers the area at the top when there is no obstacle', () => {
  expect(findFreeArea(SIZE, BOUNDS, [])).toEqual(createRect(100, 0, 200, 40));
});

it('moves the area sideways before moving it down', () => {
  expect(findFreeArea(SIZE, BOUNDS, [createRect(0, 0, 130, 50)])).toEqual(createRect(130, 0, 230, 40));
  expect(findFreeArea(SIZE, BOUNDS, [createRect(0, 0, 210, 50)])).toEqual(createRect(100, 50, 200, 90));
});

it('uses a gap of exactly its height, and no smaller one', () => {
  const createRows = (gap) => [createRect(0, 0, 300, 50), createRect(0, 50 + gap, 300, 200)];
  expect(findFreeArea(SIZE, BOUNDS, createRows(40))).toEqual(createRect(100, 50, 200, 90));
  expect(findFreeArea(SIZE, BOUNDS, createRows(39))).toBeUndefined();
});
