import './home.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { GAME_REGISTRY } from '../../games/registry';
import type { GameManifest } from '../../games/types';
import { installPrompt } from '../../platform/browser/install-prompt';
import { isOfflineReady } from '../../platform/browser/updates';
import { getGameSetting } from '../../storage/preferences';
import { loadCampaignProgress, type CampaignProgress } from '../../storage/campaign-progress';
import { findLeaderboard, loadScores, NO_SCORES, type Scores } from '../../storage/scores';
import { hasReadFailed, ignoreReadError } from '../../storage/database/storage-status';
import { AppElement } from '../../ui/components/app-element';
import { formatValue, getLocalEpochDay } from '../../ui/i18n/format';
import { loadAllMessages } from '../../ui/i18n/locale';
import { renderStarCount } from '../campaign/star-count';
import { renderGameThumbnail, renderLevelThumbnail } from '../play/thumbnails';
import { saveRevision } from '../play/save-revision';
import { navigateAndStart } from '../play/auto-start';
// A static import, so that an update can repair a build whose other chunks fail to load.
import '../update-notice';
import { navigate } from '../../ui/router';
import { renderButton } from '../../ui/components/button';
import {
  renderIcon,
  PENCIL_ICON,
  PLAY_ICON,
  SETTINGS_ICON,
  CHECK_ICON,
} from '../../ui/components/base-icons';
import { renderInstallButton } from './install-button';
import { getNewRunTarget, loadLastPlayed, type LastPlayed } from './last-played';

const [FEATURED_GAME, ...OTHER_GAMES] = GAME_REGISTRY;

interface HomeData {
  /** Both are of the featured game. */
  lastPlayed: LastPlayed;
  campaignProgress?: CampaignProgress;
  scoresByGameId: Record<string, Scores | undefined>;
}

/** If the database is unreadable, the result has no run or scores, and the storage notice reports the error. */
export async function loadHomeData(): Promise<HomeData> {
  const pendingProgress = loadCampaignProgress(FEATURED_GAME.id).catch(ignoreReadError);
  const [campaignProgress, lastPlayed, ...scoreEntries] = await Promise.all([
    pendingProgress,
    loadLastPlayed(FEATURED_GAME, pendingProgress).catch(ignoreReadError),
    ...GAME_REGISTRY.map(async ({ id }) => [id, await loadScores(id).catch(ignoreReadError)] as const),
  ]);
  return {
    lastPlayed: lastPlayed ?? getNewRunTarget(FEATURED_GAME),
    campaignProgress,
    scoresByGameId: Object.fromEntries(scoreEntries),
  };
}

/** Returns the best score in the selected mode of `manifest`, or an empty string. */
function formatBestScore(manifest: GameManifest, scores = NO_SCORES): string {
  // Until a mode is chosen, every score is in the default mode.
  const leaderboard = findLeaderboard(
    scores,
    getGameSetting(manifest.id, 'mode') ?? scores.leaderboards.at(-1)?.mode,
    getLocalEpochDay(),
  );
  if (!leaderboard?.entries.length) return '';
  const bestScore = formatValue(leaderboard.entries[0].value, leaderboard.format);
  return `${manifest.getModeTitles()[leaderboard.mode]} · ${msg(str`Best ${bestScore}`)}`;
}

function renderCaption({ id, getTitle }: GameManifest, text: string): TemplateResult {
  return html`<span class="caption">
    <h2 class="lettering" data-game=${id}>${getTitle()}</h2>
    <small>${text}</small>
  </span>`;
}

@customElement('by-home')
export class HomeScreen extends AppElement {
  @property({ attribute: false }) homeData!: HomeData;
  @state() private setName?: string;

  constructor() {
    super();
    this.subscribeTo(installPrompt, isOfflineReady);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const reloadData = async (): Promise<void> => {
      if (!hasReadFailed.value) this.homeData = await loadHomeData();
    };
    // Another tab may have played, or the date of the daily leaderboards may have changed.
    const options = { signal: this.disconnectSignal };
    addEventListener('focus', reloadData, options);
    document.addEventListener('visibilitychange', reloadData, options);
    for (const signal of [saveRevision, hasReadFailed])
      this.disconnectSignal.addEventListener('abort', signal.subscribe(reloadData));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('homeData')) void this.updateSetName().catch(() => (this.setName = undefined));
  }

  /** The library's code loads after the first render, and only if the last run is on one of its sets. */
  private async updateSetName(): Promise<void> {
    const { setId } = this.homeData.lastPlayed;
    if (!setId || !FEATURED_GAME.levels) return;
    const [{ loadSetName }] = await Promise.all([import('../levels/set-name'), loadAllMessages()]);
    this.setName = await loadSetName(FEATURED_GAME.levels, setId);
  }

  /** Returns text such as "Campaign · Level 14" or "Classic · Hard · Castle". */
  private formatLastPlayed(): string {
    const { lastPlayed, campaignProgress } = this.homeData;
    const { isCampaign, setId, run, level } = lastPlayed;
    const { levels, campaign, getModeTitles } = FEATURED_GAME;
    const levelNumber = run?.stats.level ?? campaignProgress?.summary?.nextLevelNumber ?? 1;
    const parts = isCampaign
      ? [msg('Campaign'), msg(str`Level ${levelNumber}`)]
      : [
          setId ? this.setName ?? msg('Library') : campaign && msg('Classic'),
          run && getModeTitles()[run.mode],
          level && levels?.getTitle(level),
        ];
    return parts.filter(Boolean).join(' · ');
  }

  /** Renders the links to the campaign's map, the ten slots and the library. */
  private renderFeaturedLinks(): TemplateResult {
    const { id } = FEATURED_GAME;
    const summary = this.homeData.campaignProgress?.summary;
    return html`<nav>
      <a href="#/${id}/campaign"
        >${msg('Map')}${renderStarCount(summary?.starCount ?? 0, summary?.maxStarCount)}</a
      >
      <a href="#/${id}"
        >${msg('Classic')}<small
          >${formatBestScore(FEATURED_GAME, this.homeData.scoresByGameId[id])}</small
        ></a
      >
      <a href="#/${id}/library">${msg('Library')}</a>
    </nav>`;
  }

  private renderFeaturedGame(): TemplateResult {
    const { path, isCampaign, level, run } = this.homeData.lastPlayed;
    const { id, levels, campaign } = FEATURED_GAME;
    const thumbnail =
      levels && level ? renderLevelThumbnail(levels, level) : renderGameThumbnail(FEATURED_GAME);
    const startRun = (): void => navigateAndStart(id, path, run ? 'continue' : 'new');
    const openEditor = (): void =>
      navigate(`/${id}/editor${getGameSetting(id, 'recentLevel') ? '/recent' : ''}`);
    return html`<section class="featured thumbnail">
      <a href="#${isCampaign ? `/${id}/campaign` : path}"
        >${thumbnail}${renderCaption(FEATURED_GAME, this.formatLastPlayed())}</a
      >
      <div class="row">
        ${renderButton(run ? msg('Continue') : msg('Play'), startRun, {
          icon: PLAY_ICON,
          variant: 'primary big',
        })}
        ${levels ? renderButton(msg('Editor'), openEditor, { icon: PENCIL_ICON, variant: 'big' }) : nothing}
      </div>
      ${campaign ? this.renderFeaturedLinks() : nothing}
    </section>`;
  }

  private renderGameCard(manifest: GameManifest): TemplateResult {
    return html`<a class="thumbnail" href="#/${manifest.id}"
      >${renderGameThumbnail(manifest)}${renderCaption(
        manifest,
        formatBestScore(manifest, this.homeData.scoresByGameId[manifest.id]),
      )}</a
    >`;
  }

  protected override render(): TemplateResult {
    return html`<div class="page home">
      <header class="bar">
        <h1>Brick<span>yard</span></h1>
        ${renderInstallButton()}
        ${renderButton(msg('Settings'), () => navigate('/settings'), {
          icon: SETTINGS_ICON,
          variant: 'round',
        })}
      </header>
      <by-update-notice></by-update-notice>
      ${this.renderFeaturedGame()}
      <div class="game-grid">${OTHER_GAMES.map((manifest) => this.renderGameCard(manifest))}</div>
      <p class="muted offline" role="status">
        ${isOfflineReady.value ? [renderIcon(CHECK_ICON), msg('Ready to play offline')] : nothing}
      </p>
    </div>`;
  }
}
