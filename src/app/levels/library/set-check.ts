// The level type's check of a whole set. It covers only the player's own levels.
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { SetCheck } from '../../../games/types';
import type { Level } from '../../../levels/level';
import type { LibrarySet } from '../../../storage/library-set';
import { preferences } from '../../../storage/preferences';
import { createSetTransform } from '../../../storage/set-transform';
import { renderButton } from '../../../ui/components/button';
import { reportResult } from '../../report-result';

/** A larger set is not checked, since the check runs on the main thread. */
const MAX_CHECKED_LEVEL_COUNT = 200;

const affectedCounts = new WeakMap<LibrarySet, number>();

/** A level is the player's if it has their current name, or the author of a set that they did not receive. */
function shouldFixLevel(check: SetCheck, { record }: LibrarySet, level: Level): boolean {
  const isOwn =
    level.author === (preferences.value.authorName ?? '') ||
    (!record.received && level.author === record.author);
  return isOwn && check.isAffected(level);
}

function countAffectedLevels(check: SetCheck, set: LibrarySet): number {
  if (set.levelIds.length > MAX_CHECKED_LEVEL_COUNT) return 0;
  const count =
    affectedCounts.get(set) ?? set.levels.filter((level) => shouldFixLevel(check, set, level)).length;
  affectedCounts.set(set, count);
  return count;
}

async function applySetFix(check: SetCheck, set: LibrarySet): Promise<void> {
  const { levelType, documents } = set;
  const runTransform = createSetTransform(levelType, (level) =>
    shouldFixLevel(check, set, level) ? check.fixLevel(level) : level,
  );
  const result = await runTransform(documents, 0, 'redo');
  reportResult({ result, undo: () => runTransform(documents, 0, 'undo') }, msg('Saved'));
}

/** Renders the number of affected levels, with a button that fixes them as one undoable edit. */
export function renderSetCheck(
  check: SetCheck | undefined,
  set: LibrarySet,
): TemplateResult | typeof nothing {
  const affectedCount = check ? countAffectedLevels(check, set) : 0;
  if (!check || !affectedCount) return nothing;
  const { finding, action } = check.getMessages(affectedCount);
  return html`<div class="row set-check">
    <p>${finding}</p>
    ${renderButton(action, () => applySetFix(check, set))}
  </div>`;
}
