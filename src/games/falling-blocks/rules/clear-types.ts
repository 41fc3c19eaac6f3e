import { SpinType } from './rotation';

export const QUAD_LINE_COUNT = 4;

interface ClearTypeRow {
  /** Also the message id of its name. */
  id: string;
  /** `spin` and `lineCount` identify the row: each pair occurs at most once. */
  spin: number;
  lineCount: number;
  /** The points at level 1, without bonuses. */
  points: number;
  /** The key of `ClearStats` that counts it. Rows may share one. */
  statId: string;
  /** Extends a back-to-back streak. Any other clear of one or more lines ends the streak. */
  isDifficult: boolean;
}

// prettier-ignore
export const CLEAR_TYPES = [
  { id: 'single', spin: SpinType.None, lineCount: 1, points: 100, statId: 'singles', isDifficult: false },
  { id: 'double', spin: SpinType.None, lineCount: 2, points: 300, statId: 'doubles', isDifficult: false },
  { id: 'triple', spin: SpinType.None, lineCount: 3, points: 500, statId: 'triples', isDifficult: false },
  { id: 'quad', spin: SpinType.None, lineCount: 4, points: 800, statId: 'quads', isDifficult: true },
  { id: 'miniSpin', spin: SpinType.Mini, lineCount: 0, points: 100, statId: 'miniSpins', isDifficult: false },
  { id: 'miniSpinSingle', spin: SpinType.Mini, lineCount: 1, points: 200, statId: 'miniSpins', isDifficult: true },
  { id: 'miniSpinDouble', spin: SpinType.Mini, lineCount: 2, points: 400, statId: 'miniSpins', isDifficult: true },
  { id: 'spin', spin: SpinType.Full, lineCount: 0, points: 400, statId: 'spins', isDifficult: false },
  { id: 'spinSingle', spin: SpinType.Full, lineCount: 1, points: 800, statId: 'spins', isDifficult: true },
  { id: 'spinDouble', spin: SpinType.Full, lineCount: 2, points: 1200, statId: 'spins', isDifficult: true },
  { id: 'spinTriple', spin: SpinType.Full, lineCount: 3, points: 1600, statId: 'spins', isDifficult: true },
] as const satisfies readonly ClearTypeRow[];

export type ClearType = (typeof CLEAR_TYPES)[number];

const BONUS_STAT_IDS = ['backToBacks', 'perfectClears', 'bestCombo'] as const;

/** Counters for the end screen. Each key is also a stat id and a message id. */
export type ClearStats = Record<ClearType['statId'] | (typeof BONUS_STAT_IDS)[number], number>;

export const CLEAR_STAT_IDS = [...new Set(CLEAR_TYPES.map(({ statId }) => statId)), ...BONUS_STAT_IDS];

export function createClearStats(): ClearStats {
  return Object.fromEntries(CLEAR_STAT_IDS.map((statId) => [statId, 0])) as ClearStats;
}
