import { describe, expect, it } from 'vitest';
import { computeFingerprint } from '../../../../scripts/campaign/measure-level';
import { readResults } from '../../../../scripts/campaign/result-files';
import { CAMPAIGN_LEVELS } from '../../../../scripts/campaign/select-levels';
import { campaign } from '../../../../src/games/bricks/campaign/campaign';
import { FIRST_LEVEL } from '../../../../src/games/bricks/levels/content/campaign/first-level';
import { LEVELS_BY_WORLD_ID } from '../../../../src/games/bricks/levels/content/campaign/worlds';
import { isPlayable, isValidLevel } from '../../../../src/games/bricks/levels/level';

it('has unique level ids, none of which is an integer key that an object would reorder', () => {
  const ids = CAMPAIGN_LEVELS.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
  for (const id of ids) expect(id).toMatch(/^[a-z][a-z\d-]*$/);
});

it('starts with the level that home shows', () => {
  expect(CAMPAIGN_LEVELS[0].level.bricks).toBe(FIRST_LEVEL.bricks);
});

it('lists the worlds of the pars in order', () => {
  expect(Object.keys(campaign.pars)).toEqual(Object.keys(LEVELS_BY_WORLD_ID));
});

describe.each(Object.entries(LEVELS_BY_WORLD_ID))('%s', (worldId, levels) => {
  it('has pars measured with the current levels, rules and bot (run `npm run campaign`)', () => {
    const results = readResults(worldId);
    expect(results.map(({ id, fingerprint }) => [id, fingerprint])).toEqual(
      Object.entries(levels).map(([id, level]) => [id, computeFingerprint(level)]),
    );
    expect(Object.entries(campaign.pars[worldId])).toEqual(
      results.map(({ id, parSeconds }) => [id, parSeconds]),
    );
  });

  it('has valid, playable levels whose texts match their English titles', async () => {
    for (const [id, level] of Object.entries(levels)) {
      expect(isValidLevel(level) && isPlayable(level), id).toBe(true);
      expect((await campaign.loadLevel(worldId, id)).level).toEqual(level);
    }
  });
});
