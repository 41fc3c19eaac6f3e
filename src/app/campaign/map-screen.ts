import './map-screen.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CampaignLevel, WorldArt } from '../../games/types';
import { getCampaignNamespace } from '../../storage/campaign-progress';
import { ignoreReadError } from '../../storage/database/storage-status';
import type { SaveSlot } from '../../storage/saves';
import { AppElement } from '../../ui/components/app-element';
import { renderButton, renderPageHeader } from '../../ui/components/button';
import { LOCK_ICON, PLAY_ICON, renderIcon, STAR_ICON } from '../../ui/components/icons';
import { renderLazyCanvas } from '../../ui/components/lazy-canvas';
import { ScreenTask } from '../../ui/components/screen-task';
import { navigateAndStart } from '../play/auto-start';
import { LoadedGame } from '../play/loaded-game';
import { SaveManager } from '../play/saves/save-manager';
import { renderLevelThumbnail } from '../play/thumbnails';
import { confirmLeaveLevel, hasUnfinishedAttempt } from './leave-level';
import { showLevelSheet } from './level-sheet';
import { LoadedCampaign, type CampaignGame } from './loaded-campaign';
import { countStars, countUnlocked, getStarMask, STARS, type LevelEntry } from './progression';
import { formatStarCount, renderStarCount } from './star-count';

const CROWN_ICON = 'M4 18L3 7l5 4 4-6 4 6 5-4-1 11z';
/** As in map-screen.css. */
const COLUMN_COUNT = 3;

interface MapData {
  loadedCampaign: LoadedCampaign;
  loadedGame: LoadedGame;
  worldArt: WorldArt;
  /** By `LevelEntry.index`. */
  levels: CampaignLevel[];
  unlockedCount: number;
  /** The level of the autosaved run. */
  savedEntry?: LevelEntry;
  /** The autosave's slot, if its run is an unfinished attempt. */
  attemptSlot?: SaveSlot;
  /** `savedEntry`, or else the next level. */
  currentEntry: LevelEntry;
}

async function loadMapData(manifest: CampaignGame): Promise<MapData> {
  const [loadedCampaign, loadedGame] = await Promise.all([
    LoadedCampaign.load(manifest),
    LoadedGame.load(manifest.id),
  ]);
  const saveManager = await SaveManager.open(loadedGame, getCampaignNamespace(manifest.id), {
    levelType: manifest.levels.type,
    levels: [],
    levelIds: [],
  });
  const saveSlot = saveManager.saveSlots.auto;
  const savedRun = saveManager.load('auto');
  const attemptSlot = savedRun && hasUnfinishedAttempt(loadedGame, savedRun) ? saveSlot : undefined;
  const { entries, progress } = loadedCampaign;
  const worldArt = await loadedCampaign.loadWorldArt();
  const levels: CampaignLevel[] = [];
  for (const entry of entries) levels.push(await loadedCampaign.loadLevel(entry));
  // An update may have changed the levels since the summary was stored.
  if (progress.playedAt) void loadedCampaign.updateSummary();
  const savedEntry = loadedCampaign.findEntry(saveSlot.summary?.startLevel);
  const unlockedCount = countUnlocked(progress, entries);
  const currentEntry = savedEntry ?? loadedCampaign.nextEntry;
  return {
    loadedCampaign,
    loadedGame,
    worldArt,
    levels,
    unlockedCount,
    savedEntry,
    attemptSlot,
    currentEntry,
  };
}

/** Continues or starts the level of `entry`. The map stays on screen while it asks to discard another attempt. */
async function playLevel({ loadedGame, savedEntry, attemptSlot }: MapData, entry: LevelEntry): Promise<void> {
  const { id } = loadedGame;
  const isSaved = entry === savedEntry;
  if (savedEntry && attemptSlot && !isSaved) {
    if (!(await confirmLeaveLevel(savedEntry))) return;
    // The game screen reads the slot after this write. If another tab has saved since, it asks again.
    void attemptSlot.store(undefined);
  }
  navigateAndStart(id, `/${id}/campaign/play`, isSaved ? 'continue' : 'new', entry.id);
}

function getPlayAction(data: MapData, entry: LevelEntry): { playLabel: string; onPlay(): void } {
  return {
    playLabel: entry === data.savedEntry ? msg('Continue') : msg('Play'),
    onPlay: () => void playLevel(data, entry),
  };
}

/** Returns where the trail continues from the level at `position` in its world. Rows alternate in direction. */
function getTrailLayout(position: number): { gridArea: string; direction: string } {
  const row = Math.floor(position / COLUMN_COUNT);
  const step = position % COLUMN_COUNT;
  const isReversed = row % 2 === 1;
  return {
    gridArea: `${row + 1} / ${isReversed ? COLUMN_COUNT - step : step + 1}`,
    direction: step === COLUMN_COUNT - 1 ? 'down' : isReversed ? 'left' : 'right',
  };
}

function renderLevel(data: MapData, entry: LevelEntry, position: number): TemplateResult {
  const { loadedCampaign, loadedGame } = data;
  const { manifest, progress } = loadedCampaign;
  const campaignLevel = data.levels[entry.index];
  const { level, isBoss } = campaignLevel;
  const isLocked = entry.index >= data.unlockedCount;
  const isCurrent = entry === data.currentEntry;
  const starMask = getStarMask(progress, entry);
  const { gridArea, direction } = getTrailLayout(position);
  const label = [
    `${entry.index + 1}. ${level.title}`,
    isBoss && msg('Boss'),
    isLocked ? msg('Locked') : formatStarCount(countStars(progress, [entry])),
  ];
  const showDetails = (): unknown =>
    showLevelSheet({ loadedCampaign, loadedGame, entry, campaignLevel, ...getPlayAction(data, entry) });
  return html`<li .style=${`grid-area: ${gridArea}`} data-trail=${direction} ?data-cleared=${starMask}>
    <button
      type="button"
      aria-label=${label.filter(Boolean).join(', ')}
      aria-current=${isCurrent ? 'step' : nothing}
      ?data-locked=${isLocked}
      ?data-boss=${isBoss}
      @click=${showDetails}
    >
      ${renderLevelThumbnail(manifest.levels, level)}
      <span>
        ${isLocked
          ? renderIcon(LOCK_ICON)
          : isCurrent && !starMask
            ? renderIcon(PLAY_ICON)
            : STARS.map((star) => html`<i ?data-won=${starMask & star}>${renderIcon(STAR_ICON)}</i>`)}
      </span>
    </button>
    <b aria-hidden="true">${isBoss ? renderIcon(CROWN_ICON) : nothing}${entry.index + 1}</b>
  </li>`;
}

function renderWorld(data: MapData, worldId: string, worldNumber: number): TemplateResult {
  const { loadedCampaign, worldArt } = data;
  const entries = loadedCampaign.listWorldEntries(worldId);
  return html`<section class="world">
    ${renderLazyCanvas(worldArt.backdropRenderer, worldId)}
    <div class="bar">
      <h2><span class="overline">${msg(str`World ${worldNumber}`)}</span> ${worldArt.getTitle(worldId)}</h2>
      ${renderStarCount(countStars(loadedCampaign.progress, entries), entries.length * STARS.length)}
    </div>
    <ol>
      ${entries.map((entry, position) => renderLevel(data, entry, position))}
    </ol>
  </section>`;
}

function renderMap(data: MapData): TemplateResult {
  const { campaign, progress, entries } = data.loadedCampaign;
  const { index } = data.currentEntry;
  const { playLabel, onPlay } = getPlayAction(data, data.currentEntry);
  const starCount = renderStarCount(countStars(progress, entries), entries.length * STARS.length);
  return html`<div class="page campaign-map">
    ${renderPageHeader(msg('Campaign'), '/', starCount)}
    <div class="worlds">
      ${Object.keys(campaign.pars).map((worldId, worldIndex) => renderWorld(data, worldId, worldIndex + 1))}
    </div>
    <footer>
      ${renderButton(`${playLabel}: ${index + 1} · ${data.levels[index].level.title}`, onPlay, {
        icon: PLAY_ICON,
        variant: 'primary big',
      })}
    </footer>
  </div>`;
}

/** The worlds and levels of a game's campaign, scrolled to the current level. */
@customElement('by-campaign-map')
export class CampaignMapScreen extends AppElement {
  @property({ attribute: false }) manifest!: CampaignGame;
  private readonly mapTask = new ScreenTask(this, {
    load: () => loadMapData(this.manifest),
    onLoad: () => requestAnimationFrame(() => this.revealCurrentLevel()),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    // Another tab may have won stars.
    addEventListener('focus', () => void this.mapTask.reload().catch(ignoreReadError), {
      signal: this.disconnectSignal,
    });
  }

  private revealCurrentLevel(): void {
    const button = this.querySelector<HTMLElement>('[aria-current]');
    button?.scrollIntoView({ block: 'center' });
    button?.focus({ preventScroll: true });
  }

  protected override render(): unknown {
    return this.mapTask.render(renderMap);
  }
}
