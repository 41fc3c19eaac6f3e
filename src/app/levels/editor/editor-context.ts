import { msg } from '@lit/localize';
import { html } from 'lit';
import { clamp } from '../../../core/math/scalar';
import type { LevelPlugin } from '../../../games/types';
import { readLevelCode } from '../../../levels/formats/level-code';
import type { Level } from '../../../levels/level';
import { isBlankLevel } from '../../../levels/new-level';
import { ignoreReadError } from '../../../storage/database/storage-status';
import { openSetIndex } from '../../../storage/library';
import { openSetLevel } from '../../../storage/library-edits';
import { setGameSetting, getGameSetting } from '../../../storage/preferences';
import type { SetLevel } from '../../../storage/set-level';
import { openSlots, SLOT_COUNT, type Slot } from '../../../storage/slots';
import { openSheet } from '../../../ui/components/sheet';
import { showToast } from '../../../ui/components/toast';
import { navigate, getNavigationSignal } from '../../../ui/router';
import { renderLevelCard } from '../level-card';
import { renderLevelImage } from '../level-image';
import { getEditorPath, getSetPath, getLibraryPath } from '../paths';
import { getSetDisplayName } from '../set-labels';
import { resolveRecentLevelPath, trackRecentLevel } from './recent-level';
import { EditorSession } from './session/editor-session';
import '../edit-hooks';

export interface SetEditorContext {
  backPath: string;
  session: EditorSession<SetLevel>;
  setName: string;
  /** The set's levels in order, as of opening. They include the open level. */
  levelIds: readonly string[];
}

/** The ten slots, or one level of a set in the library. */
export type EditorContext =
  | SetEditorContext
  | { backPath: string; session: EditorSession<Slot>; setName?: undefined };

const MAX_SET_SESSION_COUNT = 30;

/** The latest sessions, by game id. A new session continues their undo histories. */
const slotsSessions = new Map<string, EditorSession<Slot>>();
/** Likewise by editor path, least recently opened first. */
const setSessions = new Map<string, EditorSession<SetLevel>>();

async function chooseLevel(plugin: LevelPlugin, localLevel: Level, remoteLevel: Level): Promise<Level> {
  const selected = await openSheet<Level>(
    msg('Changed in another tab'),
    (sheet) =>
      html`<p>${msg('Choose the level to go on with. Undo brings back the other.')}</p>
        <div class="level-cards pair">
          ${renderLevelCard({
            image: renderLevelImage(plugin, localLevel),
            title: msg('This tab'),
            onSelect: () => sheet.close(localLevel),
          })}
          ${renderLevelCard({
            image: renderLevelImage(plugin, remoteLevel),
            title: msg('The other tab'),
            onSelect: () => sheet.close(remoteLevel),
          })}
        </div>`,
  );
  return selected ?? remoteLevel;
}

function returnToLibrary(plugin: LevelPlugin, text: string): undefined {
  showToast(text);
  location.replace(`#${getLibraryPath(plugin.levelType.id)}`);
}

/** `reference` is a level's number or id. With `code`, an id that is not in the set opens a copy of that level. */
async function openSetContext(
  plugin: LevelPlugin,
  setId: string,
  reference: string,
  code?: string,
): Promise<EditorContext | undefined> {
  const navigationSignal = getNavigationSignal();
  const gameId = plugin.levelType.id;
  const set = await openSetIndex(plugin.levelType, setId);
  const decodeResult = code ? await readLevelCode(plugin.levelType, code) : undefined;
  const newSetName = msg('Kept levels');
  const copy = decodeResult?.ok ? { level: decodeResult.value.level, newSetName } : undefined;
  const levelId = /^\d+$/.test(reference) ? set.record.levelIds[Number(reference) - 1] : reference;
  const location = { setId, levelId };
  const document = levelId && (await openSetLevel(plugin.levelType, location, copy));
  if (navigationSignal.aborted) return undefined;
  if (!document)
    return returnToLibrary(
      plugin,
      copy && set.isFull ? msg('This set is full.') : msg('That level is not in the library.'),
    );

  const sessionKey = getEditorPath(gameId, setId, levelId);
  const session: EditorSession<SetLevel> = new EditorSession(
    plugin.levelType,
    [document],
    0,
    {
      chooseLevel: (localLevel, remoteLevel) => chooseLevel(plugin, localLevel, remoteLevel),
      async reopen() {
        const stored = await openSetLevel(
          plugin.levelType,
          location,
          session.document.isNew ? copy : undefined,
        );
        return stored && [stored];
      },
      onDeleted: () =>
        navigationSignal.aborted ||
        returnToLibrary(plugin, msg('It was deleted elsewhere. Your work is in Recently deleted.')),
    },
    setSessions.get(sessionKey),
  );
  trackRecentLevel(session, `${setId}/${levelId}`);
  setSessions.delete(sessionKey);
  setSessions.set(sessionKey, session);
  for (const key of [...setSessions.keys()].slice(0, -MAX_SET_SESSION_COUNT)) setSessions.delete(key);
  // A level drawn from nothing has no earlier save to protect, so it is saved when the player leaves it.
  navigationSignal.addEventListener('abort', () => {
    if (session.hasDraft() && isBlankLevel(plugin.levelType, session.document.state.level))
      void session.save().catch(ignoreReadError);
  });
  return {
    session,
    setName: set.exists ? getSetDisplayName(plugin, set) : newSetName,
    levelIds: [...new Set([...set.record.levelIds, levelId])],
    get backPath() {
      return session.document.isNew ? `/level/${code}` : getSetPath(gameId, setId);
    },
  };
}

/**
 * `path` is `<set>/<level>`, a slot's number, `recent` for the level last edited, or empty for the slot last
 * edited. Returns undefined when it has redirected to another route.
 */
export async function openEditorContext(
  plugin: LevelPlugin,
  path: string,
): Promise<EditorContext | undefined> {
  const gameId = plugin.levelType.id;
  const slotsSession = slotsSessions.get(gameId);
  await Promise.all([slotsSession, ...setSessions.values()].map((session) => session?.waitUntilIdle()));
  const [firstSegment, secondSegment, code] = path.split('/');
  if (secondSegment) return openSetContext(plugin, firstSegment, secondSegment, code);
  if (firstSegment === 'recent') {
    const navigationSignal = getNavigationSignal();
    const recentPath = await resolveRecentLevelPath(plugin.levelType);
    return void (navigationSignal.aborted || navigate(recentPath, { replace: true }));
  }
  if (firstSegment) {
    // The number is removed from the URL, since a reload would otherwise reopen that slot.
    setGameSetting(gameId, 'slot', (parseInt(firstSegment) || 1) - 1);
    return void navigate(`/${gameId}/editor`);
  }
  const index = clamp(Math.floor(Number(getGameSetting(gameId, 'slot')) || 0), 0, SLOT_COUNT - 1);
  const session = new EditorSession(
    plugin.levelType,
    await openSlots(plugin.levelType),
    index,
    {
      reopen: () => openSlots(plugin.levelType),
      chooseLevel: (localLevel, remoteLevel) => chooseLevel(plugin, localLevel, remoteLevel),
    },
    slotsSession,
  );
  let preferredIndex = index;
  session.revision.subscribe(() => {
    if (session.index !== preferredIndex) setGameSetting(gameId, 'slot', (preferredIndex = session.index));
  });
  trackRecentLevel(session, '');
  slotsSessions.set(gameId, session);
  return { session, backPath: `/${gameId}` };
}
