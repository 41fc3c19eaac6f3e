import { describe, expect, it } from 'vitest';
import {
  addClear,
  computeStarMask,
  countStars,
  countUnlocked,
  findNextEntry,
  getParTicks,
  listLevelEntries,
  Star,
} from '../../../../src/app/campaign/progression';
import { NO_CAMPAIGN_PROGRESS } from '../../../../src/storage/campaign-progress';

const CAMPAIGN = {
  pars: { first: { a: 60, b: 60, boss: 90 }, second: { c: 60, d: 60 } },
  parScaleByMode: { easy: 1.26 },
};
const ENTRIES = listLevelEntries(CAMPAIGN);
const ALL_STARS = Star.Cleared | Star.Flawless | Star.UnderPar;

const createProgress = (starMaskByLevelId) =>
  Object.entries(starMaskByLevelId).reduce(
    (progress, [id, starMask]) => addClear(progress, id, starMask, 100),
    NO_CAMPAIGN_PROGRESS,
  );

describe('stars', () => {
  it('compares whole seconds with par, as the clock shows them', () => {
    expect(computeStarMask(true, 3659, 3600)).toBe(ALL_STARS);
    expect(computeStarMask(true, 3660, 3600)).toBe(Star.Cleared | Star.Flawless);
    expect(computeStarMask(false, 10, 3600)).toBe(Star.Cleared | Star.UnderPar);
  });

  it('scales par by mode, to whole seconds', () => {
    expect(['easy', 'hard'].map((modeId) => getParTicks(CAMPAIGN, ENTRIES[0], modeId))).toEqual([4560, 3600]);
  });

  it('keeps each star and the best time across runs', () => {
    const first = addClear(NO_CAMPAIGN_PROGRESS, 'a', Star.Cleared | Star.UnderPar, 500);
    const second = addClear(first, 'a', Star.Cleared | Star.Flawless, 900);
    expect(second.resultsByLevelId).toEqual({ a: { starMask: ALL_STARS, bestTicks: 500 } });
  });

  it('counts no star of a level that the campaign no longer has', () => {
    expect(countStars(createProgress({ a: ALL_STARS, b: Star.Cleared, removed: ALL_STARS }), ENTRIES)).toBe(
      4,
    );
  });
});

it.each([
  ['a new player', {}, 2, 'a'],
  ['a boss ahead, which blocks nothing', { a: 1, b: 1 }, 4, 'boss'],
  ['a skipped boss', { a: 1, b: 1, c: 1 }, 5, 'd'],
  ['the end with a skipped level', { a: 1, b: 1, c: 1, d: 1 }, 5, 'boss'],
  ['the end with a missing star', { a: 7, b: 7, boss: 7, c: 3, d: 7 }, 5, 'c'],
  ['every star', { a: 7, b: 7, boss: 7, c: 7, d: 7 }, 5, 'a'],
])('finds the unlocked levels and the next one for %s', (_, starMasks, expectedCount, expectedNextId) => {
  const progress = createProgress(starMasks);
  expect(countUnlocked(progress, ENTRIES)).toBe(expectedCount);
  expect(findNextEntry(progress, ENTRIES).id).toBe(expectedNextId);
});
