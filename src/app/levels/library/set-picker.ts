import './library.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import { SetIndex } from '../../../storage/library-set';
import { renderButton } from '../../../ui/components/button';
import { getSetDisplayName } from '../set-labels';
import { showNameDialog } from './details-dialog';

/** Renders a choice between a new set and those of `library` that are not full. */
export function renderSetPicker(
  plugin: LevelPlugin,
  library: SetIndex[],
  labels: { heading: string; action: string },
  onSelect: (set: SetIndex) => unknown,
): TemplateResult {
  const sets = [new SetIndex(plugin.levelType), ...library.filter((set) => !set.isFull)];
  let [selectedSet] = sets;
  const onChange = (event: Event): unknown =>
    (selectedSet = sets[(event.target as HTMLSelectElement).selectedIndex]);
  return html`<h3>${labels.heading}</h3>
    <div class="bar">
      <select class="grow" aria-label=${labels.heading} @change=${onChange}>
        ${sets.map(
          (set) => html`<option>${set.exists ? getSetDisplayName(plugin, set) : msg('New set')}</option>`,
        )}
      </select>
      ${renderButton(labels.action, () => onSelect(selectedSet), { variant: 'primary' })}
    </div>`;
}

/** Returns the name of `set`, and prompts for one if it is new. Returns undefined if the player cancels. */
export async function requestSetName(set: SetIndex): Promise<string | undefined> {
  return set.exists ? set.name : showNameDialog(msg('New set'));
}
