// Runs the bot on every playable community level, with unlimited lives and only the assists
// that a player gets:
//
//   npx vite-node scripts/playtest-community-sets.ts [sampleInterval] [skill] [seed]
//
// A `sampleInterval` of 10 plays every tenth level. The exit status is 1 if any level was not cleared.
import { BEST_SKILL, computeMedian, playLevel } from '../src/games/bricks/rules/playtest';
import { isPlayable } from '../src/games/bricks/levels/level';
import { loadCommunitySets } from '../tests/support/community-sets';

const [sampleInterval = 1, skill = BEST_SKILL, seed = 1] = process.argv.slice(2).map(Number);
const runs = loadCommunitySets()
  .flatMap((set) => set.levels.map((level, index) => ({ level, name: `${set.name}#${index + 1}` })))
  .filter(({ level }) => isPlayable(level))
  .filter((_, index) => index % sampleInterval === 0)
  .map(({ level, name }) => ({
    name,
    ...playLevel(level, { seed, skill, maxSeconds: 20 * 60, unlimitedLives: true }),
  }))
  .sort((a, b) => b.seconds - a.seconds);

const formatMatchCount = (predicate) => {
  const count = runs.filter(predicate).length;
  return `${count} (${((100 * count) / runs.length).toFixed(1)}%)`;
};
const formatRun = ({ name, seconds }) => `${name} ${Math.round(seconds)} s`;
const unfinishedRuns = runs.filter((run) => !run.cleared);

console.log(`Levels: ${runs.length}`);
console.log(`Finished within 20 minutes: ${formatMatchCount((run) => run.cleared)}`);
console.log(`Finished with no help: ${formatMatchCount((run) => run.cleared && !run.helped)}`);
console.log(`Median: ${computeMedian(runs.map((run) => run.seconds)).toFixed(0)} s`);
console.log(`Nine in ten within: ${runs[Math.floor(runs.length / 10)].seconds.toFixed(0)} s`);
console.log(`Slowest: ${runs.slice(0, 8).map(formatRun).join(', ')}`);
if (unfinishedRuns.length) console.log(`Not finished: ${unfinishedRuns.map(({ name }) => name).join(', ')}`);
process.exitCode = unfinishedRuns.length ? 1 : 0;
