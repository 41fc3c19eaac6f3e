import './ios-install-help.css';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { renderIcon, SHARE_ICON } from '../ui/components/icons';
import { openSheet } from '../ui/components/sheet';

export function renderIosInstallSteps(): unknown {
  return html`<li>${msg('Tap Share in the browser’s toolbar.')} ${renderIcon(SHARE_ICON)}</li>
    <li>${msg('Choose “Add to Home Screen”.')}</li>
    <li>${msg('Open Brickyard from your home screen once while online.')}</li>`;
}

export function showIosInstallSteps(): void {
  void openSheet(
    msg('Add to Home Screen'),
    () =>
      html`<ol class="stack steps">
          ${renderIosInstallSteps()}
        </ol>
        <small
          >${msg('Levels made here do not appear in the installed app, which has separate storage.')}</small
        >`,
  );
}
