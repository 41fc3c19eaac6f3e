import { beforeEach, expect, it, vi } from 'vitest';
import { parseLevelMap } from '../../../../../src/games/bricks/levels/content/level-map';
import { brickLevelType } from '../../../../../src/games/bricks/levels/level-type';
import { NavigationGrid } from '../../../../../src/games/bricks/levels/navigation-grid';
import { computeReachability } from '../../../../../src/games/bricks/levels/reachability';

const ENCLOSED_BRICK = parseLevelMap('Enclosed', {}, 'EEE ... EdE ... EEE ...');
const UNREACHABLE_WARNING = {
  id: 'unreachable',
  severity: 'warning',
  cells: [ENCLOSED_BRICK.bricks.indexOf('d')],
};

beforeEach(() => void vi.restoreAllMocks());

it('reports an error for a level whose bricks are all unreachable', () => {
  expect(brickLevelType.validate(ENCLOSED_BRICK)).toEqual([
    { id: 'cleared-at-start', severity: 'error' },
    UNREACHABLE_WARNING,
  ]);
});

it('reports only a warning for such a level with a boss', () => {
  expect(brickLevelType.validate({ ...ENCLOSED_BRICK, boss: 'kiln' })).toEqual([UNREACHABLE_WARNING]);
});

it('analyzes reachability once per validation', () => {
  const searchSpy = vi.spyOn(NavigationGrid.prototype, 'computeDistances');
  computeReachability(ENCLOSED_BRICK);
  const searchesPerAnalysis = searchSpy.mock.calls.length;
  searchSpy.mockClear();
  brickLevelType.validate(ENCLOSED_BRICK);
  expect(searchSpy).toHaveBeenCalledTimes(searchesPerAnalysis);
});
