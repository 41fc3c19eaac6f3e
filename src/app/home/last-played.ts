// Finds where the player is in the featured game: its campaign, its ten slots or a set of the library.
import type { GameManifest } from '../../games/types';
import { parseLevel } from '../../levels/base-level-type';
import type { Level } from '../../levels/level';
import { getCampaignNamespace, type CampaignProgress } from '../../storage/campaign-progress';
import { openRecords } from '../../storage/database/records';
import { getKeyPrefix } from '../../storage/key-prefix';
import { runRecordType, SaveSlot, type RunSummary } from '../../storage/saves';
import { findCurrentLevel } from '../play/thumbnails';

export interface LastPlayed {
  /** The route of its game screen. */
  path: string;
  isCampaign?: boolean;
  setId?: string;
  /** Absent if a new run would start. */
  run?: RunSummary;
  level?: Level;
}

/** Returns the campaign's next level, or a new run for a game without a campaign. */
export function getNewRunTarget(
  { id, levels, campaign }: GameManifest,
  progress?: CampaignProgress,
): LastPlayed {
  if (!campaign || !levels) return { path: `/${id}` };
  const nextLevel = parseLevel(levels.type, progress?.summary?.nextLevel);
  return {
    path: `/${id}/campaign/play`,
    isCampaign: true,
    level: nextLevel.ok ? nextLevel.value : campaign.firstLevel,
  };
}

/**
 * Returns the latest autosave, unless a level of the campaign has ended since. `pendingProgress` may be a promise, so
 * that it is read in the same transaction. Only a run on a set of the library needs a second one.
 */
export async function loadLastPlayed(
  manifest: GameManifest,
  pendingProgress?: CampaignProgress | Promise<CampaignProgress | undefined>,
): Promise<LastPlayed> {
  const { id, levels } = manifest;
  const setPrefix = `${levels ? getKeyPrefix(levels.type) : id}set/`;
  const [progress, campaignSlot, classicSlot, setRuns] = await Promise.all([
    pendingProgress,
    SaveSlot.open(getCampaignNamespace(id), 'auto'),
    SaveSlot.open(id, 'auto'),
    openRecords(runRecordType, setPrefix),
  ]);
  const describeRun = (saveSlot: SaveSlot): Partial<LastPlayed> => ({
    run: saveSlot.summary,
    level: levels && findCurrentLevel(levels.type, saveSlot, []),
  });
  const newRunTarget = getNewRunTarget(manifest, progress);
  const setAutosaves = [...setRuns.values()].filter((handle) => handle.id.endsWith('/auto'));
  const runs = [campaignSlot.summary, classicSlot.summary, ...setAutosaves.map(({ value }) => value)];
  const latestTime = Math.max(progress?.playedAt ?? 0, ...runs.map((run) => run?.savedAt ?? 0));
  const isLatest = (run?: RunSummary): boolean => run?.savedAt === latestTime;

  const setId = setAutosaves
    .find(({ value }) => isLatest(value))
    ?.id.slice(setPrefix.length, -'/auto'.length);
  if (setId)
    return {
      path: `/${id}/library/${setId}/play`,
      setId,
      ...describeRun(await SaveSlot.open(setPrefix + setId, 'auto')),
    };
  if (isLatest(classicSlot.summary)) return { path: `/${id}`, ...describeRun(classicSlot) };
  return isLatest(campaignSlot.summary) ? { ...newRunTarget, ...describeRun(campaignSlot) } : newRunTarget;
}
