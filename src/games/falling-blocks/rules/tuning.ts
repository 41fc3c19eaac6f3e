import { secondsToTicks, TICKS_PER_SECOND } from '../../../core/simulation/rules';

export const COLUMN_COUNT = 10;
/** Row 0 is the top. Rows above `RIM_ROW` are the buffer zone. */
export const ROW_COUNT = 40;
/** The top row of the 20-row playfield. */
export const RIM_ROW = 20;
/** Pieces spawn in the two rows above the playfield. */
export const SPAWN_ROW = RIM_ROW - 2;

export const tuning = {
  previewCount: 5,
  lockDelayTicks: secondsToTicks(0.5),
  maxLockResets: 15,
  softDropFactor: 20,
  /** Hard drops are ignored for this long after a lock by timeout, so that a late one does not drop the next piece. */
  dropGuardTicks: secondsToTicks(0.15),
  linesPerLevel: 10,
  maxLevel: 15,
  softDropPoints: 1,
  hardDropPoints: 2,
  comboPoints: 50,
  backToBackFactor: 1.5,
  /** Indexed by the number of lines cleared. */
  perfectClearPoints: [0, 800, 1200, 1800, 2000],
  backToBackPerfectQuadPoints: 3200,
  /** A timed mode emits a `Countdown` event in each of its last seconds. */
  countdownSeconds: 10,
  endingTicks: secondsToTicks(1.5),
} as const;

export const MODE_IDS = ['marathon', 'sprint', 'ultra', 'zen'] as const;
export type ModeId = (typeof MODE_IDS)[number];

interface ModeRules {
  goalLineCount: number;
  timeLimitTicks: number;
  /** The level increases every `linesPerLevel` lines. Otherwise it stays at 1. */
  hasLevelProgression?: boolean;
  /** A top-out empties the well instead of ending the game. */
  shouldResetOnTopOut?: boolean;
}

export const MODE_RULES: Readonly<Record<ModeId, ModeRules>> = {
  marathon: {
    goalLineCount: tuning.maxLevel * tuning.linesPerLevel,
    timeLimitTicks: Infinity,
    hasLevelProgression: true,
  },
  sprint: { goalLineCount: 40, timeLimitTicks: Infinity },
  ultra: { goalLineCount: Infinity, timeLimitTicks: secondsToTicks(120) },
  zen: { goalLineCount: Infinity, timeLimitTicks: Infinity, shouldResetOnTopOut: true },
};

/** Gravity accumulates in integer subrows, which avoids cumulative rounding error. */
export const SUBROWS_PER_ROW = 1000 * TICKS_PER_SECOND;

/** The time per row is (0.8 - 0.007n)^n seconds, where n = level - 1. */
const GRAVITY_BY_LEVEL = Array.from({ length: tuning.maxLevel }, (_, levelIndex) => {
  let secondsPerRow = 1;
  for (let iteration = 0; iteration < levelIndex; iteration++) secondsPerRow *= 0.8 - 0.007 * levelIndex;
  return Math.round(SUBROWS_PER_ROW / TICKS_PER_SECOND / secondsPerRow);
});

/** Returns the gravity at `level`, in subrows per tick. */
export function getGravity(level: number): number {
  return GRAVITY_BY_LEVEL[level - 1];
}
