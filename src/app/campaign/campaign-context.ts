import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { getCampaignNamespace } from '../../storage/campaign-progress';
import { SaveSlot } from '../../storage/saves';
import { getRouteLinks, type CampaignHooks, type GameContext, type PanelContext } from '../play/game-context';
import type { LevelList } from '../play/level-window';
import { LoadedGame, type Run } from '../play/loaded-game';
import { isRunInProgress, renderMenuPanel, renderModePicker } from '../play/panels/menu-panel';
import { getRunStatus } from '../play/saves/save-manager';
import { findCurrentLevel, renderLevelThumbnail } from '../play/thumbnails';
import { LoadedCampaign, type CampaignGame } from './loaded-campaign';
import type { Ending } from './ending';
import { confirmLeaveLevel, hasUnfinishedAttempt } from './leave-level';
import { computeStarMask, getParTicks, getStarMask, type LevelEntry } from './progression';
import { renderResultCard, type LevelOutcome } from './result-card';
import { formatPar, getGoalLabels, renderGoals } from './goals';

/** Plays the campaign on the game screen, one level a run. */
class CampaignContext implements GameContext, CampaignHooks {
  readonly gameId: string;
  readonly saveNamespace: string;
  readonly exitPath: string;
  readonly playableLevels: LevelList;
  readonly campaign = this;
  /** Defined if the latest finished run has cleared the last level. */
  private ending?: Ending;

  constructor(
    private readonly loadedCampaign: LoadedCampaign,
    private readonly loadedGame: LoadedGame,
  ) {
    const { id, levels } = loadedCampaign.manifest;
    this.gameId = id;
    this.saveNamespace = getCampaignNamespace(id);
    this.exitPath = `/${id}/campaign`;
    // A saved run holds its only level.
    this.playableLevels = { levelType: levels.type, levels: [], levelIds: [] };
  }

  /** Returns the entry of `levelId`, or the next level if the campaign has no such level. */
  private getEntry(levelId: unknown): LevelEntry {
    return this.loadedCampaign.findEntry(levelId) ?? this.loadedCampaign.nextEntry;
  }

  private getOutcome(run: Run): LevelOutcome {
    const { campaign } = this.loadedCampaign;
    const entry = this.getEntry(run.startLevel);
    const { outcome, stats } = getRunStatus(this.loadedGame, run);
    const ticks = stats[campaign.clockStatId];
    const parTicks = getParTicks(campaign, entry, run.mode.id);
    const starMask = outcome === 'won' ? computeStarMask(campaign.isFlawless(run.state), ticks, parTicks) : 0;
    return {
      entry,
      title: this.loadedCampaign.findLevel(entry)?.level.title ?? '',
      starMask,
      ticks,
      parTicks,
      score: stats[run.mode.rankedStat.id],
    };
  }

  getTitle(): string {
    return msg('Campaign');
  }

  renderThumbnail(saveSlot: SaveSlot): unknown {
    const { manifest, nextEntry } = this.loadedCampaign;
    const level =
      findCurrentLevel(manifest.levels.type, saveSlot, []) ?? this.loadedCampaign.findLevel(nextEntry)?.level;
    return level && renderLevelThumbnail(manifest.levels, level);
  }

  getMenuLinks(): ReturnType<GameContext['getMenuLinks']> {
    return getRouteLinks(this.loadedCampaign.manifest);
  }

  async prepareLevels(startLevel: unknown): Promise<LevelList> {
    const entry = this.getEntry(startLevel);
    const { level } = await this.loadedCampaign.loadLevel(entry);
    return {
      ...this.playableLevels,
      levels: [level],
      levelIds: [entry.id],
      firstLevelNumber: entry.index + 1,
    };
  }

  async recordResults(run: Run): Promise<void> {
    if (getRunStatus(this.loadedGame, run).outcome === 'playing') return;
    const { loadedCampaign } = this;
    const { entry, starMask, ticks } = this.getOutcome(run);
    const playedAt = Date.now();
    await (starMask
      ? loadedCampaign.storeClear([this.gameId, entry.id, starMask, ticks], playedAt)
      : loadedCampaign.updateProgress((latest) => ({ ...latest, playedAt })));
    this.ending = undefined;
    // Home and the card do without these, so a chunk that fails to load is not an error here.
    const followingEntry = loadedCampaign.entries[entry.index + 1] ?? entry;
    await Promise.allSettled([
      loadedCampaign.updateSummary(),
      loadedCampaign.loadLevel(entry),
      starMask && loadedCampaign.loadLevel(followingEntry),
      starMask && followingEntry.worldId !== entry.worldId && loadedCampaign.loadWorldArt(),
      starMask &&
        followingEntry === entry &&
        import('./ending').then(async ({ loadEnding }) => (this.ending = await loadEnding(loadedCampaign))),
    ]);
  }

  getLevelOverlay(run: Run): ReturnType<CampaignHooks['getLevelOverlay']> {
    const { entry, parTicks } = this.getOutcome(run);
    const { clockStatId } = this.loadedCampaign.campaign;
    return {
      hudStats: run.mode.hudStats.map((stat) =>
        stat.id === 'level' ? { id: clockStatId, format: 'clock' } : stat,
      ),
      getLabel: (id) => (id === clockStatId ? formatPar(parTicks) : this.loadedGame.translate(id)),
      hint: this.loadedCampaign.findLevel(entry)?.hint,
    };
  }

  async confirmReplace(run: Run): Promise<boolean> {
    return !hasUnfinishedAttempt(this.loadedGame, run) || confirmLeaveLevel(this.getEntry(run.startLevel));
  }

  /** Renders the title, the help line and the stars of a level. */
  private renderCaption(levelId: unknown, modeId: string): unknown {
    const { campaign, progress } = this.loadedCampaign;
    const entry = this.getEntry(levelId);
    const labels = getGoalLabels(campaign, getParTicks(campaign, entry, modeId));
    const { level, hint } = this.loadedCampaign.findLevel(entry) ?? {};
    return html`<p><b>${entry.index + 1} · ${level?.title}</b><br /><small>${hint}</small></p>
      ${renderGoals(labels, getStarMask(progress, entry))}`;
  }

  renderPanel(context: PanelContext): unknown {
    const { endedRun, actions, saveManager } = context;
    if (endedRun)
      return renderResultCard(
        this.loadedCampaign,
        this.getOutcome(endedRun),
        this.exitPath,
        actions.startNewGame,
        renderModePicker(context),
        this.ending,
      );
    const selectedModeId = this.loadedGame.mode.id;
    const { startLevel = 0, mode: runModeId = selectedModeId } = saveManager.saveSlots.auto.summary ?? {};
    const modeNotice = html`<p class="next-goal" role="status">${msg('Retry to change the difficulty.')}</p>`;
    return renderMenuPanel(context, {
      heading: html`<h1>${this.getTitle()}</h1>`,
      caption: [
        this.renderCaption(startLevel, runModeId),
        runModeId === selectedModeId ? nothing : modeNotice,
      ],
      startLabel: isRunInProgress(context) ? msg('Retry') : msg('Play'),
      startLevel,
    });
  }
}

export async function loadCampaignContext(manifest: CampaignGame): Promise<GameContext> {
  const [loadedCampaign, loadedGame, saveSlot] = await Promise.all([
    LoadedCampaign.load(manifest),
    LoadedGame.load(manifest.id),
    SaveSlot.open(getCampaignNamespace(manifest.id), 'auto'),
  ]);
  const savedEntry = loadedCampaign.findEntry(saveSlot.summary?.startLevel);
  // An update has removed the level of this run, which could win no star.
  if (saveSlot.summary && !savedEntry) await saveSlot.store(undefined);
  await loadedCampaign.loadLevel(savedEntry ?? loadedCampaign.nextEntry);
  return new CampaignContext(loadedCampaign, loadedGame);
}
