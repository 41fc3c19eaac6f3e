import { msg } from '@lit/localize';
import type { TemplateResult } from 'lit';
import type { LevelType } from '../../../levels/level-type';
import { createSets } from '../../../storage/library-edits';
import { preferences } from '../../../storage/preferences';
import { renderButton } from '../../../ui/components/button';
import { NEW_SET_ICON } from '../../../ui/components/icons';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { reportFailure } from '../../report-result';
import { getEditorPath } from '../paths';
import { prepareEmptyLevel } from './add-level';
import { showDetailsDialog } from './details-dialog';

/** Prompts for a set's details, creates it with one empty level, and opens that in the editor. */
export async function startNewSet(levelType: LevelType): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const author = preferences.value.authorName ?? '';
  const details = await showDetailsDialog(msg('New set'), {
    name: msg('My levels'),
    author,
    description: '',
  });
  if (!details) return;
  const { result, setIds } = await createSets(levelType, [
    { ...details, levels: [prepareEmptyLevel(levelType)] },
  ]);
  if (reportFailure(result) && !navigationSignal.aborted) navigate(getEditorPath(levelType.id, setIds[0], 1));
}

/** Renders New set for a sheet, which `closeSheet` closes first. */
export function renderNewSetButton(levelType: LevelType, closeSheet: () => void): TemplateResult {
  const onClick = (): Promise<void> => {
    closeSheet();
    return startNewSet(levelType);
  };
  return renderButton(msg('New set'), onClick, { icon: NEW_SET_ICON });
}
