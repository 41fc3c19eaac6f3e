import type { Campaign, CampaignLevel, GameManifest, WorldArt } from '../../games/types';
import {
  campaignRecordType,
  loadCampaignProgress,
  NO_CAMPAIGN_PROGRESS,
  type CampaignProgress,
} from '../../storage/campaign-progress';
import {
  addJournalEntry,
  listJournalEntries,
  removeJournalEntry,
  type JournalEntry,
} from '../../storage/clear-journal';
import { pendingWriteCount } from '../../storage/database/storage-status';
import { updateRecord } from '../../storage/database/records';
import { wrapImportError } from '../module-load-error';
import { saveRevision } from '../play/save-revision';
import { addClear, countStars, findNextEntry, listLevelEntries, STARS, type LevelEntry } from './progression';

/** The manifest of a game that has a campaign. */
export type CampaignGame = GameManifest & Required<Pick<GameManifest, 'campaign' | 'levels'>>;

/** A game's campaign, with the player's progress and the levels that have been loaded so far. */
export class LoadedCampaign {
  readonly entries: readonly LevelEntry[];
  /** Defined after `loadWorldArt`. */
  worldArt?: WorldArt;
  private readonly levelsById: Record<string, CampaignLevel> = {};

  private constructor(
    readonly manifest: CampaignGame,
    readonly campaign: Campaign,
    public progress: CampaignProgress,
  ) {
    this.entries = listLevelEntries(campaign);
  }

  static async load(manifest: CampaignGame): Promise<LoadedCampaign> {
    const [campaign, progress] = await Promise.all([
      wrapImportError(manifest.id, manifest.campaign.load()),
      loadCampaignProgress(manifest.id),
    ]);
    const loadedCampaign = new LoadedCampaign(manifest, campaign, progress);
    for (const entry of listJournalEntries(manifest.id)) await loadedCampaign.storeClear(entry);
    return loadedCampaign;
  }

  get nextEntry(): LevelEntry {
    return findNextEntry(this.progress, this.entries);
  }

  findEntry(levelId: unknown): LevelEntry | undefined {
    return this.entries.find(({ id }) => id === levelId);
  }

  listWorldEntries(worldId: string): LevelEntry[] {
    return this.entries.filter((entry) => entry.worldId === worldId);
  }

  /** Returns the level of `entry` if it has been loaded. */
  findLevel({ id }: LevelEntry): CampaignLevel | undefined {
    return this.levelsById[id];
  }

  async loadLevel({ id, worldId }: LevelEntry): Promise<CampaignLevel> {
    return (this.levelsById[id] ??= await wrapImportError(worldId, this.campaign.loadLevel(worldId, id)));
  }

  async loadWorldArt(): Promise<WorldArt> {
    return (this.worldArt = await wrapImportError(this.manifest.id, this.campaign.loadWorldArt()));
  }

  /** Applies `transform` to `progress` at once, and to the stored progress, whichever tab wrote that. */
  async updateProgress(transform: (latest: CampaignProgress) => CampaignProgress): Promise<void> {
    this.progress = transform(this.progress);
    this.progress = await updateRecord(
      campaignRecordType,
      this.manifest.id,
      (latest = NO_CAMPAIGN_PROGRESS) => transform(latest),
    );
  }

  /** Journals a clear synchronously, and removes `entry` once the database holds its stars and the summary. */
  async storeClear(entry: JournalEntry, playedAt?: number): Promise<void> {
    const [, levelId, starMask, clearTicks] = entry;
    addJournalEntry(entry);
    await this.updateProgress((latest) => ({
      ...addClear(latest, levelId, starMask, clearTicks),
      playedAt: playedAt ?? latest.playedAt,
    }));
    // If the next level's chunk fails to load, the entry remains, and the next `load` retries the summary.
    await this.updateSummary().then(
      () => pendingWriteCount.value || removeJournalEntry(entry),
      () => undefined,
    );
  }

  /** Stores what home shows of the progress, unless that is up to date. */
  async updateSummary(): Promise<void> {
    const { entries, nextEntry } = this;
    const summary = {
      starCount: countStars(this.progress, entries),
      maxStarCount: entries.length * STARS.length,
      nextLevelNumber: nextEntry.index + 1,
      nextLevel: (await this.loadLevel(nextEntry)).level,
    };
    if (JSON.stringify(summary) === JSON.stringify(this.progress.summary)) return;
    await this.updateProgress((latest) => ({ ...latest, summary }));
    saveRevision.value++;
  }
}
