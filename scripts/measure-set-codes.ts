// Prints the lengths of the set codes of the first levels of every community set:
//
//   npx vite-node scripts/measure-set-codes.ts [levelCount]
//
// Each code includes an origin id and an edition, as one that the app shares does.
import { brickLevelType } from '../src/games/bricks/levels/level-type';
import { encodeSetCode } from '../src/levels/formats/set-code';
import { loadCommunitySets } from '../tests/support/community-sets';

const ORIGIN = { originId: 'k3x9q7w2m5z', edition: 1_718_409_637 };

const [levelCount = 15] = process.argv.slice(2).map(Number);
const sets = loadCommunitySets().map((set) => ({
  ...set,
  ...ORIGIN,
  levels: set.levels.slice(0, levelCount),
}));

for (const [label, selectedSets] of [
  ['All sets', sets],
  [`Sets with ${levelCount} levels or more`, sets.filter(({ levels }) => levels.length === levelCount)],
]) {
  const codes = await Promise.all(selectedSets.map((set) => encodeSetCode(brickLevelType, set)));
  const lengths = codes.map((code) => code?.length ?? Infinity).sort((a, b) => a - b);
  const getPercentile = (fraction) => lengths[Math.ceil(lengths.length * fraction) - 1];
  console.log(
    `${label} (${lengths.length}): median ${getPercentile(0.5)}, nine in ten within ${getPercentile(0.9)}, longest ${lengths.at(-1)}`,
  );
}
