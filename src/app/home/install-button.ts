import { msg } from '@lit/localize';
import { nothing } from 'lit';
import { isIosBrowserTab, installPrompt } from '../../platform/browser/install-prompt';
import { LOAD_ERROR_EVENT } from '../../ui/components/app-element';
import { renderButton } from '../../ui/components/button';
import { loadAllMessages } from '../../ui/i18n/locale';
import { getNavigationSignal } from '../../ui/router';

async function showIosInstallHelp({ target }: Event): Promise<void> {
  const signal = getNavigationSignal();
  try {
    const [{ showIosInstallSteps }] = await Promise.all([import('../ios-install-help'), loadAllMessages()]);
    if (!signal.aborted) showIosInstallSteps();
  } catch (error) {
    // The handler for a `ModuleLoadError` is in the chunk that failed to load, so the shell shows the error.
    if (!signal.aborted) target?.dispatchEvent(new ErrorEvent(LOAD_ERROR_EVENT, { error, bubbles: true }));
  }
}

/** Renders nothing if the app is already installed or cannot be installed. */
export function renderInstallButton(): unknown {
  const install = installPrompt.value ?? (isIosBrowserTab() && showIosInstallHelp);
  return install ? renderButton(msg('Install'), install) : nothing;
}
