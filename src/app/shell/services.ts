// App-wide features that the home screen does not need in order to render. See load-services.ts.
import { updateStatus } from '../../platform/browser/updates';
import { isGamepadConnected } from '../../platform/input/gamepad-connection';
import { pendingWriteCount } from '../../storage/database/storage-status';
import { moveToastsToTopLayer, toastHost } from '../../ui/components/toast';
import { startToastLayout } from '../../ui/components/toast-layout';
import { recoverJournaledClears } from '../campaign/journal-recovery';
import { loadStorageHelp } from '../reload';
import { startStorageRetries } from '../storage-retry';
import { reportFailedAction } from './failed-actions';
import './storage-notices';

/** Loads the backup code before an update or a network failure can make it unavailable. */
function preloadStorageHelp(): void {
  if (pendingWriteCount.value || updateStatus.value === 'waiting') loadStorageHelp().catch(() => undefined);
}

/** The module starts itself, once. A failed download may stay cached until the page is reloaded. */
function loadGamepadNavigation(): void {
  if (isGamepadConnected.value) import('./gamepad-navigation').catch(() => undefined);
}

export function startServices(): void {
  startToastLayout(toastHost);
  moveToastsToTopLayer();
  startStorageRetries();
  void recoverJournaledClears();
  for (const signal of [pendingWriteCount, updateStatus]) signal.subscribe(preloadStorageHelp);
  preloadStorageHelp();
  isGamepadConnected.subscribe(loadGamepadNavigation);
  loadGamepadNavigation();
  addEventListener('unhandledrejection', reportFailedAction);
}
