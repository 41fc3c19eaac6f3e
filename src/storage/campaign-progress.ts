import * as v from 'valibot';
import { countSchema } from '../core/schema';
import { openRecord, type RecordType } from './database/records';

/** The bitmask of the stars won so far, and the best time. */
const resultSchema = v.object({ starMask: countSchema, bestTicks: countSchema });

export type LevelResult = v.InferOutput<typeof resultSchema>;

const campaignProgressSchema = v.object({
  /** Each cleared level. If a restore has improved a result since its last clear, `localResult` is the one before. */
  resultsByLevelId: v.record(
    v.string(),
    v.object({ ...resultSchema.entries, localResult: v.optional(resultSchema) }),
  ),
  /** When a level was last won or lost. Home compares it with the other autosaves. */
  playedAt: countSchema,
  /** Derived from the results and the campaign's content, so that home need not load that. */
  summary: v.optional(
    v.object({
      starCount: countSchema,
      maxStarCount: countSchema,
      nextLevelNumber: countSchema,
      nextLevel: v.unknown(),
    }),
  ),
});

export type CampaignProgress = v.InferOutput<typeof campaignProgressSchema>;

/** One for each game, by game id. */
export const campaignRecordType: RecordType<CampaignProgress> = {
  name: 'campaign',
  version: 1,
  schema: campaignProgressSchema,
};

export const NO_CAMPAIGN_PROGRESS: CampaignProgress = { resultsByLevelId: {}, playedAt: 0 };

export async function loadCampaignProgress(gameId: string): Promise<CampaignProgress> {
  return (await openRecord(campaignRecordType, gameId)).value ?? NO_CAMPAIGN_PROGRESS;
}

/** Returns the save namespace of the campaign's level in progress. */
export function getCampaignNamespace(gameId: string): string {
  return `campaign/${gameId}`;
}
