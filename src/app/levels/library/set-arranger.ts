import { ignoreReadError } from '../../../storage/database/storage-status';
import type { UndoableResult } from '../../../storage/level-edits';
import { openSetIndex } from '../../../storage/library';
import type { LibrarySet, SetIndex } from '../../../storage/library-set';
import { reorderLevels } from '../../../storage/set-edits';
import type { SetLevel } from '../../../storage/set-level';
import { JobQueue } from '../job-queue';

const CONFLICT_RESULT: UndoableResult = { result: 'conflict', undo: async () => 'conflict' };

/** The order and the selection that a set's page shows, and the queue of its edits. A new order shows at once. */
export class SetArranger {
  /** Undefined unless the page is in selection mode. */
  selectedIds?: ReadonlySet<string>;
  /** The order to show during a drag. */
  private previewIds?: readonly string[];
  /** The order to show until the set is read again. */
  private pendingIds?: readonly string[];
  private documentsById = new Map<string, SetLevel>();
  private set!: LibrarySet;
  private readonly queue = new JobQueue(() => this.onChange());
  /** The level toggled last, where a range starts. */
  private anchorId = '';

  constructor(private readonly onChange: () => void) {}

  /** Call it each time that the set has been read. */
  load(set: LibrarySet): void {
    this.set = set;
    this.documentsById = new Map(set.documents.map((document) => [document.location.levelId, document]));
    const exists = (id: string): boolean => this.documentsById.has(id);
    this.pendingIds = this.queue.jobCount ? this.pendingIds?.filter(exists) : undefined;
    this.previewIds = undefined;
    this.selectedIds &&= new Set([...this.selectedIds].filter(exists));
  }

  /** Ignores a drag in progress. */
  get levelIds(): readonly string[] {
    return this.pendingIds ?? this.set.levelIds;
  }

  get displayedIds(): readonly string[] {
    return this.previewIds ?? this.levelIds;
  }

  getDocument(levelId: string): SetLevel {
    return this.documentsById.get(levelId) as SetLevel;
  }

  /** Returns the levels with `ids`, in the set's order. */
  listDocuments(ids: ReadonlySet<string>): SetLevel[] {
    return this.levelIds.filter((id) => ids.has(id)).map((id) => this.getDocument(id));
  }

  /** Returns the ids that move with `levelId`: the whole selection if it is selected. */
  getGroup(levelId: string): ReadonlySet<string> {
    return this.selectedIds?.has(levelId) ? this.selectedIds : new Set([levelId]);
  }

  /** Undefined `ids` end selection mode. */
  select(ids?: Iterable<string>): void {
    this.selectedIds = ids && new Set(ids);
    this.onChange();
  }

  /** With `isRange`, selects every level from the one toggled last to `levelId`. */
  toggle(levelId: string, isRange = false): void {
    const ids = new Set(this.selectedIds);
    const [start, end] = [this.anchorId, levelId]
      .map((id) => this.levelIds.indexOf(id))
      .sort((a, b) => a - b);
    if (isRange && start >= 0) for (const id of this.levelIds.slice(start, end + 1)) ids.add(id);
    else if (!ids.delete(levelId)) ids.add(levelId);
    this.anchorId = levelId;
    this.select(ids);
  }

  preview(levelIds?: readonly string[]): void {
    this.previewIds = levelIds;
    this.onChange();
  }

  /** Returns undefined if the levels already have the order of `levelIds`. */
  async reorder(levelIds: readonly string[]): Promise<UndoableResult | undefined> {
    const isUnchanged = this.levelIds.every((id, index) => id === levelIds[index]);
    if (!isUnchanged) this.pendingIds = levelIds;
    this.preview(undefined);
    return isUnchanged ? undefined : this.runEdit((index) => reorderLevels(index, levelIds));
  }

  /**
   * Runs `edit` after the edits queued before it, on the index as they leave it. Returns undefined if the index
   * cannot be read, which the storage notice reports.
   */
  runEdit(edit: (index: SetIndex) => Promise<UndoableResult>): Promise<UndoableResult | undefined> {
    return this.queue.enqueue(async () => {
      try {
        const index = await openSetIndex(this.set.levelType, this.set.id);
        return index.exists ? await edit(index) : CONFLICT_RESULT;
      } catch (error) {
        this.pendingIds = undefined;
        return ignoreReadError(error);
      }
    });
  }
}
