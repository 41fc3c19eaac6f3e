import './settings.css';
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { GAME_REGISTRY } from '../../games/registry';
import type { LevelType } from '../../levels/level-type';
import { waitForPaint } from '../../platform/browser/frame-loop';
import {
  MAX_BACKUP_MEGABYTES,
  MAX_NESTING_DEPTH,
  readBackup,
  serializeBackup,
  type Backup,
  type BackupError,
} from '../../storage/backup/backup-file';
import { migrateRestorePoint } from '../../storage/backup/migrate-restore-point';
import { ParsedRecords } from '../../storage/backup/parsed-records';
import { restoreBackup, type RestoreResult } from '../../storage/backup/restore';
import { loadRestorePoint, type RestorePoint } from '../../storage/backup/restore-points';
import { createBackup } from '../../storage/backup/snapshot';
import { campaignRecordType } from '../../storage/campaign-progress';
import { isApplied, type RecordType } from '../../storage/database/records';
import { ignoreReadError } from '../../storage/database/storage-status';
import { loadPreferences } from '../../storage/preferences';
import { runRecordType } from '../../storage/saves';
import { scoresRecordType } from '../../storage/scores';
import { getSlotRecordType } from '../../storage/slots';
import { getTrashRecordType } from '../../storage/trash-items';
import { renderButton } from '../../ui/components/button';
import { showConfirmDialog, openSheet } from '../../ui/components/sheet';
import { showToast } from '../../ui/components/toast';
import { formatDateTime, formatTimestamp, formatIsoDate } from '../../ui/i18n/date-format';
import { getLocalEpochDay } from '../../ui/i18n/format';
import { recoverJournaledClears } from '../campaign/journal-recovery';
import { LoadedCampaign, type CampaignGame } from '../campaign/loaded-campaign';
import { loadLevelTypes } from '../levels/level-plugins';
import { saveFiles } from '../levels/sharing/save-files';
import '../levels/edit-hooks';

export async function exportBackup(): Promise<void> {
  await migrateRestorePoint(await loadLevelTypes()).catch(ignoreReadError);
  await recoverJournaledClears();
  const backup = await createBackup();
  const warning = msg('Stored data cannot be read, so this backup holds only this visit’s changes.');
  if (backup.isPartial && !(await showConfirmDialog(msg('Back up'), warning, { confirm: msg('Back up') })))
    return;
  const baseName = `brickyard-${backup.isPartial ? 'partial-' : ''}backup-${formatIsoDate(getLocalEpochDay())}`;
  const files = serializeBackup(backup).map(
    (text, index, { length }) =>
      new File([text], `${baseName}${length > 1 ? `-${index + 1}-of-${length}` : ''}.json`, {
        type: 'application/json',
      }),
  );
  await saveFiles(files);
}

function getErrorMessage(error: BackupError): string {
  return {
    empty: msg('This file is empty.'),
    tooLarge: msg(str`This file is over ${MAX_BACKUP_MEGABYTES} MB.`),
    tooDeep: msg(str`This backup is damaged: its data is nested over ${MAX_NESTING_DEPTH} deep.`),
    notBackup: msg('This file is not a Brickyard backup. Level files go into the library, with Import.'),
    corrupt: msg('This backup is damaged or cut off.'),
    'unsupported-version': msg('This backup comes from a newer Brickyard. Update the app first.'),
    missingParts: msg('Choose one backup. If it is in several files, choose them all together.'),
  }[error];
}

/** Shows what `parsed` holds. Returns true to restore it, or the one of `earlierPoints` to show instead. */
function confirmRestore(
  { createdAt, isPartial }: Backup,
  parsed: ParsedRecords,
  earlierPoints: RestorePoint[],
): Promise<true | RestorePoint | undefined> {
  const { levelTypes } = parsed;
  const sets = levelTypes.flatMap((levelType) => parsed.listSets(levelType));
  const documents = [
    ...levelTypes.flatMap((levelType) => parsed.listSlots(levelType)),
    ...sets.flatMap((set) => set.documents),
  ];
  const countRecords = (getRecordType: (levelType: LevelType) => RecordType<unknown>): number =>
    levelTypes.flatMap((levelType) => parsed.listReadable(getRecordType(levelType))).length;
  const starCount = parsed
    .listReadable(campaignRecordType)
    .reduce((sum, { value }) => sum + (value?.summary?.starCount ?? 0), 0);
  const summaryRows = [
    [msg('Changed slots'), countRecords(getSlotRecordType)],
    [msg('Drafts'), documents.filter(({ state }) => state.draft).length],
    [msg('Library sets'), sets.filter((set) => set.isStored).length],
    [msg('Saved games'), parsed.listReadable(runRecordType).length],
    [
      msg('Games with scores'),
      parsed.listReadable(scoresRecordType).filter(({ value }) => value?.leaderboards.length).length,
    ],
    [msg('Stars'), starCount],
    [msg('Recently deleted'), countRecords(getTrashRecordType)],
  ];
  const unreadableCount = parsed.unreadableKeys.size;
  const createdAtText = formatDateTime(createdAt);
  return openSheet<true | RestorePoint>(
    msg(str`Backup of ${createdAtText}`),
    (sheet) =>
      html`<dl class="card backup-summary">
          ${summaryRows.map(
            ([name, count]) =>
              html`<dt>${name}</dt>
                <dd>${count}</dd>`,
          )}
        </dl>
        ${isPartial
          ? html`<p>${msg('This backup is partial: stored data could not be read when it was made.')}</p>`
          : nothing}
        ${unreadableCount
          ? html`<p>
              ${msg(str`Items that are damaged or too new, and will be kept unopened: ${unreadableCount}`)}
            </p>`
          : nothing}
        <p>
          ${msg('This replaces all levels, games, scores and settings here. You can undo it.')}
          ${msg('Levels that it lacks go to Recently deleted.')} ${msg('Your stars and stamps are kept.')}
        </p>
        ${renderButton(msg('Restore'), () => sheet.close(true), { variant: 'primary big' })}
        ${earlierPoints.map((point) => {
          const time = formatTimestamp(point.createdAt);
          return renderButton(msg(str`Before the restore of ${time}`), () => sheet.close(point));
        })}`,
  );
}

/** Recomputes what home shows of each campaign. A chunk that fails to load is not an error here. */
function updateCampaignSummaries(): Promise<unknown> {
  return Promise.allSettled(
    GAME_REGISTRY.filter(({ campaign }) => campaign).map(async (manifest) => {
      const loadedCampaign = await LoadedCampaign.load(manifest as CampaignGame);
      if (Object.keys(loadedCampaign.progress.resultsByLevelId).length) await loadedCampaign.updateSummary();
    }),
  );
}

async function restoreAndReport(parsed: ParsedRecords, pointKey?: string): Promise<void> {
  await waitForPaint();
  // Journaled stars belong in the restore point, not in the restored progress.
  await recoverJournaledClears();
  const result = await restoreBackup(parsed, pointKey);
  await loadPreferences();
  if (isApplied(result)) await updateCampaignSummaries();
  const messages: Record<RestoreResult, string | undefined> = {
    stored: msg('Restored'),
    pending: msg('Not stored: this lasts only until you close the app.'),
    conflict: msg('Another tab was saving, so nothing was changed. Try again.'),
    refused: msg('The disk may be full, or the browser may be blocking storage. Nothing was changed.'),
    canceled: undefined,
  };
  const message = messages[result];
  if (result === 'refused')
    await showConfirmDialog(msg('Nothing was restored'), message ?? '', { close: msg('OK') });
  else if (message) showToast(message);
}

/** Offers to restore `point`, or else another of `points`. */
export async function undoRestore(points: RestorePoint[], point = points[0]): Promise<void> {
  const backup = await loadRestorePoint(point.key);
  if (!backup) return showToast(getErrorMessage('corrupt'));
  const parsed = new ParsedRecords(await loadLevelTypes(), backup.records);
  const answer = await confirmRestore(
    backup,
    parsed,
    points.filter((candidate) => candidate !== point),
  );
  if (answer) await (answer === true ? restoreAndReport(parsed, point.key) : undoRestore(points, answer));
}

/** Shows what the backup in `files` holds, and restores it if the player agrees. */
export async function restoreFromFiles(files: File[]): Promise<void> {
  // Validating a large backup blocks the main thread, so the busy indicator is painted first.
  await waitForPaint();
  const readResult = await readBackup(files).catch(() => undefined);
  if (!readResult?.ok) {
    const reason = readResult
      ? getErrorMessage(readResult.error)
      : msg('This could not be opened as a file.');
    return void (await showConfirmDialog(msg('Nothing was restored'), reason, { close: msg('OK') }));
  }
  const parsed = new ParsedRecords(await loadLevelTypes(), readResult.value.records);
  if (await confirmRestore(readResult.value, parsed, [])) await restoreAndReport(parsed);
}
