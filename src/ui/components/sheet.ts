import './sheet.css';
import { msg } from '@lit/localize';
import { html, nothing, render } from 'lit';
import { pushModal } from '../modal-stack';
import { renderButton } from './button';
import { CLOSE_ICON } from './play-icons';
import { dismissPlainToast, moveToastsToTopLayer } from './toast';

/** A new modal ignores input for this long, so that input meant for the previous view does not reach it. */
export const INPUT_DELAY_MS = 350;

export interface Sheet<Answer> {
  close(answer?: Answer): void;
  /** Calls `renderContent` again. */
  refresh(): void;
}

/** Opens a bottom sheet. Resolves with the argument of `close`, or undefined if the sheet is dismissed. */
export function openSheet<Answer = void>(
  title: string,
  renderContent: (sheet: Sheet<Answer>) => unknown,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: title });
    const sheet: Sheet<Answer> = {
      close(answer) {
        removeModal();
        dialog.close();
        dialog.remove();
        moveToastsToTopLayer();
        resolve(answer);
      },
      refresh() {
        const header = html`<div class="bar">
          <h2 tabindex="-1" autofocus>${title}</h2>
          ${renderButton(msg('Close'), dismiss, { icon: CLOSE_ICON, variant: 'round quiet' })}
        </div>`;
        render(html`<div class="stack">${header}${renderContent(sheet)}</div>`, dialog);
      },
    };
    const dismiss = (): void => sheet.close();
    const inputEnabledAtMs = performance.now() + INPUT_DELAY_MS;
    const removeModal = pushModal({ kind: 'sheet', element: dialog, onBack: dismiss });
    dialog.addEventListener('close', dismiss);
    // The content covers the dialog, so a click on the dialog itself is on its backdrop.
    dialog.addEventListener('click', ({ target, timeStamp }) => {
      if (target === dialog && timeStamp > inputEnabledAtMs) dismiss();
    });
    // An earlier toast would cover the sheet's title.
    dismissPlainToast();
    sheet.refresh();
    document.body.append(dialog);
    dialog.showModal();
    moveToastsToTopLayer();
  });
}

/** Opens a sheet with a button for each of `answers`, `{ id: label }`. The first is the primary button. */
export function showConfirmDialog<Id extends string>(
  title: string,
  text: string,
  answers: Record<Id, string>,
): Promise<Id | undefined> {
  return openSheet<Id>(title, (sheet) => [
    text ? html`<p>${text}</p>` : nothing,
    (Object.entries(answers) as [Id, string][]).map(([id, label], index) =>
      renderButton(label, () => sheet.close(id), { variant: index ? '' : 'primary big' }),
    ),
  ]);
}
