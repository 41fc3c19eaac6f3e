import { msg } from '@lit/localize';
import { html } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import { findAllCodes, isSetCode } from '../../../levels/formats/code-text';
import { JSON_FORMAT_NAME } from '../../../levels/formats/json';
import { renderButton } from '../../../ui/components/button';
import { pickFiles } from '../../../ui/components/file-picker';
import { UPLOAD_ICON } from '../../../ui/components/icons';
import { openSheet, type Sheet } from '../../../ui/components/sheet';
import { navigate } from '../../../ui/router';
import { isSingleImage, openImage } from './import-image';
import { importSetFiles } from './import-set-files';
import { loadLevelTypes } from '../level-plugins';

/** Asks for files, or for a pasted code or link. Returns a function that closes the dialog. */
export function showImportDialog(plugin: LevelPlugin): () => void {
  let dialog: Sheet<void>;
  void openSheet(msg('Import'), (sheet) => {
    dialog = sheet;
    const openFilePicker = (): void =>
      // No `accept`: a level file may have no extension.
      pickFiles(
        (files) => {
          sheet.close();
          void importFiles(plugin, files);
        },
        { multiple: true },
      );
    const onSubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      const [{ value }] = (event.target as HTMLFormElement).getElementsByTagName('textarea');
      sheet.close();
      void importText(plugin, value);
    };
    return html`<form class="stack" @submit=${onSubmit}>
        <label class="stack">
          ${msg('Paste a level code or link')}
          <textarea required rows="3" autocapitalize="off" autocorrect="off" spellcheck="false"></textarea>
        </label>
        <button>${msg('Open')}</button>
      </form>
      <p class="muted">${plugin.getMessages().importHint}</p>
      ${renderButton(msg('Choose files'), openFilePicker, { icon: UPLOAD_ICON, variant: 'primary big' })}`;
  });
  return () => dialog.close();
}

/** Returns the route of the code in `text`, if it has exactly one: a set code, or a level code of any type. */
export async function findCodePath(text: string): Promise<string | undefined> {
  // The description in a JSON file may hold a link to another set.
  if (text.includes(JSON_FORMAT_NAME)) return undefined;
  const codes = findAllCodes(await loadLevelTypes(), text);
  return codes.length === 1 ? `/${isSetCode(codes[0]) ? 'set' : 'level'}/${codes[0].code}` : undefined;
}

/** Opens a single code like its link. Imports other text as a file. */
export async function importText(plugin: LevelPlugin, text: string): Promise<void> {
  const codePath = await findCodePath(text);
  if (codePath) navigate(codePath);
  else await importSetFiles(plugin, [createTextFile(text)]);
}

export function createTextFile(text: string): File {
  return new File([text], msg('Pasted levels'));
}

/** Opens the code of a single image like its link. Otherwise stores the sets in `files`. */
export async function importFiles(plugin: LevelPlugin, files: File[]): Promise<void> {
  if (!isSingleImage(files)) return importSetFiles(plugin, files);
  const text = await openImage(plugin, files[0]);
  if (text) await importText(plugin, text);
}
