import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import { encodeLevelCode } from '../../../levels/formats/level-code';
import type { Level } from '../../../levels/level';
import { renderTileButton } from '../../../ui/components/button';
import { IMAGE_ICON } from '../../../ui/components/icons';
import { openSheet } from '../../../ui/components/sheet';
import { getNavigationSignal } from '../../../ui/router';
import { renderLevelImage } from '../level-image';
import { formatAuthorCredit, formatScoreToBeat, getLevelDisplayTitle } from '../level-labels';
import { createQrCode } from './qr-code';
import { shareFiles } from './save-files';
import { createShareImage } from './share-image';
import { getRouteUrl, renderLinkActions, renderQrCode } from './share-link';

/** Opens a sheet that shares `level` as a link, a code, a QR code or an image. */
export async function shareLevel(plugin: LevelPlugin, level: Level, scoreToBeat?: number): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const sharedLevel = { level, scoreToBeat: scoreToBeat || undefined };
  const code = await encodeLevelCode(plugin.levelType, sharedLevel);
  const url = getRouteUrl(`/level/${code}`);
  const qr = createQrCode(url);
  // `navigator.share` requires user activation, so the file is created before the tap.
  const imageFile = await createShareImage(plugin, sharedLevel, qr);
  if (navigationSignal.aborted) return;

  const title = getLevelDisplayTitle(plugin, level);
  const caption = [formatAuthorCredit(level.author), scoreToBeat && formatScoreToBeat(scoreToBeat)]
    .filter(Boolean)
    .join(' · ');
  const link = { title, caption, codeLabel: msg('Level code'), code, url };
  const pictureButton = renderTileButton(msg('Picture'), IMAGE_ICON, () => shareFiles([imageFile]));
  await openSheet(
    title,
    () =>
      html`<div class="sharing">
        <div class="row previews">${renderLevelImage(plugin, level)}${qr ? renderQrCode(qr) : nothing}</div>
        ${renderLinkActions(link, pictureButton)}
      </div>`,
  );
}
