import { expect, it } from 'vitest';
import { createHistory, pushHistory, redo, undo } from '../../../../src/levels/editing/history';
import { createTileMap } from '../../../support/tile-map-level';

const MAX_UNDO_STEPS = 500;
const createTitledLevel = (title) => createTileMap(['#.'], { title: String(title) });

it(`keeps the last ${MAX_UNDO_STEPS} steps`, () => {
  const excessStepCount = 20;
  let history = createHistory(createTitledLevel(0));
  for (let count = 1; count <= MAX_UNDO_STEPS + excessStepCount; count++)
    history = pushHistory(history, createTitledLevel(count));
  expect(history.past).toHaveLength(MAX_UNDO_STEPS);
  expect(history.past[0].title).toBe(String(excessStepCount));
});

it('merges consecutive edits with the same key, and ignores an edit that changes nothing', () => {
  const initialLevel = createTitledLevel('');
  const typed = ['a', 'ab', 'abc'].reduce(
    (history, title) => pushHistory(history, createTitledLevel(title), 'typing'),
    createHistory(initialLevel),
  );
  expect(typed.past).toEqual([initialLevel]);
  expect(pushHistory(typed, createTitledLevel('abc'))).toBe(typed);
  expect(pushHistory(redo(undo(typed)), createTitledLevel('abcd'), 'typing').past).toEqual([
    initialLevel,
    typed.present,
  ]);
});

it('drops the redo steps at a new edit', () => {
  const undone = undo(pushHistory(createHistory(createTitledLevel(0)), createTitledLevel(1)));
  expect(undone.future).toEqual([createTitledLevel(1)]);
  expect(pushHistory(undone, createTitledLevel(2)).future).toEqual([]);
});
