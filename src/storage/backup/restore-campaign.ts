// A restore adds a backup's stars to the player's. Undoing it removes only those that it added.
import { MAX_COUNT } from '../../core/schema';
import {
  campaignRecordType,
  NO_CAMPAIGN_PROGRESS,
  type CampaignProgress,
  type LevelResult,
} from '../campaign-progress';
import { mergeResults } from '../campaign-results';
import { RecordHandle, type Change } from '../database/records';
import type { ParsedRecords } from './parsed-records';

type Results = CampaignProgress['resultsByLevelId'];

const NO_RESULT: LevelResult = { starMask: 0, bestTicks: MAX_COUNT };

function mergeAllResults(current: Results, incoming: Results, isUndo: boolean): Results {
  const merged: Results = {};
  for (const levelId of Object.keys({ ...current, ...incoming })) {
    const currentResult = current[levelId] ?? NO_RESULT;
    const localResult = current[levelId]?.localResult ?? currentResult;
    const result = mergeResults(isUndo ? localResult : currentResult, incoming[levelId] ?? NO_RESULT);
    const isLocal = result.starMask === localResult.starMask && result.bestTicks === localResult.bestTicks;
    if (result.starMask) merged[levelId] = isLocal ? result : { ...result, localResult };
  }
  return merged;
}

/**
 * Returns a change for each campaign record that is readable in `current` or in `incoming`. With `isUndo`,
 * `incoming` is a restore point. The caller must update the summaries afterwards.
 */
export function createCampaignChanges(
  current: ParsedRecords,
  incoming: ParsedRecords,
  isUndo: boolean,
): Change[] {
  const gameIds = new Set(
    [current, incoming].flatMap((parsed) => parsed.listReadable(campaignRecordType).map(({ id }) => id)),
  );
  return [...gameIds].map((gameId) => {
    const handle =
      current.getHandles(campaignRecordType).get(gameId) ?? new RecordHandle(campaignRecordType, gameId);
    const progress = incoming.getHandles(campaignRecordType).get(gameId)?.value ?? NO_CAMPAIGN_PROGRESS;
    const resultsByLevelId = mergeAllResults(
      handle.value?.resultsByLevelId ?? {},
      progress.resultsByLevelId,
      isUndo,
    );
    return handle.createChange({ ...progress, resultsByLevelId });
  });
}
