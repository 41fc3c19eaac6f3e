import { msg } from '@lit/localize';
import { StorageReadError } from '../../storage/database/storage-status';
import { showConfirmDialog } from '../../ui/components/sheet';
import { showToast } from '../../ui/components/toast';
import { ModuleLoadError } from '../module-load-error';
import { reloadWhenStored } from '../reload';
import { getOfflineMessage } from './load-error';

/** Reports an action that failed because stored data or a module did not load, whichever screen began it. */
export function reportFailedAction(event: PromiseRejectionEvent): void {
  if (event.reason instanceof StorageReadError) {
    showToast(msg('Your levels and games cannot be read right now. They have not been changed.'));
  } else if (event.reason instanceof ModuleLoadError) {
    void showConfirmDialog(msg('This screen did not load'), getOfflineMessage(), {
      retry: msg('Try again'),
    }).then((answer) => answer && reloadWhenStored());
  } else return;
  event.preventDefault();
}
