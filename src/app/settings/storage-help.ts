import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { unreadableRecords } from '../../storage/database/storage-status';
import { renderIosInstallSteps } from '../ios-install-help';
import { retryStorage } from '../storage-retry';
import { renderButton } from '../../ui/components/button';
import { DOWNLOAD_ICON } from '../../ui/components/icons';
import { openSheet } from '../../ui/components/sheet';
import { showToast } from '../../ui/components/toast';
import { exportBackup } from './backup-actions';

const renderBackupButton = (): TemplateResult =>
  renderButton(msg('Back up'), exportBackup, { icon: DOWNLOAD_ICON, variant: 'primary big' });

/** With `offersReload`, returns true once a reload would lose nothing, or the player accepts the loss. */
export function showStorageFailureHelp({ offersReload = false } = {}): Promise<boolean | undefined> {
  return openSheet<boolean>(msg('Changes are not being stored'), (sheet) => {
    const retry = async (): Promise<void> => {
      if (!(await retryStorage())) return showToast(msg('Still not stored.'));
      sheet.close(true);
      showToast(msg('Saved'));
    };
    return html`<p>
        ${msg(
          'The disk may be full, or the browser may be blocking storage. A backup keeps your work, and you can restore it later.',
        )}
      </p>
      ${renderBackupButton()} ${renderButton(msg('Try again'), retry)}
      ${offersReload ? renderButton(msg('Restart and lose the changes'), () => sheet.close(true)) : nothing}`;
  });
}

export function showUnreadableRecordsHelp(): Promise<void> {
  const errorLabels = { corrupt: msg('damaged'), 'unsupported-version': msg('from a newer version') };
  return openSheet(
    msg('Data that would not open'),
    () =>
      html`<div class="card">
          ${Object.entries(unreadableRecords.value).map(
            ([key, errorCode]) => html`<p><b>${key}</b> <small>${errorLabels[errorCode]}</small></p>`,
          )}
        </div>
        <p>
          ${msg(
            'These items are never overwritten, and every backup includes them. Newer ones open once the app is updated.',
          )}
        </p>
        ${renderBackupButton()}`,
  );
}

export function showIosTransferHelp(): Promise<void> {
  return openSheet(
    msg('Carry your levels over'),
    () =>
      html`<ol class="stack steps">
          <li>${msg('Tap Back up below, and keep the file.')}</li>
          ${renderIosInstallSteps()}
          <li>${msg('There, open Settings, tap Restore and choose the file.')}</li>
        </ol>
        ${renderBackupButton()}`,
  );
}
