import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { storageOptions, StorageReadError } from '../../storage/database/storage-status';
import { renderButton, renderPageHeader } from '../../ui/components/button';
import { reloadWhenStored } from '../reload';

export const getOfflineMessage = (): string =>
  msg('Connect to the network once, and it will work offline from then on.');

/** Renders the replacement for a screen that failed to load with `error`. `retry` loads the screen again. */
export function renderLoadError(error: unknown, retry: () => unknown): TemplateResult {
  const continueInMemory = (): unknown => {
    storageOptions.isMemoryOnly = true;
    return retry();
  };
  // A browser caches a failed import until the page is reloaded.
  const content =
    error instanceof StorageReadError
      ? html`<p>${msg('Your levels and games cannot be read right now. They have not been changed.')}</p>
          ${renderButton(msg('Try again'), retry, { variant: 'primary big' })}
          ${renderButton(msg('Go on without them'), continueInMemory)}`
      : html`<p>${getOfflineMessage()}</p>
          ${renderButton(msg('Try again'), () => reloadWhenStored(), { variant: 'primary big' })}`;
  return html`<div class="page narrow">
    ${renderPageHeader(msg('This screen did not load'), '/')}${content}
  </div>`;
}
