import './set-cover.css';
import { html, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { Level } from '../../../levels/level';
import { renderLevelImage } from '../level-image';

/** Renders the first, the middle and the last playable level as overlapping cards. */
export function renderLevelFan(plugin: LevelPlugin, levels: readonly Level[]): TemplateResult {
  const playableLevels = levels.filter(plugin.levelType.isPlayable);
  const candidates = playableLevels.length ? playableLevels : levels;
  const indexes = new Set([0, Math.floor(candidates.length / 2), candidates.length - 1]);
  return html`<div class="level-fan">
    ${[...indexes].map((index) => renderLevelImage(plugin, candidates[index]))}
  </div>`;
}
