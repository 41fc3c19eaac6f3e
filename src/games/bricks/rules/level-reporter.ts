// What `brickyard check` reports about a brick level.
import { formatNounCount, type LevelReporter } from '../../../levels/level-reporter';
import type { LbreakoutChangeId } from '../levels/lbreakout/export';
import { countBreakable, isPlayable, FIELD_WIDTH, BRICK_AREA_HEIGHT, type BrickLevel } from '../levels/level';
import { brickLevelType } from '../levels/level-type';
import { findMechanismProblems, type MechanismProblemId } from '../levels/mechanism-problems';
import { isClearedAtStart, computeReachability } from '../levels/reachability';
import { BEST_SKILL, playLevel, type PlaytestResult } from './playtest';

/** The seed is fixed so that reports are reproducible. */
const PLAYTEST_OPTIONS = { seed: 1, skill: BEST_SKILL, maxSeconds: 20 * 60, unlimitedLives: true };

type PlaytestSummary = Pick<PlaytestResult, 'cleared' | 'helped' | 'seconds'>;

const LBREAKOUT_WARNINGS: Record<LbreakoutChangeId, string> = {
  layout: "bricks take the size and spacing of LBreakout's 14 by 18 grid",
  cropped: 'cells that do not fit in 14 by 18 are left out',
  bricks:
    'portals, gates and one-way bricks are left out, keys and switches become bricks, and bumpers walls',
  capsules: 'multi-ball becomes extra ball, and other capsules that LBreakout lacks are left out',
  enemies: 'drifters and the boss are left out',
  motion: 'sliding rows and the pull are left out',
  theme: 'the theme is left out',
  text: 'line breaks and trailing spaces are taken out of the title and author',
};

const MECHANISM_WARNINGS: Record<MechanismProblemId, string> = {
  'unpaired-portal': 'a portal without a partner',
  'blocked-portal': 'a portal with no room for the ball',
  'gate-without-switch': 'a gate without a switch',
  'switch-without-gate': 'a switch without a gate',
  'immobile-row': 'a row with no room to slide',
};

export const levelReporter: LevelReporter<BrickLevel> = {
  levelType: brickLevelType,
  outsideFieldMessage: `the grid does not fit within ${FIELD_WIDTH} by ${BRICK_AREA_HEIGHT}`,
  exportWarnings: { lbreakout: LBREAKOUT_WARNINGS },
  createReport(level, shouldPlay) {
    const summary = shouldPlay ? runPlaytest(level) : undefined;
    return {
      fields: { breakable: countBreakable(level), ...summary },
      formatSummary: () => formatLevelReport(level, summary),
    };
  },
};

function runPlaytest(level: BrickLevel): PlaytestSummary {
  // The game skips unplayable levels, so they count as cleared.
  if (!isPlayable(level)) return { cleared: true, helped: false, seconds: 0 };
  const { cleared, helped, seconds } = playLevel(level, PLAYTEST_OPTIONS);
  return { cleared, helped, seconds: Math.round(seconds * 10) / 10 };
}

function formatLevelReport(level: BrickLevel, summary?: PlaytestSummary): string {
  if (!isPlayable(level)) return 'nothing to break, so it is skipped in play';
  const reachability = computeReachability(level);
  const energyOnlyCount = reachability.filter((cell) => cell === 'energy').length;
  const unreachableCount = reachability.filter((cell) => cell === 'unreachable').length;
  const details = [
    formatNounCount(countBreakable(level), 'breakable brick'),
    energyOnlyCount && `${energyOnlyCount} only with the energy ball`,
    unreachableCount && `${unreachableCount} unreachable`,
    isClearedAtStart(level) && 'so it ends at once',
    ...findMechanismProblems(level).map(({ id }) => MECHANISM_WARNINGS[id]),
    level.boss && 'a boss',
    summary && formatPlaytestSummary(summary),
  ];
  return details.filter(Boolean).join(', ');
}

function formatPlaytestSummary({ cleared, helped, seconds }: PlaytestSummary): string {
  return `${cleared ? 'cleared' : 'not cleared'} in ${Math.round(seconds)} s${helped ? ' with help' : ''}`;
}
