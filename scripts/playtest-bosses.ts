// Prints the table of docs/development/balance.md: each boss in an empty field, with unlimited lives.
import { BOSS_IDS } from '../src/games/bricks/levels/boss-ids';
import { BLANK_LEVEL } from '../src/games/bricks/levels/level';
import {
  BEST_SKILL,
  HUMAN_SKILL,
  PLAYTEST_MAX_SECONDS,
  playLevel,
  summarizeRuns,
} from '../src/games/bricks/rules/playtest';

const RUN_COUNT = 100;

const formatPercent = (fraction: number): string => `${Math.round(fraction * 100)}%`;

console.log('| Boss | Fair: time | Lives lost | Given help | Best: time | No life lost |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const boss of BOSS_IDS) {
  const [fairRuns, bestRuns] = [HUMAN_SKILL, BEST_SKILL].map((skill) =>
    Array.from({ length: RUN_COUNT }, (_, index) =>
      playLevel(
        { ...BLANK_LEVEL, boss },
        { seed: index + 1, skill, maxSeconds: PLAYTEST_MAX_SECONDS, unlimitedLives: true },
      ),
    ),
  );
  const fair = summarizeRuns(fairRuns);
  const cells = [
    boss,
    `${Math.round(fair.medianSeconds)} s`,
    fair.ballsLost.toFixed(2),
    formatPercent(fair.assistRate),
    `${Math.round(summarizeRuns(bestRuns).medianSeconds)} s`,
    formatPercent(bestRuns.filter((run) => run.cleared && run.ballsLost === 0).length / RUN_COUNT),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
