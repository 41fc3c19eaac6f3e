import { afterEach, expect, it, vi } from 'vitest';
import { CLEAR_TYPES } from '../../../../../src/games/falling-blocks/rules/clear-types';
import { rules } from '../../../../../src/games/falling-blocks/rules/rules';
import { playClear } from '../clear-setups';
import { createFixture } from '../fixture';

const CLEAR_TYPES_PATH = '../../../../../src/games/falling-blocks/rules/clear-types';

afterEach(() => vi.doUnmock(CLEAR_TYPES_PATH));

it('has at most one row per spin type and line count, so that row order is irrelevant', () => {
  expect(new Set(CLEAR_TYPES.map(({ spin, lineCount }) => `${spin},${lineCount}`)).size).toBe(
    CLEAR_TYPES.length,
  );
});

it('restores an existing save after a row adds a stat', async () => {
  const fixture = createFixture();
  playClear(fixture, 'quad');
  vi.resetModules();
  vi.doMock(CLEAR_TYPES_PATH, async (importOriginal) => {
    const original = await importOriginal();
    return { ...original, CLEAR_STAT_IDS: [...original.CLEAR_STAT_IDS, 'miniSpinTriples'] };
  });
  const extended = await import('../../../../../src/games/falling-blocks/rules/rules');
  expect(extended.rules.restore(rules.save(fixture.state)).value).toEqual({
    ...fixture.state,
    clearStats: { ...fixture.state.clearStats, miniSpinTriples: 0 },
  });
});
