// The icons that load with the first screen. Other screens import them through icons.ts.
import { html, type TemplateResult } from 'lit';

/** Renders `path`, SVG path data in a 24×24 view box. An icon that only one module uses is defined there. */
export function renderIcon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}

export const BACK_ICON = 'M15 5l-7 7 7 7';
export const CHECK_ICON = 'M5 13l4 4L19 7';
export const PLAY_ICON = 'M8 5v14l11-7z';
export const STAR_ICON = 'M12 2l3.1 6.3 6.9 1-5 4.9 1.2 6.8-6.2-3.2L5.8 21 7 14.2 2 9.3l6.9-1z';
export const PENCIL_ICON = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
export const SETTINGS_ICON =
  'M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0';
