/** The set id that denotes the ten slots in library paths. */
export const SLOTS_ID = 'slots';

/** No set has this id, since ids have no hyphen. */
export const TRASH_ID = 'recently-deleted';

export function getLibraryPath(gameId: string): string {
  return `/${gameId}/library`;
}

export function getSetPath(gameId: string, setId: string): string {
  return `${getLibraryPath(gameId)}/${setId}`;
}

/** `level` is a level's id in a set, or a slot's 1-based number. */
export function getEditorPath(gameId: string, setId: string, level: string | number): string {
  return `/${gameId}/editor/${setId === SLOTS_ID ? '' : `${setId}/`}${level}`;
}
