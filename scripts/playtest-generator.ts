// Prints a table of docs/development/generator.md: npx vite-node scripts/playtest-generator.ts [levelCount] [rated]
import {
  generateLevel,
  generateRatedLevel,
  MAX_DIFFICULTY,
} from '../src/games/bricks/levels/generator/generator';
import { computeMedian, playtestLevel } from '../src/games/bricks/rules/playtest';

const [levelCount = 100] = process.argv.slice(2).map(Number);
const generate = process.argv.includes('rated') ? generateRatedLevel : generateLevel;

for (let difficulty = 1; difficulty <= MAX_DIFFICULTY; difficulty++) {
  const summaries = Array.from({ length: levelCount }, (_, seed) =>
    playtestLevel(generate(seed, difficulty)),
  );
  const computeMean = (key) => summaries.reduce((sum, summary) => sum + summary[key], 0) / levelCount;
  const seconds = summaries.map(({ medianSeconds }) => Math.round(medianSeconds)).sort((a, b) => a - b);
  const ratingCounts = [1, 2, 3, 4, 5].map(
    (rating) => summaries.filter((summary) => summary.difficulty === rating).length,
  );
  const cells = [
    difficulty,
    computeMean('difficultyScore').toFixed(2),
    ratingCounts.join(' / '),
    `${Math.round(computeMedian(seconds))} s`,
    `${seconds[Math.floor(levelCount * 0.05)]} to ${seconds[Math.floor(levelCount * 0.95)]} s`,
    `${Math.round(computeMean('clearRate') * 100)}%`,
    computeMean('ballsLost').toFixed(1),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}
