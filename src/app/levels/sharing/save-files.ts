import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { isInstalledIosApp } from '../../../platform/browser/install-prompt';
import { downloadFile, openShareSheet } from '../../../platform/browser/share';
import { renderButton } from '../../../ui/components/button';
import { DOWNLOAD_ICON, SHARE_ICON } from '../../../ui/components/icons';
import { openSheet } from '../../../ui/components/sheet';
import { showToast } from '../../../ui/components/toast';

/**
 * Downloads `files`. In an installed iOS app, where a download can open a preview that cannot be closed, it
 * uses the share sheet instead. It may be called after the user activation has expired.
 */
export async function saveFiles(files: File[]): Promise<void> {
  if (!isInstalledIosApp() || !('share' in navigator)) return files.forEach(downloadFile);
  const outcome = await openShareSheet({ files });
  const isSaved = outcome === 'failed' ? await retryShareOnTap(files) : outcome === 'shared';
  // WebKit also reports a share target's failure as a cancellation.
  if (!isSaved) showToast(msg('The file was not saved.'));
}

/** Opens the share sheet with `files`, and saves them if that fails. Call it synchronously from a tap. */
export async function shareFiles(files: File[]): Promise<void> {
  if ((await openShareSheet({ files })) === 'failed') await saveFiles(files);
}

/** Asks for a tap, which renews the user activation. Returns true if `files` were shared or downloaded. */
function retryShareOnTap(files: File[]): Promise<boolean | undefined> {
  let hasFailed = false;
  return openSheet<boolean>(msg('Your file is ready'), (sheet) => {
    const retryShare = async (): Promise<void> => {
      const outcome = await openShareSheet({ files });
      if (outcome === 'shared') return sheet.close(true);
      hasFailed ||= outcome === 'failed';
      sheet.refresh();
    };
    const downloadFiles = (): void => {
      files.forEach(downloadFile);
      sheet.close(true);
    };
    // The primary button is last, so that its position is unchanged when the sheet grows.
    return html`<p class="muted">${files.map((file) => file.name).join(', ')}</p>
      ${hasFailed
        ? html`<p role="alert">${msg('Sharing failed. Try again, or download the file.')}</p>`
        : nothing}
      ${hasFailed ? renderButton(msg('Download'), downloadFiles, { icon: DOWNLOAD_ICON }) : nothing}
      ${renderButton(msg('Save or send'), retryShare, { icon: SHARE_ICON, variant: 'primary big' })}`;
  });
}
