import './library.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { truncateText } from '../../../levels/formats/import-report';
import { MAX_TEXT_LENGTH } from '../../../levels/level';
import { MAX_DESCRIPTION_LENGTH, type SetDetails } from '../../../levels/level-set';
import { setPreferences } from '../../../storage/preferences';
import { openSheet } from '../../../ui/components/sheet';
import { showToast } from '../../../ui/components/toast';

const MAX_LENGTHS = { name: MAX_TEXT_LENGTH, author: MAX_TEXT_LENGTH, description: MAX_DESCRIPTION_LENGTH };

function renderField(
  details: SetDetails,
  key: keyof SetDetails,
  label: string,
): TemplateResult | typeof nothing {
  const value = details[key];
  if (value === undefined) return nothing;
  const control =
    key === 'description'
      ? html`<textarea name=${key} rows="2" maxlength=${MAX_LENGTHS[key]} .value=${value}></textarea>`
      : html`<input
          type="text"
          name=${key}
          autocomplete="off"
          maxlength=${MAX_LENGTHS[key]}
          .value=${value}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />`;
  return html`<label><span class="overline">${label}</span>${control}</label>`;
}

/** Prompts for the fields that `initial` defines, and remembers a new author. Returns undefined if canceled. */
export function showDetailsDialog(title: string, initial: SetDetails): Promise<SetDetails | undefined> {
  return openSheet<SetDetails>(title, (sheet) => {
    const onSubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const details = { ...initial };
      for (const key of Object.keys(initial) as (keyof SetDetails)[]) {
        const { value } = form.elements.namedItem(key) as HTMLInputElement;
        // An input method may exceed `maxlength` during composition.
        details[key] = truncateText(value.trim(), MAX_LENGTHS[key]);
      }
      if (!details.name) {
        showToast(msg('Type a name.'));
        return form.querySelector('input')?.focus();
      }
      if (details.author !== initial.author) setPreferences({ authorName: details.author });
      sheet.close(details);
    };
    return html`<form class="stack set-details" @submit=${onSubmit}>
      ${renderField(initial, 'name', msg('Name'))} ${renderField(initial, 'author', msg('Author'))}
      ${renderField(initial, 'description', msg('Description'))}
      <button class="primary big">${msg('OK')}</button>
    </form>`;
  });
}

/** Prompts for the name of a new set. Returns undefined if the player cancels. */
export async function showNameDialog(title: string): Promise<string | undefined> {
  return (await showDetailsDialog(title, { name: msg('My levels') }))?.name;
}
