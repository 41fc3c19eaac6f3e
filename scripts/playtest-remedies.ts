// Measures the playtest's remedies on the slowest community levels:
//
//   npx vite-node scripts/playtest-remedies.ts [levelCount] [sampleInterval]
//
// A `sampleInterval` of 10 ranks every tenth level. The figures come from other seeds than those that rank the levels
// and select the remedies, so that neither selection biases them.
import { isPlayable } from '../src/games/bricks/levels/level';
import { addCapsules, softenBricks } from '../src/games/bricks/levels/remedies';
import { computeMedian, playtestLevel } from '../src/games/bricks/rules/playtest';
import { isImprovement } from '../src/levels/playtest-report';
import { loadCommunitySets } from '../tests/support/community-sets';

const RANKING_RUN_COUNT = 3;
const MEASUREMENT_SEED = 1000;

const [levelCount = 40, sampleInterval = 1] = process.argv.slice(2).map(Number);
const slowestLevels = loadCommunitySets()
  .flatMap((set) => set.levels.filter(isPlayable))
  .filter((_, index) => index % sampleInterval === 0)
  .map((level) => ({ level, seconds: playtestLevel(level, 1, RANKING_RUN_COUNT).medianSeconds }))
  .sort((a, b) => b.seconds - a.seconds)
  .slice(0, levelCount)
  .map(({ level }) => ({
    level,
    shown: playtestLevel(level),
    before: playtestLevel(level, MEASUREMENT_SEED),
  }));

for (const applyRemedy of [addCapsules, softenBricks]) {
  const results = slowestLevels.flatMap(({ level, shown, before }) => {
    const remedied = applyRemedy(level, shown.heatMap);
    return isImprovement(shown, playtestLevel(remedied))
      ? { before, after: playtestLevel(remedied, MEASUREMENT_SEED) }
      : [];
  });
  const formatChange = (getValue) =>
    ['before', 'after']
      .map((phase) => Math.round(computeMedian(results.map((result) => getValue(result[phase])))))
      .join(' to ');
  const timeRatios = results.map(({ before, after }) => after.medianSeconds / before.medianSeconds);
  const cells = [
    applyRemedy.name,
    `offered for ${results.length} of ${slowestLevels.length}`,
    `shorter in ${timeRatios.filter((ratio) => ratio < 1).length}`,
    `${formatChange((summary) => summary.medianSeconds)} s`,
    `${Math.round(100 - 100 * computeMedian(timeRatios))}% saved`,
    `${formatChange((summary) => summary.clearRate * 100)}% cleared`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
