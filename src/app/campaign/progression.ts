// The campaign's rules: which stars a run wins, which levels are unlocked, and which level is next.
import { secondsToTicks } from '../../core/simulation/rules';
import type { Campaign } from '../../games/types';
import type { CampaignProgress } from '../../storage/campaign-progress';
import { mergeResults } from '../../storage/campaign-results';

/** The bits of a star mask. They are stored, so they never change. */
export const Star = { Cleared: 1, Flawless: 2, UnderPar: 4 } as const;
export const STARS: readonly number[] = Object.values(Star);

/** Clearing a level unlocks this many after it, so that any one level can be skipped. */
export const UNLOCK_COUNT = 2;

/** A level's position in the campaign, which is known without loading its world. */
export interface LevelEntry {
  id: string;
  worldId: string;
  /** Counts across all worlds. The displayed number is `index + 1`. */
  index: number;
}

export function listLevelEntries({ pars }: Pick<Campaign, 'pars'>): LevelEntry[] {
  return Object.entries(pars)
    .flatMap(([worldId, worldPars]) => Object.keys(worldPars).map((id) => ({ id, worldId })))
    .map((entry, index) => ({ ...entry, index }));
}

export function getParTicks(campaign: Campaign, { id, worldId }: LevelEntry, modeId: string): number {
  return secondsToTicks(Math.round(campaign.pars[worldId][id] * (campaign.parScaleByMode[modeId] ?? 1)));
}

/** Returns the stars of a run that cleared its level. Time counts in whole seconds, as the clock shows it. */
export function computeStarMask(isFlawless: boolean, clearTicks: number, parTicks: number): number {
  const isUnderPar = clearTicks < parTicks + secondsToTicks(1);
  return Star.Cleared | (isFlawless ? Star.Flawless : 0) | (isUnderPar ? Star.UnderPar : 0);
}

export function getStarMask({ resultsByLevelId }: CampaignProgress, { id }: LevelEntry): number {
  return resultsByLevelId[id]?.starMask ?? 0;
}

export function countStars(progress: CampaignProgress, entries: readonly LevelEntry[]): number {
  return entries.flatMap((entry) => STARS.filter((star) => getStarMask(progress, entry) & star)).length;
}

/** Returns `progress` with the stars of `starMask` added to those of `levelId`, and with its best time. */
export function addClear(
  progress: CampaignProgress,
  levelId: string,
  starMask: number,
  clearTicks: number,
): CampaignProgress {
  const clear = { starMask, bestTicks: clearTicks };
  const result = mergeResults(progress.resultsByLevelId[levelId] ?? clear, clear);
  return { ...progress, resultsByLevelId: { ...progress.resultsByLevelId, [levelId]: result } };
}

/** Returns the index of the furthest cleared level, or -1. */
function findLastClearedIndex(progress: CampaignProgress, entries: readonly LevelEntry[]): number {
  return entries.map((entry) => getStarMask(progress, entry) > 0).lastIndexOf(true);
}

/** Returns how many levels are unlocked. They are always the first ones of `entries`. */
export function countUnlocked(progress: CampaignProgress, entries: readonly LevelEntry[]): number {
  return Math.min(entries.length, findLastClearedIndex(progress, entries) + 1 + UNLOCK_COUNT);
}

/** Returns the level after the furthest cleared. At the end: the first one skipped, or else lacking a star. */
export function findNextEntry(progress: CampaignProgress, entries: readonly LevelEntry[]): LevelEntry {
  return (
    entries[findLastClearedIndex(progress, entries) + 1] ??
    entries.find((entry) => !getStarMask(progress, entry)) ??
    entries.find((entry) => countStars(progress, [entry]) < STARS.length) ??
    entries[0]
  );
}
