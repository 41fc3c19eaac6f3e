import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { Slot } from '../../../storage/slots';
import { renderLevelCard } from '../level-card';
import { renderLevelImage } from '../level-image';
import { getLevelDisplayTitle } from '../level-labels';
import type { EditorSession } from './session/editor-session';

export function getSlotName(index: number): string {
  const number = index + 1;
  return msg(str`Slot ${number}`);
}

/** `currentLevel` is shown for the open slot, so that its thumbnail is not redrawn after every stroke. */
export function renderSlotList(
  plugin: LevelPlugin,
  session: EditorSession<Slot>,
  onSelect: (index: number) => unknown,
  currentLevel = session.level,
): TemplateResult {
  const renderCard = (_: Slot, index: number): TemplateResult => {
    const level = index === session.index ? currentLevel : session.getLevel(index);
    return renderLevelCard({
      image: renderLevelImage(plugin, level),
      title: getLevelDisplayTitle(plugin, level),
      slotNumber: index + 1,
      isCurrent: index === session.index,
      hasDraft: session.hasDraft(index),
      onSelect: () => onSelect(index),
    });
  };
  return html`<div class="level-cards slots" role="group" aria-label=${msg('Slots')}>
    ${session.documents.map(renderCard)}
  </div>`;
}
