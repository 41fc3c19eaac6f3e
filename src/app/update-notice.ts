import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { acceptUpdate, updateStatus } from '../platform/browser/updates';
import { pendingWriteCount } from '../storage/database/storage-status';
import { AppElement } from '../ui/components/app-element';
import { renderButton } from '../ui/components/button';
import { hasModal } from '../ui/modal-stack';
import { confirmReload, reloadIfSafe } from './reload';

async function applyUpdate(): Promise<void> {
  if (!(await confirmReload())) return;
  if (updateStatus.value === 'active') return location.reload();
  // `updated()` reloads only if no write is pending. Here the player has agreed to lose pending writes.
  if (pendingWriteCount.value)
    updateStatus.subscribe(() => updateStatus.value === 'active' && location.reload());
  acceptUpdate();
}

/** Only menus render this element, so an update is never offered or applied during play. */
@customElement('by-update-notice')
export class UpdateNotice extends AppElement {
  constructor() {
    super();
    this.subscribeTo(updateStatus, pendingWriteCount);
  }

  protected override updated(): void {
    if (updateStatus.value === 'active') void reloadIfSafe(() => this.isConnected && !hasModal('sheet'));
  }

  protected override render(): unknown {
    const isReloadBlocked = updateStatus.value === 'active' && pendingWriteCount.value > 0;
    if (updateStatus.value !== 'waiting' && !isReloadBlocked) return nothing;
    return html`<div class="notice card bar" role="status">
      <p>${msg('A new version is ready.')}</p>
      ${renderButton(msg('Update'), applyUpdate)}
    </div>`;
  }
}
