import { msg } from '@lit/localize';
import { fail, ok, type Result } from '../../../core/result';
import { GAME_REGISTRY } from '../../../games/registry';
import type { EditorPlugin, LevelPlugin } from '../../../games/types';
import { findAllCodes } from '../../../levels/formats/code-text';
import type { Level } from '../../../levels/level';
import { getNewLevelAuthor } from '../../../storage/authorship';
import { IMPORTED_SET_ID, openSetIndex } from '../../../storage/library';
import { addLevel } from '../../../storage/library-edits';
import { showConfirmDialog } from '../../../ui/components/sheet';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { reportFailure } from '../../report-result';
import { loadLevelTypes } from '../level-plugins';
import { getEditorPath } from '../paths';
import { runWithProgress } from './progress-sheet';
import { readQrCode } from './read-qr-code';

type ImageError = 'no-code' | 'decoder-unavailable';

export function isImageFile({ type }: File): boolean {
  return type.startsWith('image/');
}

export function isSingleImage(files: readonly File[]): boolean {
  return files.length === 1 && isImageFile(files[0]);
}

export function formatImageError(error: ImageError): string {
  return error === 'no-code'
    ? msg('No Brickyard QR code was found in this picture.')
    : msg('Reading a QR code needs a connection the first time. Go online and try again.');
}

/** Returns the text of the QR code in `image`, if that holds a level code or a set code. */
export async function readImageCode(image: File, signal: AbortSignal): Promise<Result<string, ImageError>> {
  const text = await readQrCode(image, signal);
  if (!text.ok) return text;
  return findAllCodes(await loadLevelTypes(), text.value).length ? ok(text.value) : fail('no-code');
}

/** Returns the text of the code in `image`. Without one, offers to make a level from it, and returns undefined. */
export async function openImage(plugin: LevelPlugin, image: File): Promise<string | undefined> {
  const navigationSignal = getNavigationSignal();
  const text = await runWithProgress(({ signal }) => readImageCode(image, signal));
  if (!text || text.ok) return text?.value;

  const manifest = GAME_REGISTRY.find(({ id }) => id === plugin.levelType.id);
  const editorPlugin = await manifest?.levels?.loadEditorPlugin();
  if (navigationSignal.aborted) return undefined;
  const answers: Record<string, string> = editorPlugin?.importImage
    ? { convert: msg('Make a level from it') }
    : { ok: msg('OK') };
  const answer = await showConfirmDialog(image.name, formatImageError(text.error), answers);
  if (editorPlugin && answer === 'convert') await convertImage(editorPlugin, image);
  return undefined;
}

/** The level joins the kept levels, so that it replaces nothing, and opens in the editor. */
async function convertImage({ levelType, importImage }: EditorPlugin, image: File): Promise<void> {
  const navigationSignal = getNavigationSignal();
  let level: Level | undefined;
  await importImage?.(image, {
    selectLevel: (selectedLevel) => (level = selectedLevel),
    applyStyle: (previewLevel) => previewLevel,
    runTask: (task) => task(navigationSignal),
  });
  if (!level) return;
  const set = await openSetIndex(levelType, IMPORTED_SET_ID);
  const { result, levelId } = await addLevel(
    set,
    { ...level, author: getNewLevelAuthor(levelType) },
    msg('Kept levels'),
  );
  if (reportFailure(result) && !navigationSignal.aborted)
    navigate(getEditorPath(levelType.id, set.id, levelId));
}
