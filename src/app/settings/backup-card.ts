import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { openRestorePoints, type RestorePoint } from '../../storage/backup/restore-points';
import { ignoreReadError } from '../../storage/database/storage-status';
import { AppElement } from '../../ui/components/app-element';
import { runWithBusyState } from '../../ui/components/busy-indicator';
import { renderButton } from '../../ui/components/button';
import { pickFiles } from '../../ui/components/file-picker';
import { DOWNLOAD_ICON, RESTART_ICON, UPLOAD_ICON } from '../../ui/components/icons';
import { exportBackup, restoreFromFiles, undoRestore } from './backup-actions';

@customElement('by-backup')
export class BackupCard extends AppElement {
  @state() private restorePoints: RestorePoint[] = [];

  override async connectedCallback(): Promise<void> {
    super.connectedCallback();
    await this.loadRestorePoints();
  }

  private async loadRestorePoints(): Promise<void> {
    this.restorePoints = (await openRestorePoints().catch(ignoreReadError))?.points ?? [];
  }

  private async refreshAfterRestore(restorePromise: Promise<void>): Promise<void> {
    await restorePromise;
    await this.loadRestorePoints();
  }

  protected override render(): TemplateResult {
    const { restorePoints } = this;
    return html`<small
        >${msg(
          'Levels, games, scores and settings stay on this device. A backup holds them all in one file.',
        )}</small
      >
      <div class="row">
        ${renderButton(msg('Back up'), exportBackup, { icon: DOWNLOAD_ICON })}
        ${renderButton(
          msg('Restore'),
          () =>
            pickFiles(
              (files) => runWithBusyState(this, () => this.refreshAfterRestore(restoreFromFiles(files))),
              {
                multiple: true,
              },
            ),
          { icon: UPLOAD_ICON },
        )}
        ${restorePoints.length
          ? renderButton(
              msg('Undo last restore'),
              () => this.refreshAfterRestore(undoRestore(restorePoints)),
              {
                icon: RESTART_ICON,
              },
            )
          : nothing}
      </div>`;
  }
}
