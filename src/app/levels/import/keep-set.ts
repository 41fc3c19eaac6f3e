import { msg } from '@lit/localize';
import { removeOrigin } from '../../../levels/formats/set-metadata';
import type { LevelSet } from '../../../levels/level-set';
import type { LevelType } from '../../../levels/level-type';
import { importSets } from '../../../storage/library-edits';
import { updateSet, type KeptEdition } from '../../../storage/set-editions';
import { showConfirmDialog } from '../../../ui/components/sheet';
import { showToast } from '../../../ui/components/toast';
import { reportResult } from '../../report-result';

export function getNewerEditionText(): string {
  return msg('This is a newer edition of a set in your library. Updating keeps your progress.');
}

export async function keepSet(levelType: LevelType, set: LevelSet): Promise<void> {
  const { added, ...edit } = await importSets(levelType, [set]);
  if (added.length) reportResult(edit, msg('Kept in the library'));
  else showToast(msg('It is in the library already.'));
}

export async function applyUpdate(kept: KeptEdition, set: LevelSet): Promise<void> {
  reportResult(await updateSet(kept.set, set), msg('Updated'));
}

/** Asks whether `set`, a newer edition, replaces the kept one or is added beside it. */
export async function offerUpdate(kept: KeptEdition, set: LevelSet): Promise<void> {
  const warning = kept.hasLocalEdits ? msg('Levels that you changed go to Recently deleted.') : '';
  const answer = await showConfirmDialog(set.name, `${getNewerEditionText()} ${warning}`, {
    update: msg('Update'),
    copy: msg('Keep a copy'),
  });
  if (answer === 'update') await applyUpdate(kept, set);
  if (answer === 'copy') await keepSet(kept.set.levelType, removeOrigin(set));
}
