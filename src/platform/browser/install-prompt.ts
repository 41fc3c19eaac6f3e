import { Signal } from '../../core/signal';

/** Shows the browser's install dialog. Present only while the browser offers one. */
export const installPrompt = new Signal<(() => void) | undefined>(undefined);

function isIos(): boolean {
  // Desktop Safari also has `standalone`, and iPadOS reports a Macintosh user agent: only touch support
  // differs.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export function isInstalledIosApp(): boolean {
  return isIos() && Boolean((navigator as { standalone?: boolean }).standalone);
}

/** iOS has no install dialog, and a tab's storage is separate from the installed app's. */
export function isIosBrowserTab(): boolean {
  return isIos() && !isInstalledIosApp();
}

export function watchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = () => {
      installPrompt.value = undefined;
      void (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
  addEventListener('appinstalled', () => (installPrompt.value = undefined));
}
