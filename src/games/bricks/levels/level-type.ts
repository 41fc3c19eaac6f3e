import type { LevelProblem, LevelType } from '../../../levels/level-type';
import { BRICK_TYPES } from './brick-types';
import { CAPSULE_TYPES } from './capsule-types';
import { BUILT_IN_SETS } from './content/built-in-sets';
import { getGrid, setGrid } from './grid-access';
import { createEmptyLevel, DEFAULT_GRID_SIZE, fitResizedLevel } from './grid-layout';
import { jsonCodec } from './json-codec';
import { lbreakoutFormat } from './lbreakout/format';
import { GRID_LIMITS, isPlayable, type BrickLevel } from './level';
import { findMechanismProblems, type MechanismProblemId } from './mechanism-problems';
import { computeReachability, isClearedAtStart } from './reachability';
import { remapSlidingRows, ROW_MOTIONS } from './sliding-row-edits';
import { toVersion1 } from './version-1';
import { slotBrickLevelType } from './slot-level-type';

export type BrickErrorId = 'nothing-to-break' | 'cleared-at-start';

const VERSION_1_CODE_FIELDS: (keyof BrickLevel)[] = [
  'title',
  'author',
  'rows',
  'columns',
  'offsetX',
  'offsetY',
  'gapX',
  'gapY',
  'brickWidth',
  'brickHeight',
  'drifters',
  'boss',
  'bricks',
  'capsules',
];

/** Returns the symbol that each one-way brick becomes when `transform` is applied to its direction. */
function createSymbolMap(transform: (x: number, y: number) => [number, number]): Record<string, string> {
  const entries = BRICK_TYPES.flatMap(({ symbol, passDirection }) => {
    const direction = passDirection && transform(...passDirection).join();
    const match = direction && BRICK_TYPES.find((brick) => brick.passDirection?.join() === direction);
    return match ? [[symbol, match.symbol]] : [];
  });
  return Object.fromEntries(entries);
}

const ONE_WAY_SYMBOL_MAPS = {
  leftRight: createSymbolMap((x, y) => [-x, y]),
  upDown: createSymbolMap((x, y) => [x, -y]),
  clockwise: createSymbolMap((x, y) => [-y, x]),
};

function validateLevel(
  level: BrickLevel,
): (LevelProblem & { id: BrickErrorId | MechanismProblemId | 'unreachable' | 'energy' })[] {
  if (!isPlayable(level)) return [{ id: 'nothing-to-break', severity: 'error' }];
  const reachability = computeReachability(level);
  const reachabilityProblems = (['unreachable', 'energy'] as const).flatMap((id) => {
    const cells = [...reachability.keys()].filter((cell) => reachability[cell] === id);
    return cells.length ? [{ id, cells }] : [];
  });
  const warnings = [...reachabilityProblems, ...findMechanismProblems(level)].map((problem) => ({
    ...problem,
    severity: 'warning' as const,
  }));
  return isClearedAtStart(level, reachability)
    ? [{ id: 'cleared-at-start', severity: 'error' }, ...warnings]
    : warnings;
}

export const brickLevelType: LevelType<BrickLevel> = {
  ...slotBrickLevelType,
  layers: [
    { id: 'bricks', symbols: BRICK_TYPES.map(({ symbol }) => symbol), symbolMaps: ONE_WAY_SYMBOL_MAPS },
    { id: 'capsules', parentId: 'bricks', symbols: CAPSULE_TYPES.map(({ symbol }) => symbol) },
  ],
  builtInSets: BUILT_IN_SETS,
  codeFormat: {
    prefix: 'BYL',
    fieldsByVersion: {
      1: VERSION_1_CODE_FIELDS,
      2: [...VERSION_1_CODE_FIELDS, 'theme', 'slidingRows', 'allowsPull'],
    },
    toVersion1,
  },
  jsonCodec,
  fileFormats: [lbreakoutFormat],
  newSetLevel: createEmptyLevel(DEFAULT_GRID_SIZE),
  inheritedFields: { layout: Object.keys(GRID_LIMITS), style: ['theme'] },
  maxGridSize: { columns: GRID_LIMITS.columns[1], rows: GRID_LIMITS.rows[1] },
  rowProperties: ROW_MOTIONS,
  getGrid,
  setGrid,
  remapIndexes: (level, { rows }, flipAxis) => remapSlidingRows(level, rows, flipAxis === 'leftRight'),
  fitLevel: fitResizedLevel,
  validate: validateLevel,
};
