import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { renderToggle } from '../../../ui/components/form-fields';
import type { EditorPlugin, LevelEditor } from '../../editor-plugin';
import { levelPlugin } from '../level-plugin';
import type { BrickLevel } from '../levels/level';
import { renderBossPicker } from './boss-picker';
import { drawCell, getCellKey } from './cell-art';
import { drawField, getGeometry } from './field';
import { gridPanel } from './grid-panel';
import { importImage } from './image-import/image-import-sheet';
import { checkLevel, describeMark } from './level-check';
import { createStarterLevels, renderNewLevelActions } from './new-level';
import { PALETTES } from './palettes';
import { createStamps } from './stamps';
import { renderThemePicker } from './theme-picker';

function renderDetails(editor: LevelEditor<BrickLevel>): TemplateResult {
  const { level } = editor;
  return html`${renderThemePicker(editor)}
    ${renderToggle(msg('Drifters'), level.drifters, (drifters) => editor.edit({ ...editor.level, drifters }))}
    ${renderBossPicker(editor)}
    <p class="muted">${msg('Drifters float about and deflect the ball. The boss fights back.')}</p>
    ${renderToggle(msg('Pull'), Boolean(level.allowsPull), (isAllowed) =>
      editor.edit({ ...editor.level, allowsPull: isAllowed || undefined }),
    )}
    <p class="muted">${msg('Bends the ball towards the paddle. Combos charge it.')}</p>`;
}

export const editorPlugin: EditorPlugin<BrickLevel> = {
  ...levelPlugin,
  palettes: PALETTES,
  panels: [gridPanel],
  getGeometry,
  drawBackground: drawField,
  getCellKey,
  drawCell,
  checkLevel,
  describeMark,
  renderDetails,
  createStamps,
  createStarterLevels,
  renderNewLevelActions,
  importImage,
};
