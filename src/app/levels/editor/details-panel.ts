import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { EditorPanel, EditorPlugin, LevelEditor } from '../../../games/types';
import { truncateText } from '../../../levels/formats/import-report';
import { MAX_TEXT_LENGTH } from '../../../levels/level';
import { setPreferences } from '../../../storage/preferences';

/** Returns the last tab: the title, the author, and the fields of the level type. */
export function createDetailsPanel(plugin: EditorPlugin): EditorPanel {
  /** Replaced on focus, so that the input between focus and blur is one undo step. */
  let coalesceKey = {};

  const renderTextField = (editor: LevelEditor, key: 'title' | 'author', label: string): TemplateResult => {
    const onInput = (event: Event): void => {
      // An input method may exceed `maxlength` during composition.
      const inputText = truncateText((event.target as HTMLInputElement).value);
      editor.edit({ ...editor.level, [key]: inputText }, coalesceKey);
      if (key === 'author') setPreferences({ authorName: inputText.trim() });
    };
    // The text is selected, so that typing replaces a default title.
    const onFocus = (event: Event): void => {
      coalesceKey = {};
      (event.target as HTMLInputElement).select();
    };
    return html`<label>
      <span class="overline">${label}</span>
      <input
        type="text"
        autocomplete="off"
        maxlength=${MAX_TEXT_LENGTH}
        .value=${live(editor.level[key])}
        @focus=${onFocus}
        @input=${onInput}
      />
    </label>`;
  };

  return {
    id: 'details',
    getLabel: () => msg('Details'),
    render: (editor) => [
      renderTextField(editor, 'title', msg('Title')),
      renderTextField(editor, 'author', msg('Author')),
      plugin.renderDetails(editor),
    ],
  };
}
