import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { LevelPlugin, FileFormatMessages } from '../../../games/types';
import { createFileName } from '../../../levels/formats/file-name';
import { writeInParts } from '../../../levels/formats/file-parts';
import { createJsonFormat } from '../../../levels/formats/json';
import { listFileFormats } from '../../../levels/formats/level-file';
import { encodeSetCode } from '../../../levels/formats/set-code';
import { removeOrigin } from '../../../levels/formats/set-metadata';
import type { LevelSet } from '../../../levels/level-set';
import type { LevelFileFormat, ExportChange } from '../../../levels/level-type';
import { LibrarySet } from '../../../storage/library-set';
import { publishEdition } from '../../../storage/set-editions';
import { createLevelIds } from '../../../storage/set-records';
import { renderButton, renderTileButton } from '../../../ui/components/button';
import { DOWNLOAD_ICON, SHARE_ICON } from '../../../ui/components/icons';
import { showConfirmDialog, openSheet } from '../../../ui/components/sheet';
import { getNavigationSignal } from '../../../ui/router';
import { formatLevelCount, formatSetCredit, getSetDisplayName } from '../set-labels';
import { getSlotsExportName, isSlotsName } from '../slots-name';
import { formatTruncatedList } from '../truncated-list';
import { createQrCode } from './qr-code';
import { saveFiles, shareFiles } from './save-files';
import { renderLevelFan } from './set-cover';
import { getRouteUrl, renderLinkActions, renderQrCode } from './share-link';

const MAX_LISTED_LEVELS = 20;
/** Some chat apps split a longer message. */
const MAX_CHAT_LINK_LENGTH = 4000;

/** Returns `source` as its receiver gets it. A library set gets an edition, and loses its blank levels. */
async function publishSet(source: LevelSet): Promise<LevelSet> {
  const set = source instanceof LibrarySet ? await publishEdition(source) : removeOrigin(source);
  return isSlotsName(set.name) ? { ...set, name: getSlotsExportName() } : set;
}

/** The default ids would only lengthen a code or a file. */
function omitDefaultLevelIds(set: LevelSet): LevelSet {
  const hasDefaultIds = createLevelIds(set.levels.length).every((id, index) => id === set.levelIds?.[index]);
  return hasDefaultIds ? { ...set, levelIds: undefined } : set;
}

function createSetFiles(set: LevelSet, { write, extension }: LevelFileFormat, mimeType: string): File[] {
  return writeInParts(set, write).map(
    ({ name, text }) => new File([text], createFileName(name, extension), { type: mimeType }),
  );
}

/** Opens a sheet that shares `set` as a link, a code, a QR code or a file, or only as a file if it is too large. */
export async function shareSet(plugin: LevelPlugin, set: LevelSet): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const sharedSet = omitDefaultLevelIds(await publishSet(set));
  const code = await encodeSetCode(plugin.levelType, sharedSet);
  if (navigationSignal.aborted) return;
  // Chromium refuses to share .json files, and Import detects the format from the content.
  const fileFormat = { ...createJsonFormat(plugin.levelType), extension: '.txt' };
  const sendFile = (): Promise<void> => shareFiles(createSetFiles(sharedSet, fileFormat, 'text/plain'));
  const title = getSetDisplayName(plugin, set);
  const fan = renderLevelFan(plugin, sharedSet.levels);
  if (!code) {
    return openSheet(title, () => [
      fan,
      html`<p>${msg('This set is too large for a link. Send it as a file, which Import opens.')}</p>`,
      renderButton(msg('Send file'), sendFile, { icon: SHARE_ICON, variant: 'primary big' }),
    ]);
  }

  const url = getRouteUrl(`/set/${code}`);
  const qr = createQrCode(url);
  const caption = [formatLevelCount(sharedSet), formatSetCredit(sharedSet)].filter(Boolean).join(' · ');
  const link = { title, caption, codeLabel: msg('Set code'), code, url };
  const lengthWarning = html`<p class="muted">
    ${msg('Some chat apps cut a link this long. If so, send the file.')}
  </p>`;
  await openSheet(
    title,
    () =>
      html`<div class="sharing set">
        ${qr
          ? html`<div class="row previews">${renderQrCode(qr)}</div>`
          : html`<div class="stack">
              ${fan}${url.length > MAX_CHAT_LINK_LENGTH ? lengthWarning : nothing}
            </div>`}
        ${renderLinkActions(link, renderTileButton(msg('Send file'), DOWNLOAD_ICON, sendFile))}
      </div>`,
  );
}

/** Downloads `set` in the format that the player chooses. */
export async function exportSet(plugin: LevelPlugin, set: LevelSet): Promise<void> {
  const formats = listFileFormats(plugin.levelType);
  const { fileFormats: messagesByFormat } = plugin.getMessages();
  const labels = formats.map(({ id }) => [
    id,
    id === 'json' ? msg('Brickyard file (JSON)') : messagesByFormat[id].label,
  ]);
  const formatId = await showConfirmDialog(
    msg('Export'),
    msg('A Brickyard file keeps every level exactly as it is.'),
    Object.fromEntries(labels),
  );
  const format = formats.find(({ id }) => id === formatId);
  if (!format) return;
  const changes = format.listChanges(set);
  if (changes.length && !(await confirmLossyExport(changes, messagesByFormat[format.id]))) return;
  // An export keeps the blank levels, which are no part of an edition's content.
  const exportedSet = omitDefaultLevelIds({
    ...(await publishSet(set)),
    levels: set.levels,
    levelIds: set.levelIds,
  });
  // With a more specific MIME type, browsers would append an extension to a name that has none.
  await saveFiles(createSetFiles(exportedSet, format, 'application/octet-stream'));
}

function confirmLossyExport(
  changes: ExportChange[],
  messages: FileFormatMessages,
): Promise<boolean | undefined> {
  const items = changes.map(({ id, levels }) => {
    const levelNumbers = formatTruncatedList(levels, MAX_LISTED_LEVELS);
    return html`<p class="card">
      ${messages.changes[id]}<br /><small>${msg(str`In levels: ${levelNumbers}`)}</small>
    </p>`;
  });
  return openSheet<boolean>(messages.changesTitle, (sheet) => [
    items,
    renderButton(msg('Export anyway'), () => sheet.close(true), { variant: 'primary big' }),
  ]);
}
