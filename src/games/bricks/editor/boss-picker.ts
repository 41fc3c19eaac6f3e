import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import { strokePath } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import type { CanvasRenderer } from '../../../ui/components/lazy-canvas';
import type { LevelEditor } from '../../editor-plugin';
import { getBossMessages } from '../boss-messages';
import { BOSS_IDS } from '../levels/boss-ids';
import type { BrickLevel } from '../levels/level';
import { drawBossPortrait, PORTRAIT_SIZE } from '../view/boss-skins/portrait';
import { renderPicturePicker } from './picture-picker';

const PICTURE_WIDTH = (PORTRAIT_SIZE * 4) / 3;

const BOSS_RENDERER: CanvasRenderer<BrickLevel['boss']> = {
  width: PICTURE_WIDTH,
  height: PORTRAIT_SIZE,
  draw(context, boss) {
    context.translate(PICTURE_WIDTH / 2, PORTRAIT_SIZE / 2);
    if (boss) drawBossPortrait(context, boss);
    else strokePath(context, palette.steel, 10, 'M-50 0a50 50 0 1 0 0-.1M-35 35l70-70');
  },
};

export function renderBossPicker(editor: LevelEditor<BrickLevel>): TemplateResult {
  const messages = getBossMessages();
  const selectedValue = editor.level.boss;
  return renderPicturePicker<BrickLevel['boss']>({
    label: msg('Boss'),
    choices: [[false, msg('No boss')], ...BOSS_IDS.map((id) => [id, messages[id].name] as const)],
    renderer: BOSS_RENDERER,
    selectedValue,
    onSelect: (boss) => editor.edit({ ...editor.level, boss }),
    onSelectForSet: () => editor.editAllLevels?.((level) => ({ ...level, boss: selectedValue })),
  });
}
