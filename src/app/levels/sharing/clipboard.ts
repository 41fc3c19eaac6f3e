import { msg } from '@lit/localize';
import { html } from 'lit';
import { copyText } from '../../../platform/browser/share';
import { openSheet } from '../../../ui/components/sheet';
import { showToast } from '../../../ui/components/toast';

export const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';

/** Copies `text`. If the Clipboard API is unavailable, as over plain HTTP, shows it for manual copying. */
export async function copyToClipboard(text: string): Promise<void> {
  if (await copyText(text)) return showToast(msg('Copied'));
  const title = msg('Copy this text');
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  await openSheet(
    title,
    () =>
      html`<textarea readonly rows="7" aria-label=${title} .value=${text} @focus=${selectAll}></textarea>`,
  );
}
