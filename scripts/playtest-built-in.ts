// Prints the table of levels in docs/guide/bricks.md: npx vite-node scripts/playtest-built-in.ts
import {
  BEST_SKILL,
  HUMAN_SKILL,
  playLevel,
  PLAYTEST_MAX_SECONDS,
  summarizeRuns,
} from '../src/games/bricks/rules/playtest';
import { BUILT_IN_LEVELS } from '../src/games/bricks/levels/content/built-in-levels';

const RUN_COUNT = 100;

const formatPercent = (fraction) => `${Math.round(fraction * 100)}%`;

for (const level of BUILT_IN_LEVELS) {
  const [human, best] = [HUMAN_SKILL, BEST_SKILL].map((skill) =>
    summarizeRuns(
      Array.from({ length: RUN_COUNT }, (_, seed) =>
        playLevel(level, { seed, skill, maxSeconds: PLAYTEST_MAX_SECONDS }),
      ),
    ),
  );
  const cells = [
    level.title,
    formatPercent(human.clearRate),
    `${Math.round(human.medianSeconds)} s`,
    human.ballsLost.toFixed(2),
    formatPercent(human.assistRate),
    `${Math.round(best.medianSeconds)} s`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
