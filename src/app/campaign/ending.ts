// The part of the result card that only the campaign's last level shows. It is loaded on demand.
import './ending.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { renderLazyCanvas } from '../../ui/components/lazy-canvas';
import { loadAllMessages } from '../../ui/i18n/locale';
import type { LoadedCampaign } from './loaded-campaign';
import { countStars, getStarMask, STARS, type LevelEntry } from './progression';
import { renderStarCount } from './star-count';

export interface Ending {
  /** The first level that was skipped, or else that lacks a star. Absent if every star is won. */
  goalEntry?: LevelEntry;
  content: TemplateResult;
}

function formatNextGoal({ progress }: LoadedCampaign, goalEntry?: LevelEntry): string {
  if (!goalEntry) return msg('Every star is yours! Now beat your best times.');
  const levelNumber = goalEntry.index + 1;
  const nextGoal = getStarMask(progress, goalEntry)
    ? msg(str`Three stars on level ${levelNumber}`)
    : msg(str`Clear level ${levelNumber}`);
  return msg(str`Next goal: ${nextGoal}`);
}

function renderWorld(loadedCampaign: LoadedCampaign, worldId: string, worldIndex: number): TemplateResult {
  const { progress, worldArt } = loadedCampaign;
  return html`<li class="animated" .style=${`--world-index: ${worldIndex}`}>
    ${worldArt ? renderLazyCanvas(worldArt.backdropRenderer, worldId) : nothing}
    <span class="visually-hidden">${worldArt?.getTitle(worldId)}</span>
    ${renderStarCount(countStars(progress, loadedCampaign.listWorldEntries(worldId)))}
  </li>`;
}

/** Returns the stars of each world, their total and the next goal, once the art and texts have loaded. */
export async function loadEnding(loadedCampaign: LoadedCampaign): Promise<Ending> {
  const { campaign, entries, progress, nextEntry } = loadedCampaign;
  await Promise.all([loadAllMessages(), loadedCampaign.loadWorldArt(), loadedCampaign.loadLevel(nextEntry)]);
  const starCount = countStars(progress, entries);
  const maxStarCount = entries.length * STARS.length;
  const goalEntry = starCount < maxStarCount ? nextEntry : undefined;
  const content = html`<div class="ending">
      <ol>
        ${Object.keys(campaign.pars).map((worldId, index) => renderWorld(loadedCampaign, worldId, index))}
      </ol>
      <p class="animated">${renderStarCount(starCount, maxStarCount)}</p>
    </div>
    <p class="next-goal">${formatNextGoal(loadedCampaign, goalEntry)}</p>`;
  return { goalEntry, content };
}
