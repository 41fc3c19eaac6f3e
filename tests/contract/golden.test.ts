import { describe, expect, it } from 'vitest';
import { GAME_REGISTRY } from '../../src/games/registry';
import goldenHashes from './golden-hashes.json';
import { computeGoldenHashes, listGoldenRuns } from './golden-run';

const cases = await Promise.all(
  GAME_REGISTRY.map(async ({ id, loadGame }) => {
    const game = await loadGame();
    return { id, game, runs: await listGoldenRuns(id, game) };
  }),
);

describe.each(cases)('$id', ({ id, game, runs }) => {
  it.each(runs)(
    '$runId matches its golden hashes, from a new run and from any version 1 save',
    async ({ runId, mode }) => {
      expect(await computeGoldenHashes(id, game, mode, runId)).toEqual(goldenHashes[`${id}-${runId}`]);
    },
  );
});
