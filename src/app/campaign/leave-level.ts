import { msg, str } from '@lit/localize';
import { showConfirmDialog } from '../../ui/components/sheet';
import type { LoadedGame, Run } from '../play/loaded-game';
import { getRunStatus } from '../play/saves/save-manager';
import type { LevelEntry } from './progression';

/** Returns true if `run` has a score and no outcome yet, so that replacing it needs a confirmation. */
export function hasUnfinishedAttempt(loadedGame: LoadedGame, run: Run): boolean {
  const { outcome, stats } = getRunStatus(loadedGame, run);
  return outcome === 'playing' && stats[run.mode.rankedStat.id] > 0;
}

/** Resolves to true if the player agrees to discard the attempt at the level of `entry`. */
export async function confirmLeaveLevel(entry: LevelEntry): Promise<boolean> {
  const levelNumber = entry.index + 1;
  const answer = await showConfirmDialog(
    msg(str`Leave level ${levelNumber}?`),
    msg('This attempt ends. You keep your stars.'),
    { replace: msg('Leave'), keep: msg('Cancel') },
  );
  return answer === 'replace';
}
