import '../ui/theme.css';
import { isGamepadConnected, watchGamepads } from '../platform/input/gamepad-connection';
import { watchInstallPrompt } from '../platform/browser/install-prompt';
import { initAudio } from '../platform/audio/audio-output';
import { registerServiceWorker } from '../platform/browser/updates';
import {
  hasReadFailed,
  hasUserContent,
  pendingWriteCount,
  unreadableRecords,
} from '../storage/database/storage-status';
import { loadPreferences, preferences } from '../storage/preferences';
import { applyLanguage } from '../ui/i18n/locale';
import { startRouter } from '../ui/router';
import { preloadServices } from './shell/load-services';
import { defineShell } from './shell/shell';
import { installTapGuard } from '../ui/components/tap-guard';

/** The delay from the first screen to the initialization that it does not depend on. */
const DEFERRED_INIT_DELAY_MS = 600;

function applyPreferences(): Promise<void> {
  document.documentElement.classList.toggle('reduced-motion', preferences.value.reducedMotion);
  return applyLanguage(preferences.value.language);
}

async function startApp(): Promise<void> {
  const preferencesReady = loadPreferences().then(async () => {
    await applyPreferences();
    preferences.subscribe(() => void applyPreferences());
  });

  installTapGuard();
  watchInstallPrompt();
  watchGamepads();
  startRouter();
  // iOS applies `:active` only if the page has a touch listener.
  document.body.addEventListener('touchstart', () => undefined, { passive: true });
  hasUserContent.subscribe(() => void navigator.storage?.persist());
  // These need a notice or gamepad navigation at once, without the delay below.
  for (const signal of [hasReadFailed, pendingWriteCount, unreadableRecords, isGamepadConnected])
    signal.subscribe(preloadServices);

  await defineShell(preferencesReady);
  setTimeout(() => {
    initAudio();
    void registerServiceWorker();
    preloadServices();
  }, DEFERRED_INIT_DELAY_MS);
}

void startApp();
