import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LiveCheck } from '../../../../../src/app/levels/editor/live-check';
import { createTileMap, tileMapPlugin } from '../../../../support/tile-map-level';

const FLOATING_START = createTileMap(['.', '.'], { actors: ['@', '.'] });
const GROUNDED_START = { ...FLOATING_START, terrain: ['.', '#'] };
const getExpectedMarks = (level) => tileMapPlugin.checkLevel(level).marks;

function createLiveCheck() {
  const onChange = vi.fn();
  const liveCheck = new LiveCheck(tileMapPlugin, onChange);
  liveCheck.setLevel(FLOATING_START, 0);
  return { liveCheck, onChange };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('debounces the check of an edit, and keeps the previous marks until then', () => {
  expect(getExpectedMarks(GROUNDED_START)).not.toBe(getExpectedMarks(FLOATING_START));
  const { liveCheck, onChange } = createLiveCheck();
  liveCheck.setLevel({ ...FLOATING_START, title: 'Edited' }, 0);
  liveCheck.setLevel(GROUNDED_START, 0);
  expect(liveCheck.getMarks(GROUNDED_START)).toBe(getExpectedMarks(FLOATING_START));
  vi.runAllTimers();
  expect(liveCheck.getMarks(GROUNDED_START)).toBe(getExpectedMarks(GROUNDED_START));
  expect(onChange).toHaveBeenCalledOnce();
});

it('checks another document synchronously', () => {
  const { liveCheck } = createLiveCheck();
  liveCheck.setLevel(GROUNDED_START, 1);
  expect(liveCheck.checkedLevel).toBe(GROUNDED_START);
});

it('returns no marks for a level whose cell layout differs from the checked one', () => {
  expect(createLiveCheck().liveCheck.getMarks(createTileMap(['..', '..']))).toBe('');
});
