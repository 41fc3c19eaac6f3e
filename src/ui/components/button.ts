import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { navigate } from '../router';
import { runWithBusyState } from './busy-indicator';
import { BACK_ICON, renderIcon } from './base-icons';

export interface ButtonOptions {
  icon?: string;
  /** Classes from the theme: `primary`, `big`, `round` (icon only), `quiet`. */
  variant?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** Every tap of a quick series counts, as on a stepper or Undo. By default a double tap acts once. */
  repeatable?: boolean;
}

/** While a promise from `onClick` is pending, further clicks are ignored. */
export function renderButton(
  label: string,
  onClick: (event: MouseEvent) => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const isIconOnly = options.variant?.includes('round');
  return html`<button
    type="button"
    class=${options.variant ?? nothing}
    aria-label=${isIconOnly ? label : nothing}
    title=${isIconOnly ? label : nothing}
    aria-pressed=${options.pressed ?? nothing}
    ?data-repeatable=${options.repeatable}
    ?disabled=${options.disabled}
    @click=${(event: MouseEvent) =>
      runWithBusyState(event.currentTarget as HTMLElement, () => onClick(event))}
  >
    ${options.icon ? renderIcon(options.icon) : nothing}${isIconOnly ? nothing : label}
  </button>`;
}

/** Renders a button with `icon` above `label`. `options.variant` adds classes to `tile`. */
export function renderTileButton(
  label: string,
  icon: string,
  onClick: (event: MouseEvent) => unknown,
  options: Omit<ButtonOptions, 'icon'> = {},
): TemplateResult {
  return renderButton(label, onClick, { ...options, icon, variant: `tile ${options.variant ?? ''}`.trim() });
}

/** Renders a screen's top bar: a Back button that navigates to `backPath`, `title` and `actions`. */
export function renderPageHeader(
  title: string,
  backPath: string,
  actions: unknown = nothing,
): TemplateResult {
  return html`<header class="bar">
    ${renderButton(msg('Back'), () => navigate(backPath), { icon: BACK_ICON, variant: 'round' })}
    <h1>${title}</h1>
    ${actions}
  </header>`;
}
