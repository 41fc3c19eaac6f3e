// Measures campaign levels with the bots, writes their pars and the results in docs/development/campaign-levels.md,
// and exits with status 1 if a level is invalid or misses a target.
// Run `npm run campaign -- [options] [world or level id]...`
//   --changed         measures only the levels whose fingerprint has changed, and reuses the other results
//   --first-seed <n>  measures with seeds from n instead of the holdout seeds, and writes no file
//   --jobs <n>        measures in n processes (default: 1)
import { execFile } from 'node:child_process';
import { parseArgs, promisify } from 'node:util';
import { findFailures } from './find-failures';
import { computeFingerprint, HOLDOUT_FIRST_SEED, measureLevel } from './measure-level';
import { formatReport, formatWorldResults } from './report';
import { readResults, writeReport, writeResults } from './result-files';
import { CAMPAIGN_LEVELS, selectLevels } from './select-levels';
import { assertValidLevel } from './validate-level';

const WORLD_IDS = [...new Set(CAMPAIGN_LEVELS.map(({ worldId }) => worldId))];

function parsePositiveInteger(optionName, text) {
  const value = Number(text);
  if (!Number.isSafeInteger(value) || value < 1)
    throw new RangeError(`--${optionName} must be a positive integer, but is "${text}"`);
  return value;
}

const measureLevels = (entries, firstSeed) =>
  entries.map(({ id, level }) => ({ id, ...measureLevel(level, firstSeed) }));

/** Returns the results of `entries` from `jobCount` child processes, each of which runs this script. */
async function measureInParallel(entries, firstSeed, jobCount) {
  const outputs = Array.from({ length: Math.min(jobCount, entries.length) }, (_, jobIndex) => {
    const ids = entries.filter((_, index) => index % jobCount === jobIndex).map(({ id }) => id);
    const scriptArguments = ['--worker', `--first-seed=${firstSeed}`, ...ids];
    return promisify(execFile)(process.execPath, [process.argv[1], ...scriptArguments]);
  });
  return (await Promise.all(outputs)).flatMap(({ stdout }) => JSON.parse(stdout));
}

/** Measures the levels that `shouldMeasure` selects, and any without a result. Returns the results by world id. */
async function updateResults(shouldMeasure, firstSeed, jobCount) {
  const resultsById = new Map(WORLD_IDS.flatMap(readResults).map((result) => [result.id, result]));
  const entries = CAMPAIGN_LEVELS.filter(
    (entry) => !resultsById.has(entry.id) || shouldMeasure(entry, resultsById.get(entry.id)),
  );
  const results =
    jobCount > 1 ? await measureInParallel(entries, firstSeed, jobCount) : measureLevels(entries, firstSeed);
  for (const result of results) resultsById.set(result.id, result);
  return Object.fromEntries(
    WORLD_IDS.map((worldId) => [worldId, selectLevels([worldId]).map(({ id }) => resultsById.get(id))]),
  );
}

const { values: options, positionals: ids } = parseArgs({
  options: {
    changed: { type: 'boolean' },
    'first-seed': { type: 'string', default: String(HOLDOUT_FIRST_SEED) },
    jobs: { type: 'string', default: '1' },
    worker: { type: 'boolean' },
  },
  allowPositionals: true,
});
const selection = selectLevels(ids);
const firstSeed = parsePositiveInteger('first-seed', options['first-seed']);
const jobCount = parsePositiveInteger('jobs', options.jobs);
CAMPAIGN_LEVELS.forEach(assertValidLevel);

if (options.worker) {
  console.log(JSON.stringify(measureLevels(selection, firstSeed)));
} else {
  const resultsByWorldId = await updateResults(
    (entry, { fingerprint }) =>
      selection.includes(entry) && (!options.changed || fingerprint !== computeFingerprint(entry.level)),
    firstSeed,
    jobCount,
  );
  const findWorldFailures = (worldId) =>
    findFailures(
      worldId,
      resultsByWorldId[worldId],
      resultsByWorldId[WORLD_IDS[WORLD_IDS.indexOf(worldId) - 1]],
    );
  if (firstSeed === HOLDOUT_FIRST_SEED) {
    await writeResults(resultsByWorldId);
    await writeReport(formatReport(resultsByWorldId, WORLD_IDS.flatMap(findWorldFailures)));
  }
  const selectedWorldIds = [...new Set(selection.map(({ worldId }) => worldId))];
  for (const worldId of selectedWorldIds) console.log(formatWorldResults(worldId, resultsByWorldId[worldId]));
  const failures = selectedWorldIds.flatMap(findWorldFailures);
  for (const failure of failures) console.error(`FAIL ${failure}`);
  process.exitCode = failures.length ? 1 : 0;
}
