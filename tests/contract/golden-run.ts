import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Session } from '../../src/core/simulation/session';
import type { Mode } from '../../src/games/types';
import { createReplayInputSource, startSession } from '../support/recording';

export function getRecordingUrl(gameId, runId) {
  return new URL(`recordings/${gameId}-${runId}.json.gz`, import.meta.url);
}

/** Returns a run for each mode, with the mode's id, and one in the default mode for each of the case's `extraRunIds`. */
export async function listGoldenRuns(gameId, { modes }): Promise<{ runId: string; mode: Mode }[]> {
  const { extraRunIds = [] } = await import(`./cases/${gameId}.ts`);
  const defaultMode = modes.find(({ isDefault }) => isDefault) ?? modes[0];
  return [
    ...modes.map((mode) => ({ runId: mode.id, mode })),
    ...extraRunIds.map((runId) => ({ runId, mode: defaultMode })),
  ];
}

/** Returns the recorded `inputs` of a run, and a new `session` that replays them. */
export async function openRecording(gameId, game, mode: Mode, runId = mode.id) {
  const { migrateContent = (content) => content } = await import(`./cases/${gameId}.ts`);
  const { seed, levelIndex, inputs, content } = readGzippedJson(getRecordingUrl(gameId, runId));
  const inputSource = createReplayInputSource(inputs);
  const options = { mode: mode.id, seed, content: migrateContent(content), levelIndex, inputSource };
  return { inputs, session: startSession(game, options) };
}

export function readGzippedJson(url) {
  return JSON.parse(gunzipSync(readFileSync(url)).toString());
}

export function listPoolPositions(...pools) {
  return pools.flatMap(({ items, count }) => [count, ...items.slice(0, count).flatMap(({ x, y }) => [x, y])]);
}

/**
 * Runs `tickCount` ticks of `session`, and returns a hash of what a player can observe after each: the phase,
 * the time scale, the stats of `mode` and `listPositions(state)`. No name or state layout enters the hash.
 */
export function hashObservations(session: Session<object>, tickCount, mode: Mode, listPositions) {
  const hash = createHash('sha256');
  for (let tick = 0; tick < tickCount; tick++) {
    session.run(1);
    const { phase, timeScale, stats: numbers } = session.status;
    const stats = [mode.rankedStat, ...mode.hudStats, ...mode.resultStats].map(({ id }) => numbers[id]);
    hash.update(`${[phase, timeScale, ...stats, ...listPositions(session.state)]}\n`);
  }
  return hash.digest('hex').slice(0, 16);
}

/** By `<game>-<mode>`: a version 1 save of the golden run, and the tick at which it was made. */
export const RELEASED_SAVES = readGzippedJson(
  new URL('../compatibility/fixtures/saves-1.json.gz', import.meta.url),
);
export const RESUMED_TICK_COUNT = 2000;

/** Returns the hash of the recorded `run` of `mode`, and of its version 1 save `resumed`, if it has one. */
export async function computeGoldenHashes(gameId, game, mode: Mode, runId = mode.id) {
  const { listPositions } = await import(`./cases/${gameId}.ts`);
  const { inputs, session } = await openRecording(gameId, game, mode, runId);
  const run = hashObservations(session, inputs.length, mode, listPositions);

  const { tick, save } = RELEASED_SAVES[`${gameId}-${runId}`] ?? {};
  if (!save) return { run };
  const resumedInputSource = createReplayInputSource(inputs.slice(tick));
  const resumedSession = new Session(game.rules, game.rules.restore(save).value, resumedInputSource);
  return { run, resumed: hashObservations(resumedSession, RESUMED_TICK_COUNT, mode, listPositions) };
}
