import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { CampaignLevel } from '../../games/types';
import type { Level } from '../../levels/level';
import { setGameSetting } from '../../storage/preferences';
import { renderButton } from '../../ui/components/button';
import { renderSegmentedControl } from '../../ui/components/segmented-control';
import { PENCIL_ICON, PLAY_ICON } from '../../ui/components/play-icons';
import { openSheet } from '../../ui/components/sheet';
import { formatValue } from '../../ui/i18n/format';
import { wrapImportError } from '../module-load-error';
import type { LoadedGame } from '../play/loaded-game';
import { renderLevelThumbnail } from '../play/thumbnails';
import type { CampaignGame, LoadedCampaign } from './loaded-campaign';
import { countUnlocked, getParTicks, getStarMask, UNLOCK_COUNT, type LevelEntry } from './progression';
import { getGoalLabels, renderGoals } from './goals';

interface LevelSheetOptions {
  loadedCampaign: LoadedCampaign;
  loadedGame: LoadedGame;
  entry: LevelEntry;
  campaignLevel: CampaignLevel;
  playLabel: string;
  onPlay(): void;
}

async function editCopy({ id, levels }: CampaignGame, level: Level): Promise<void> {
  const [{ editLevelCopy }, { levelType }] = await wrapImportError(
    id,
    Promise.all([import('../levels/edit-copy'), levels.loadPlugin()]),
  );
  await editLevelCopy(levelType, level);
}

function formatUnlockCondition({ index }: LevelEntry): string {
  const [firstNumber, lastNumber] = [index + 1 - UNLOCK_COUNT, index];
  return msg(str`Clear level ${firstNumber} or ${lastNumber} to open this one.`);
}

/** Shows a level's picture, stars and best time, with Play and the mode, or with what unlocks it. */
export function showLevelSheet(options: LevelSheetOptions): Promise<void> {
  const { loadedCampaign, loadedGame, entry, campaignLevel, playLabel, onPlay } = options;
  const { manifest, campaign, progress, entries } = loadedCampaign;
  const { level, hint } = campaignLevel;
  const isUnlocked = entry.index < countUnlocked(progress, entries);
  const bestTicks = progress.resultsByLevelId[entry.id]?.bestTicks;
  const modeChoices = loadedGame.game.modes.map(({ id }) => [id, loadedGame.translate(id)] as const);

  return openSheet(`${entry.index + 1} · ${level.title}`, (sheet) => {
    const modeId = loadedGame.mode.id;
    const selectMode = (id: string): void => {
      setGameSetting(manifest.id, 'mode', id);
      sheet.refresh();
    };
    const bestTime = bestTicks && formatValue(bestTicks, 'clock');
    return html`<div class="level-details">
      <div class="thumbnail">${renderLevelThumbnail(manifest.levels, level)}</div>
      <div class="stack">
        ${hint ? html`<p class="muted">${hint}</p>` : nothing}
        ${renderGoals(
          getGoalLabels(campaign, getParTicks(campaign, entry, modeId)),
          getStarMask(progress, entry),
        )}
        ${bestTime ? html`<p class="muted">${msg(str`Best ${bestTime}`)}</p>` : nothing}
      </div>
      <div class="stack">
        ${isUnlocked
          ? renderSegmentedControl(msg('Mode'), modeChoices, modeId, selectMode)
          : html`<p class="card">${formatUnlockCondition(entry)}</p>`}
        <div class="row">
          ${renderButton(msg('Edit a copy'), () => editCopy(manifest, level), { icon: PENCIL_ICON })}
          ${isUnlocked
            ? renderButton(playLabel, onPlay, { icon: PLAY_ICON, variant: 'primary big' })
            : nothing}
        </div>
      </div>
    </div>`;
  });
}
