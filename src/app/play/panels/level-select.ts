import './level-select.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Scores } from '../../../storage/scores';
import { renderIcon, CHECK_ICON, LOCK_ICON, PLAY_ICON } from '../../../ui/components/icons';
import { renderLazyCanvas } from '../../../ui/components/lazy-canvas';
import { openSheet } from '../../../ui/components/sheet';
import { formatValue } from '../../../ui/i18n/format';
import type { LevelList } from '../level-window';
import type { LoadedGame } from '../loaded-game';
import { getLevelProgress } from '../saves/level-progress';
import { renderLevelThumbnail } from '../thumbnails';

/** A set may have thousands of levels, so one page of them is rendered at a time. */
const PAGE_LENGTH = 24;

/** Returns the length of `levelList`, or without one the number of the game's own levels. */
export function countLevels({ game }: LoadedGame, levelList?: LevelList): number {
  return levelList?.levels.length ?? game.levelCount ?? 0;
}

function describeLevel(
  { game, manifest: { levels }, translate }: LoadedGame,
  levelList: LevelList | undefined,
  levelIndex: number,
): { title: string; thumbnail: unknown } {
  const level = levelList?.levels[levelIndex];
  if (levels && level)
    return {
      title: levels.getTitle(level).trim() || msg('Untitled'),
      thumbnail: renderLevelThumbnail(levels, level),
    };
  return {
    title: translate('levelSelectTitle', levelIndex),
    thumbnail: game.levelThumbnailRenderer && renderLazyCanvas(game.levelThumbnailRenderer, levelIndex),
  };
}

/** Opens on the page of the furthest unlocked level. `onSelect` receives a `Run.startLevel`. */
export function showLevelSelect(
  loadedGame: LoadedGame,
  levelList: LevelList | undefined,
  scores: Scores,
  onSelect: (startLevel: number | string) => void,
): void {
  const levelProgress = Array.from({ length: countLevels(loadedGame, levelList) }, (_, levelIndex) =>
    getLevelProgress(scores, levelIndex, levelList?.levelIds),
  );
  const lastUnlockedIndex = levelProgress.map(({ isUnlocked }) => isUnlocked).lastIndexOf(true);
  const lastPageIndex = Math.floor(lastUnlockedIndex / PAGE_LENGTH);
  let firstIndex = lastPageIndex * PAGE_LENGTH;

  void openSheet(msg('Levels'), (sheet) => {
    const renderLevel = (levelIndex: number): TemplateResult => {
      const { isUnlocked, isCleared, bestTicks } = levelProgress[levelIndex];
      const { title, thumbnail } = describeLevel(loadedGame, levelList, levelIndex);
      const selectLevel = (): void => {
        sheet.close();
        // An id stays valid if the set is reordered before the run starts. Index 0 always means the first level.
        onSelect(levelIndex && (levelList?.levelIds[levelIndex] ?? levelIndex));
      };
      const result = bestTicks ? formatValue(bestTicks, 'stopwatch') : isCleared ? msg('Cleared') : nothing;
      return html`<button class="level-button" ?disabled=${!isUnlocked} @click=${selectLevel}>
        ${thumbnail}<b>${levelIndex + 1}</b><span>${title} <small>${result}</small></span>
        ${renderIcon(isCleared ? CHECK_ICON : isUnlocked ? PLAY_ICON : LOCK_ICON)}
      </button>`;
    };
    const selectPage = ({ target }: Event): void => {
      firstIndex = (target as HTMLSelectElement).selectedIndex * PAGE_LENGTH;
      sheet.refresh();
    };
    const pageOptions = Array.from({ length: lastPageIndex + 1 }, (_, pageIndex) => {
      const startIndex = pageIndex * PAGE_LENGTH;
      const endIndex = Math.min(startIndex + PAGE_LENGTH, levelProgress.length);
      return html`<option ?selected=${startIndex === firstIndex}>${startIndex + 1}–${endIndex}</option>`;
    });
    return html`${lastPageIndex
        ? html`<select aria-label=${msg('Levels')} @change=${selectPage}>
            ${pageOptions}
          </select>`
        : nothing}
      <div class="level-select">
        ${levelProgress
          .slice(firstIndex, firstIndex + PAGE_LENGTH)
          .map((_, offset) => renderLevel(firstIndex + offset))}
      </div>`;
  });
}
