// The theme draws a moving bar across the top of the screen while any element has `data-busy`.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';

/** Renders the placeholder of a screen that is loading. */
export function renderBusyIndicator(): TemplateResult {
  return html`<div data-busy role="progressbar" aria-label=${msg('Working')}></div>`;
}

/** Runs `action` unless the element is busy. The element is busy while a promise from `action` is pending. */
export async function runWithBusyState({ dataset }: HTMLElement, action: () => unknown): Promise<void> {
  if (dataset.busy) return;
  const result = action();
  if (!(result instanceof Promise)) return;
  dataset.busy = 'true';
  await result.finally(() => delete dataset.busy);
}
