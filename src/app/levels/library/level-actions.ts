// The actions on one or more levels of a set. Each reports its outcome, with Undo.
import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { UndoableResult } from '../../../storage/level-edits';
import { getShownLevel } from '../../../storage/level-state';
import { openSetIndexes } from '../../../storage/library';
import { deleteLevels, insertLevels, moveLevelsToSet } from '../../../storage/set-edits';
import type { SetIndex } from '../../../storage/library-set';
import { openSheet } from '../../../ui/components/sheet';
import { getNavigationSignal } from '../../../ui/router';
import { reportResult } from '../../report-result';
import { showCopyLevelsDialog } from './copy-level';
import { moveIdsTo, shiftIds } from './level-order';
import type { SetArranger } from './set-arranger';
import { renderSetPicker, requestSetName } from './set-picker';

type LevelIds = ReadonlySet<string>;

/** An asynchronous method returns true if its edit was applied. */
export class LevelActions {
  constructor(
    private readonly plugin: LevelPlugin,
    private readonly arranger: SetArranger,
  ) {}

  private async report(edit: Promise<UndoableResult | undefined>, successText: string): Promise<boolean> {
    const outcome = await edit;
    return outcome !== undefined && reportResult(outcome, successText);
  }

  sort(levelIds: readonly string[]): Promise<boolean> {
    return this.report(this.arranger.reorder(levelIds), msg('Sorted'));
  }

  /** `levelIds` is the new order, in which `movedIds` have moved. */
  move(movedIds: LevelIds, levelIds: readonly string[]): Promise<boolean> {
    const position = levelIds.findIndex((id) => movedIds.has(id)) + 1;
    return this.report(this.arranger.reorder(levelIds), msg(str`Moved to position ${position}`));
  }

  shift(ids: LevelIds, step: -1 | 1): Promise<boolean> {
    return this.move(ids, shiftIds(this.arranger.levelIds, ids, step));
  }

  canShift(ids: LevelIds, step: -1 | 1): boolean {
    const { levelIds } = this.arranger;
    const edgeIds = step < 0 ? levelIds.slice(0, ids.size) : levelIds.slice(levelIds.length - ids.size);
    return edgeIds.some((id) => !ids.has(id));
  }

  duplicate(ids: LevelIds): Promise<boolean> {
    const documents = this.arranger.listDocuments(ids);
    const levels = documents.map(({ state }) => getShownLevel(state));
    const afterId = documents.at(-1)?.location.levelId;
    return this.report(
      this.arranger.runEdit((set) => insertLevels(set, levels, { afterId })),
      msg('Copied'),
    );
  }

  delete(ids: LevelIds): Promise<boolean> {
    const documents = this.arranger.listDocuments(ids);
    return this.report(
      this.arranger.runEdit((set) => deleteLevels(set, documents)),
      msg('Deleted'),
    );
  }

  showCopyDialog(ids: LevelIds): Promise<boolean> {
    const levels = this.arranger.listDocuments(ids).map(({ state }) => getShownLevel(state));
    return showCopyLevelsDialog(this.plugin, levels);
  }

  /** Prompts for a position in this set, or for another set. */
  async showMoveDialog(ids: LevelIds): Promise<boolean> {
    const { plugin, arranger } = this;
    const navigationSignal = getNavigationSignal();
    const [{ location }] = arranger.listDocuments(ids);
    const otherSets = (await openSetIndexes(plugin.levelType)).filter(({ id }) => id !== location.setId);
    if (navigationSignal.aborted) return false;
    const target = await openSheet<number | SetIndex>(msg('Move to…'), (sheet) => {
      const onSubmit = (event: SubmitEvent): void => {
        event.preventDefault();
        sheet.close(((event.target as HTMLFormElement).elements[0] as HTMLInputElement).valueAsNumber - 1);
      };
      return html`<h3>${msg('Position in this set')}</h3>
        <form class="bar set-position" @submit=${onSubmit}>
          <input
            type="number"
            inputmode="numeric"
            required
            min="1"
            max=${arranger.levelIds.length}
            placeholder="1–${arranger.levelIds.length}"
            aria-label=${msg('Position in this set')}
          />
          <button class="primary">${msg('OK')}</button>
        </form>
        ${renderSetPicker(
          plugin,
          otherSets,
          { heading: msg('Another set'), action: msg('Move') },
          sheet.close,
        )}`;
    });
    if (target === undefined) return false;
    if (typeof target === 'number') return this.move(ids, moveIdsTo(arranger.levelIds, ids, target));
    const name = await requestSetName(target);
    if (name === undefined) return false;
    const documents = arranger.listDocuments(ids);
    return this.report(
      arranger.runEdit((set) => moveLevelsToSet(set, documents, target, name)),
      msg('Moved'),
    );
  }
}
