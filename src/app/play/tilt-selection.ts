import { preferences } from '../../storage/preferences';

/** Returns true if any stored setting of the game `gameId` has the value `tilt`. */
export function isTiltSelected(gameId: string): boolean {
  return Object.entries(preferences.value.gameSettings).some(
    ([key, value]) => key.startsWith(`${gameId}.`) && value === 'tilt',
  );
}
