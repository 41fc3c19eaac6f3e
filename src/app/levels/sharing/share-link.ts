// The parts that the share sheets of levels and sets have in common.
import './sharing.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { isIosBrowserTab } from '../../../platform/browser/install-prompt';
import { openShareSheet } from '../../../platform/browser/share';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import { SHARE_ICON } from '../../../ui/components/icons';
import { copyToClipboard, COPY_ICON } from './clipboard';
import type { QrCode } from './qr-code';

const LINK_ICON = 'M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1';

/** The minimum module size that a phone's camera can scan from another screen. */
const MODULE_SIZE_PX = 2.5;

interface SharedLink {
  title: string;
  /** Sent after the title. May be empty. */
  caption: string;
  /** The accessible name of the code's field. */
  codeLabel: string;
  code: string;
  url: string;
}

/** Returns the URL of the route `path` at the address where the app runs. */
export function getRouteUrl(path: string): string {
  return `${location.origin}${location.pathname}#${path}`;
}

export function renderQrCode({ size, path }: QrCode): TemplateResult {
  return html`<svg
    role="img"
    aria-label=${msg('QR code')}
    width=${size * MODULE_SIZE_PX}
    viewBox="0 0 ${size} ${size}"
  >
    <path d=${path} />
  </svg>`;
}

/** Renders the caption, the code's field, the copy buttons followed by `extraButton`, and Send link. */
export function renderLinkActions(link: SharedLink, extraButton: TemplateResult): TemplateResult {
  const { title, caption, codeLabel, code, url } = link;
  const sendLink = async (): Promise<void> => {
    const outcome = await openShareSheet({ title, text: [title, caption].join(' ').trim(), url });
    if (outcome === 'failed') await copyToClipboard(url);
  };
  return html`<div class="stack">
    ${caption ? html`<p class="muted">${caption}</p>` : nothing}
    <input type="text" readonly aria-label=${codeLabel} .value=${code} />
    <div class="row">
      ${renderTileButton(msg('Copy code'), COPY_ICON, () => copyToClipboard(code))}
      ${renderTileButton(msg('Copy link'), LINK_ICON, () => copyToClipboard(url))} ${extraButton}
    </div>
    ${renderButton(msg('Send link'), sendLink, { icon: SHARE_ICON, variant: 'primary big' })}
  </div>`;
}

/** On iOS a link opens in Safari, whose storage is separate from the installed app's. */
export function renderIosLinkHint(): unknown {
  if (!isIosBrowserTab()) return nothing;
  return html`<p class="muted">
    ${msg('To get it into the installed app, copy the code and paste it into Import in the library.')}
  </p>`;
}
