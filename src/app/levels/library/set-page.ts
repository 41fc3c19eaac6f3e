import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { LevelPlugin } from '../../../games/types';
import { getShownLevel } from '../../../storage/level-state';
import { deleteSet, saveSetDetails } from '../../../storage/library-edits';
import type { LibrarySet } from '../../../storage/library-set';
import { AppElement } from '../../../ui/components/app-element';
import { renderButton, renderPageHeader, renderTileButton } from '../../../ui/components/button';
import { CHECK_ICON, PENCIL_ICON, PLUS_ICON, RESTART_ICON, TRASH_ICON } from '../../../ui/components/icons';
import { pushModal } from '../../../ui/modal-stack';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { reportResult } from '../../report-result';
import type { LevelCard } from '../level-card';
import { getEditorPath, getLibraryPath, getSetPath } from '../paths';
import { getSetDisplayName } from '../set-labels';
import { addAndEditLevel, prepareEmptyLevel } from './add-level';
import type { CardDrag } from './card-drag';
import { showDetailsDialog } from './details-dialog';
import { renderGallery } from './gallery';
import { LevelActions } from './level-actions';
import { moveIdsTo } from './level-order';
import { showLevelSheet } from './level-sheet';
import { renderSelectionBar } from './selection-bar';
import { SetArranger } from './set-arranger';
import { renderSetCheck } from './set-check';
import { createDocumentCard, renderOverview, renderPlayButton, renderSetPlaytest } from './set-parts';

async function removeSet(set: LibrarySet): Promise<void> {
  const navigationSignal = getNavigationSignal();
  const isApplied = reportResult(await deleteSet(set), set.builtInName ? msg('Restored') : msg('Deleted'));
  if (isApplied && !set.builtInName && !navigationSignal.aborted) navigate(getLibraryPath(set.levelType.id));
}

function renderDeleteButton(set: LibrarySet): TemplateResult {
  const [label, icon] = set.builtInName ? [msg('Reset'), RESTART_ICON] : [msg('Delete'), TRASH_ICON];
  return renderButton(label, () => removeSet(set), { icon, variant: 'round', disabled: !set.isStored });
}

/** The levels and actions of a library set. Every action uses what a card shows: the draft, if there is one. */
@customElement('by-set-page')
export class SetPage extends AppElement {
  @property({ attribute: false }) plugin!: LevelPlugin;
  @property({ attribute: false }) set!: LibrarySet;
  private readonly arranger = new SetArranger(() => this.requestUpdate());
  private draggedIds?: ReadonlySet<string>;
  /** Defined in selection mode, which Back ends. */
  private removeModal?: () => void;

  private get actions(): LevelActions {
    return new LevelActions(this.plugin, this.arranger);
  }

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has('set')) this.arranger.load(this.set);
    if (!this.arranger.selectedIds) this.releaseModal();
    else if (this.isConnected)
      this.removeModal ??= pushModal({
        kind: 'inline',
        element: this,
        onBack: () => this.arranger.select(undefined),
      });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.releaseModal();
  }

  private releaseModal(): void {
    this.removeModal?.();
    this.removeModal = undefined;
  }

  private async editDetails(): Promise<void> {
    const { plugin, set } = this;
    const { author = '', description = '' } = set;
    const name = getSetDisplayName(plugin, set);
    const details = await showDetailsDialog(msg('Details'), { name, author, description });
    if (
      !details ||
      (details.name === name && details.author === author && details.description === description)
    )
      return;
    // The displayed name of a built-in set is a translation, which must not be stored.
    const changes = { ...details, name: details.name === name ? set.name : details.name };
    const edit = await this.arranger.runEdit((index) => saveSetDetails(index, changes));
    if (edit) reportResult(edit, msg('Saved'));
  }

  private addEmptyLevel(): Promise<void> {
    const { levelType, id, name, levels } = this.set;
    return addAndEditLevel(levelType, id, prepareEmptyLevel(levelType, levels.at(-1)), { newSetName: name });
  }

  private showLevel(levelId: string): void {
    const { plugin, actions } = this;
    const ids = new Set([levelId]);
    const level = getShownLevel(this.arranger.getDocument(levelId).state);
    showLevelSheet(plugin, level, getEditorPath(plugin.levelType.id, this.set.id, levelId), {
      canShift: (step) => actions.canShift(ids, step),
      shift: (step) => actions.shift(ids, step),
      duplicate: () => actions.duplicate(ids),
      delete: () => actions.delete(ids),
    });
  }

  /** Returns the ids that move with the card at `index`, and a function that gives the order with it at `toIndex`. */
  private prepareMove(index: number): { ids: ReadonlySet<string>; getOrder(toIndex: number): string[] } {
    const { arranger } = this;
    const ids = arranger.getGroup(arranger.levelIds[index]);
    const offsetInGroup = arranger.levelIds.slice(0, index).filter((id) => ids.has(id)).length;
    return { ids, getOrder: (toIndex) => moveIdsTo(arranger.levelIds, ids, toIndex - offsetInGroup) };
  }

  /** Returns the card's new index. */
  private moveCard(index: number, toIndex: number): number {
    const levelId = this.arranger.levelIds[index];
    const { ids, getOrder } = this.prepareMove(index);
    const order = getOrder(toIndex);
    void this.actions.move(ids, order);
    return order.indexOf(levelId);
  }

  private startDrag(index: number): CardDrag {
    const { arranger } = this;
    const levelId = arranger.levelIds[index];
    const { ids, getOrder } = this.prepareMove(index);
    let targetIndex: number | undefined;
    this.draggedIds = ids;
    this.requestUpdate();
    return {
      hover: (toIndex) => arranger.preview(getOrder((targetIndex = toIndex))),
      end: (outcome) => {
        this.draggedIds = undefined;
        arranger.preview(undefined);
        if (outcome === 'hold') arranger.toggle(levelId);
        if (outcome === 'drop' && targetIndex !== undefined)
          void this.actions.move(ids, getOrder(targetIndex));
      },
    };
  }

  private createCard(levelId: string, index: number): LevelCard {
    const { arranger } = this;
    return {
      ...createDocumentCard(this.plugin, arranger.getDocument(levelId), index),
      isSelected: arranger.selectedIds?.has(levelId),
      isDragged: this.draggedIds?.has(levelId),
      onSelect: ({ shiftKey, ctrlKey, metaKey }) =>
        arranger.selectedIds || shiftKey || ctrlKey || metaKey
          ? arranger.toggle(levelId, shiftKey)
          : this.showLevel(levelId),
    };
  }

  protected override render(): TemplateResult {
    const { plugin, set, arranger } = this;
    const { selectedIds, displayedIds } = arranger;
    const gameId = plugin.levelType.id;
    const editButtons = [
      renderTileButton(msg('Details'), PENCIL_ICON, () => this.editDetails()),
      renderTileButton(msg('Select'), CHECK_ICON, () => arranger.select(selectedIds ? undefined : []), {
        pressed: Boolean(selectedIds),
        disabled: !displayedIds.length,
      }),
    ];
    const sortLevels = (indexes: number[]): unknown =>
      this.actions.sort(indexes.map((index) => this.set.levelIds[index]));
    const cards = renderGallery(displayedIds, (levelId, index) => this.createCard(levelId, index), {
      startDrag: (index) => this.startDrag(index),
      moveCard: (index, toIndex) => this.moveCard(index, toIndex),
    });
    const bottomBar = selectedIds
      ? renderSelectionBar(arranger, this.actions, selectedIds)
      : html`<div class="action-bar">
          ${renderButton(msg('Add level'), () => this.addEmptyLevel(), { icon: PLUS_ICON, variant: 'big' })}
          ${renderPlayButton(plugin, set, `${getSetPath(gameId, set.id)}/play`)}
        </div>`;
    const onKeyDown = ({ key }: KeyboardEvent): unknown =>
      key === 'Escape' && selectedIds && arranger.select(undefined);
    return html`<div class="page library" @keydown=${onKeyDown}>
      ${renderPageHeader(
        getSetDisplayName(plugin, set),
        getLibraryPath(gameId),
        selectedIds ? nothing : renderDeleteButton(set),
      )}
      ${renderOverview(plugin, set, editButtons)} ${renderSetCheck(plugin.setCheck, set)}
      ${renderSetPlaytest(plugin, set, () => this.requestUpdate(), sortLevels)}
      ${displayedIds.length > 1
        ? html`<small class="drag-hint">${msg('Hold a level and drag it to reorder.')}</small>`
        : nothing}
      ${cards} ${bottomBar}
    </div>`;
  }
}
