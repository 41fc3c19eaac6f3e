// The content of the New level sheet.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { renderButton } from '../../../ui/components/button';
import { pickFiles } from '../../../ui/components/file-picker';
import { DICE_ICON, GRID_ICON, IMAGE_ICON } from '../../../ui/components/icons';
import type { NewLevelSheet } from '../../editor-plugin';
import { FAMILY_IDS } from '../levels/generator/generator';
import { createEmptyLevel, DEFAULT_GRID_SIZE } from '../levels/grid-layout';
import type { BrickLevel } from '../levels/level';
import { importImage } from './image-import/image-import-sheet';
import { generateTitledLevel, showSurpriseSheet } from './surprise-sheet';

const STARTER_COUNT = 6;

export function createStarterLevels(seed: number): BrickLevel[] {
  return FAMILY_IDS.slice(0, STARTER_COUNT).map((familyId, index) =>
    generateTitledLevel(seed + index, 1, familyId),
  );
}

export function renderNewLevelActions(sheet: NewLevelSheet<BrickLevel>): TemplateResult {
  const selectEmptyLevel = (): void =>
    sheet.selectLevel(createEmptyLevel(DEFAULT_GRID_SIZE), { isGenerated: true });
  const pickImage = (): void => pickFiles(([file]) => importImage(file, sheet), { accept: 'image/*' });
  const selectSurprise = async (): Promise<void> => {
    const level = await showSurpriseSheet(sheet.applyStyle);
    if (level) sheet.selectLevel(level, { isGenerated: true });
  };
  return html`${renderButton(msg('Surprise me'), () => void selectSurprise(), { icon: DICE_ICON })}
  ${renderButton(msg('Empty grid'), selectEmptyLevel, { icon: GRID_ICON })}
  ${renderButton(msg('Picture to bricks'), pickImage, { icon: IMAGE_ICON })}`;
}
