import './surprise-sheet.css';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { MAX_RATING } from '../../../levels/playtest-report';
import { renderButton } from '../../../ui/components/button';
import { renderChoiceField } from '../../../ui/components/form-fields';
import { DICE_ICON } from '../../../ui/components/icons';
import { renderLazyCanvas } from '../../../ui/components/lazy-canvas';
import { openSheet, type Sheet } from '../../../ui/components/sheet';
import { levelPlugin } from '../level-plugin';
import { generateRatedLevel, getFamilyId, type FamilyId } from '../levels/generator/generator';
import type { BrickLevel } from '../levels/level';

const DIFFICULTY_CHOICES = Array.from(
  { length: MAX_RATING },
  (_, index) => [index + 1, `${index + 1}`] as const,
);

/** The last choice, which the sheet keeps until the page is reloaded. */
let selectedDifficulty = 2;

/** Like `generateRatedLevel`, with the translated name of the family as the title. */
export function generateTitledLevel(seed: number, rating: number, familyId = getFamilyId(seed)): BrickLevel {
  const titles: Record<FamilyId, string> = {
    creature: msg('Creature'),
    emblem: msg('Emblem'),
    mandala: msg('Mandala'),
    building: msg('Building'),
    butterfly: msg('Butterfly'),
    weave: msg('Weave'),
    plant: msg('Plant'),
    spacecraft: msg('Spacecraft'),
    vault: msg('Vault'),
  };
  return { ...generateRatedLevel(seed, rating, familyId), title: titles[familyId] };
}

/** Returns the generated level that the player accepts, or undefined if the sheet is dismissed. */
export function showSurpriseSheet(
  applyStyle: (level: BrickLevel) => BrickLevel,
): Promise<BrickLevel | undefined> {
  let seed = Date.now();
  return openSheet(msg('Surprise me'), (sheet: Sheet<BrickLevel>) => {
    const level = generateTitledLevel(seed, selectedDifficulty);
    const selectDifficulty = (difficulty: number): void => {
      selectedDifficulty = difficulty;
      sheet.refresh();
    };
    const rerollLevel = (): void => {
      const previousFamilyId = getFamilyId(seed);
      while (getFamilyId(seed) === previousFamilyId) seed++;
      sheet.refresh();
    };
    return html`<div class="surprise">
      ${renderLazyCanvas(levelPlugin.imageRenderer, applyStyle(level))}
      <div class="stack">
        <p class="visually-hidden" role="status">${level.title}</p>
        ${renderChoiceField(msg('Difficulty'), DIFFICULTY_CHOICES, selectedDifficulty, selectDifficulty)}
        ${renderButton(msg('Reroll'), rerollLevel, { icon: DICE_ICON, repeatable: true })}
        ${renderButton(msg('Use these bricks'), () => sheet.close(level), { variant: 'primary big' })}
      </div>
    </div>`;
  });
}
