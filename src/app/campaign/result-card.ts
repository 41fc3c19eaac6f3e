import './result-card.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { hashInt32 } from '../../core/math/random';
import { renderButton } from '../../ui/components/button';
import { BACK_ICON, PLAY_ICON, RESTART_ICON } from '../../ui/components/play-icons';
import { renderLazyCanvas } from '../../ui/components/lazy-canvas';
import { formatValue } from '../../ui/i18n/format';
import { navigate } from '../../ui/router';
import '../play/panels/overlay-panel';
import { renderLevelThumbnail } from '../play/thumbnails';
import './arrival-effects';
import type { Ending } from './ending';
import type { LoadedCampaign } from './loaded-campaign';
import { countStars, countUnlocked, getStarMask, Star, STARS, type LevelEntry } from './progression';
import { formatPar, getGoalLabels, renderGoals } from './goals';
import { renderStarCount } from './star-count';

/** The result of one run. */
export interface LevelOutcome {
  entry: LevelEntry;
  title: string;
  /** 0 unless the run has cleared the level. */
  starMask: number;
  ticks: number;
  parTicks: number;
  score: number;
}

const CONFETTI = { count: 36, maxDelayMs: 1200 };

function renderConfetti(): TemplateResult {
  const pieces = Array.from({ length: CONFETTI.count }, (_, index) => {
    const delayMs = (hashInt32(index) >>> 0) % CONFETTI.maxDelayMs;
    return html`<i .style=${`animation-delay: ${delayMs}ms`}></i>`;
  });
  return html`<p class="confetti">${pieces}</p>`;
}

function renderTime(
  { progress }: LoadedCampaign,
  { entry, ticks, parTicks, starMask, score }: LevelOutcome,
): TemplateResult {
  const bestTime = formatValue(progress.resultsByLevelId[entry.id].bestTicks, 'clock');
  return html`<p class="time" ?data-under-par=${starMask & Star.UnderPar}>
    <b>${formatValue(ticks, 'clock')}</b>
    <small>${formatPar(parTicks)} · ${msg(str`Best ${bestTime}`)}</small>
    <small>${msg('Score')} ${formatValue(score)}</small>
  </p>`;
}

/** Renders what the primary button leads to: the next level, over its world's backdrop if it starts one. */
function renderNextLevel(
  loadedCampaign: LoadedCampaign,
  entry: LevelEntry,
  isNewWorld: boolean,
  onClick: () => unknown,
): unknown {
  const { manifest, worldArt } = loadedCampaign;
  const level = loadedCampaign.findLevel(entry)?.level;
  if (!level) return nothing;
  const [image, title] =
    isNewWorld && worldArt
      ? [renderLazyCanvas(worldArt.backdropRenderer, entry.worldId), worldArt.getTitle(entry.worldId)]
      : [renderLevelThumbnail(manifest.levels, level), level.title];
  return html`<div class="thumbnail bar next-level" @click=${onClick}>
    ${image}
    <p><small>${isNewWorld ? msg('Next world') : msg('Next level')}</small><b>${title}</b></p>
  </div>`;
}

/**
 * Renders the end of a campaign level. `onPlay` starts a level by id. `modePicker` is shown after a loss.
 * `ending` replaces the level's next goal with the campaign's.
 */
export function renderResultCard(
  loadedCampaign: LoadedCampaign,
  outcome: LevelOutcome,
  mapPath: string,
  onPlay: (levelId: string) => unknown,
  modePicker: unknown,
  ending?: Ending,
): TemplateResult {
  const { campaign, entries, progress } = loadedCampaign;
  const { entry, starMask } = outcome;
  const isWon = starMask > 0;
  const nextEntry: LevelEntry | undefined = entries.slice(0, countUnlocked(progress, entries))[
    entry.index + 1
  ];
  const isWorldEnd = isWon && nextEntry?.worldId !== entry.worldId;
  const worldHeadline = nextEntry ? msg('World complete!') : msg('Campaign complete!');
  const countedEntries = isWorldEnd && nextEntry ? loadedCampaign.listWorldEntries(entry.worldId) : entries;
  const totalMask = getStarMask(progress, entry);
  const parTime = formatValue(outcome.parTicks, 'clock');
  const nextGoal = [
    msg('Clear the level'),
    campaign.getFlawlessLabel(),
    msg(str`Finish within ${parTime}`),
  ].find((_, index) => !(totalMask & STARS[index]));
  const openMap = (): void => navigate(mapPath);
  const targetEntry = nextEntry ?? ending?.goalEntry;
  const playNext = (): unknown => (targetEntry ? onPlay(targetEntry.id) : openMap());

  const content = html`<by-arrival-effects class="summary" role="alert" .sound=${campaign.starSound}>
      <p class="overline">${entry.index + 1} · ${outcome.title}</p>
      <h1>${isWorldEnd ? worldHeadline : isWon ? msg('Level cleared!') : msg('Game over')}</h1>
      ${renderGoals(getGoalLabels(campaign, outcome.parTicks), totalMask, starMask)}
      ${isWon ? renderTime(loadedCampaign, outcome) : nothing}
      ${ending?.content ??
      html`<p class="next-goal">${nextGoal ? msg(str`Next goal: ${nextGoal}`) : msg('All three stars!')}</p>`}
      ${isWorldEnd ? renderConfetti() : nothing}
    </by-arrival-effects>
    <div class="stack menu-actions">
      ${isWon && targetEntry
        ? renderNextLevel(loadedCampaign, targetEntry, isWorldEnd && !ending, playNext)
        : nothing}
      ${isWon ? nothing : modePicker}
      <div class="bar">
        ${renderButton(msg('Map'), openMap, { icon: BACK_ICON, variant: 'quiet' })}
        ${renderStarCount(countStars(progress, countedEntries), countedEntries.length * STARS.length)}
      </div>
      <div class="row">
        ${!isWon && nextEntry ? renderButton(msg('Skip'), playNext, { variant: 'big' }) : nothing}
        ${renderButton(msg('Retry'), () => onPlay(entry.id), {
          icon: RESTART_ICON,
          variant: isWon ? 'big' : 'primary big',
        })}
        ${isWon
          ? renderButton(msg('Next'), playNext, {
              icon: PLAY_ICON,
              variant: 'primary big',
            })
          : nothing}
      </div>
    </div>`;
  return html`<by-panel
    class="end result-card"
    data-overlay
    data-phase=${isWon ? 'won' : 'lost'}
    delays-input
    .content=${content}
    .onEscape=${openMap}
  ></by-panel>`;
}
