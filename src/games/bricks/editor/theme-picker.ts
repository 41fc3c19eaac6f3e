import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { CanvasRenderer } from '../../../ui/components/lazy-canvas';
import type { LevelEditor } from '../../editor-plugin';
import { FIELD_WIDTH, type BrickLevel } from '../levels/level';
import { getThemeId, type ThemeId } from '../levels/theme-ids';
import { drawBrick } from '../view/brick-art';
import { getCachedBackdrop } from '../view/themes/backdrop-cache';
import { THEME_TABLE } from '../view/themes/theme-table';
import { getThemeTitles } from '../view/themes/theme-titles';
import { renderPicturePicker } from './picture-picker';

const SAMPLE_BRICKS = 'deg';

/** Draws the lower part of a backdrop, under three bricks in its finish. */
const THEME_RENDERER: CanvasRenderer<ThemeId> = {
  width: FIELD_WIDTH,
  height: 340,
  draw(context, themeId) {
    const { brickFinish } = THEME_TABLE[themeId];
    context.drawImage(getCachedBackdrop(themeId), 0, -360);
    [...SAMPLE_BRICKS].forEach((symbol, index) =>
      drawBrick(context, symbol, 140 + index * 96, 22, 90, 58, brickFinish),
    );
  },
};

/** The default theme is an absent field, with which a level can keep a code that release 1.1.0 reads. */
function setTheme(level: BrickLevel, themeId: ThemeId): BrickLevel {
  return { ...level, theme: themeId === 'brickyard' ? undefined : themeId };
}

export function renderThemePicker(editor: LevelEditor<BrickLevel>): TemplateResult {
  const selectedId = getThemeId(editor.level);
  return renderPicturePicker({
    label: msg('Theme'),
    choices: Object.entries(getThemeTitles()) as [ThemeId, string][],
    renderer: THEME_RENDERER,
    selectedValue: selectedId,
    onSelect: (themeId) => editor.edit(setTheme(editor.level, themeId)),
    onSelectForSet: () => editor.editAllLevels?.((level) => setTheme(level, selectedId)),
  });
}
