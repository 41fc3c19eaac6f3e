import { Signal } from '../../../../core/signal';
import {
  createHistory,
  pushStep,
  pushHistory,
  redo,
  undo,
  type UndoHistory,
} from '../../../../levels/editing/history';
import { isSameLevel, type Level } from '../../../../levels/level';
import type { LevelType } from '../../../../levels/level-type';
import { creditEdit } from '../../../../storage/authorship';
import { findPendingWrite } from '../../../../storage/database/pending-writes';
import { flushPendingWrites } from '../../../../storage/database/record-store';
import { isApplied } from '../../../../storage/database/records';
import { ignoreReadError } from '../../../../storage/database/storage-status';
import { createStateEdit } from '../../../../storage/document-edits';
import { commitEdit, type EditResult } from '../../../../storage/level-edits';
import {
  getShownLevel,
  replaceDraft,
  saveLevelToState,
  type LevelDocument,
} from '../../../../storage/level-state';
import type { Slot } from '../../../../storage/slots';
import type { TrashCause } from '../../../../storage/trash-items';
import { JobQueue } from '../../job-queue';
import {
  createMoveCommand,
  createOverwriteCommand,
  createReplacementStep,
  createStep,
  createTransformCommand,
  isReplacementStep,
  findCommand,
  type Command,
  type HistoryDirection,
} from './commands';
import { DraftDiscardQueue } from './draft-discard-queue';
import { RemoteMerger, type ConflictResolver } from './remote-merge';

/** `new`: an unchanged copy that is not in the library yet. */
export type SaveStatus = 'saved' | 'draft' | 'storing' | 'unstored' | 'new';

const MAX_WRITE_ATTEMPTS = 3;

const getLevelId = ({ location }: LevelDocument): string => location.levelId;

const hasPendingWrite = ({ handles }: LevelDocument): boolean =>
  handles.some(({ key }) => findPendingWrite(key));

/** The levels being edited, each with its undo history. Every edit is stored as a draft. */
export class EditorSession<Document extends LevelDocument = LevelDocument> {
  /** Increments whenever the state of the session changes. */
  readonly revision = new Signal(0);
  private histories: UndoHistory<Level>[];
  private readonly queue = new JobQueue(() => this.revision.value++);
  /** Queued jobs that may replace the open level. An edit meanwhile would be to the level that they replace. */
  private blockingJobCount = 0;
  private queuedDraftWrite?: Promise<EditResult>;
  private readonly discards: DraftDiscardQueue;
  private readonly merger: RemoteMerger;
  private isDeleted = false;

  /** The undo histories of `previous` continue for the levels that have not changed since. */
  constructor(
    readonly levelType: LevelType,
    public documents: Document[],
    public index: number,
    private readonly resolver: ConflictResolver<Document>,
    previous?: EditorSession<Document>,
  ) {
    this.discards = new DraftDiscardQueue(levelType);
    this.merger = new RemoteMerger(resolver, this.discards);
    this.histories = documents.map((document) => {
      const history = previous?.histories[previous.findIndex(getLevelId(document))];
      const level = getShownLevel(document.state);
      return history && isSameLevel(history.present, level) ? history : createHistory({ ...level });
    });
  }

  get document(): Document {
    return this.documents[this.index];
  }

  get history(): UndoHistory<Level> {
    return this.histories[this.index];
  }

  get level(): Level {
    return this.history.present;
  }

  /** The open level is stored by a newer release, so it cannot be changed. */
  get isLocked(): boolean {
    return this.document.handles.some(({ error }) => error === 'unsupported-version');
  }

  get saveStatus(): SaveStatus {
    if (this.queue.jobCount) return 'storing';
    if (hasPendingWrite(this.document) || this.isLocked || this.hasUnwrittenDraft(this.index))
      return 'unstored';
    return this.hasDraft() ? 'draft' : this.document.isNew ? 'new' : 'saved';
  }

  getLevel(index: number): Level {
    return this.histories[index].present;
  }

  hasDraft(index = this.index): boolean {
    return !isSameLevel(this.getLevel(index), this.documents[index].state.level);
  }

  selectDocument(index: number): void {
    this.index = index;
    this.revision.value++;
  }

  /** Consecutive edits with the same `coalesceKey` make one undo step. */
  edit(level: Level, coalesceKey?: unknown): void {
    if (this.isLocked || this.blockingJobCount) return void this.revision.value++;
    const step = { ...creditEdit(this.levelType, this.level, level) };
    void this.setHistory(this.index, pushHistory(this.history, step, coalesceKey));
  }

  undo(index = this.index): Promise<EditResult> {
    return this.moveInHistory(index, 'undo');
  }

  redo(): Promise<EditResult> {
    return this.moveInHistory(this.index, 'redo');
  }

  /** Saves the open level, or else retries its pending writes. */
  save(): Promise<EditResult> {
    // An edit or an undo may follow before the write begins. A queued command comes first, though.
    const requestedLevel = this.blockingJobCount ? undefined : this.level;
    return this.runWrite(this.index, false, async (index) => {
      const document = this.documents[index];
      const displayedLevel = getShownLevel(document.state);
      const level = requestedLevel ?? displayedLevel;
      if (isSameLevel(level, document.state.level)) {
        await flushPendingWrites();
        return hasPendingWrite(document) ? 'pending' : 'stored';
      }
      const next = replaceDraft(saveLevelToState(document.state, level), displayedLevel);
      return (await commitEdit(this.levelType, createStateEdit(document, next))).result;
    });
  }

  /** Replaces the open level's draft as one undo step. The draft goes to the trash. */
  async replaceDraft(level: Level): Promise<EditResult> {
    if (this.isLocked) return 'locked';
    if (this.blockingJobCount) return 'canceled';
    this.discardDraft(this.index, 'draft');
    return this.setHistory(this.index, pushStep(this.history, createReplacementStep(level)));
  }

  /** Saves `level` over the document at `index` as one undo step. What it held goes to the trash. */
  replaceSaved(index: number, level: Level, cause: TrashCause): Promise<EditResult> {
    return this.runCommand(index, ({ state }) => createOverwriteCommand(this.levelType, state, level, cause));
  }

  /** Swaps the open slot with the one at `toIndex` as one undo step, and follows its level there. */
  move(this: EditorSession<Slot>, toIndex: number): Promise<EditResult> {
    return this.runCommand(this.index, ({ index }) => createMoveCommand(this.levelType, index, toIndex));
  }

  /** Applies `transform` to every level of the open set, or to all slots, as one undo step of the open level. */
  transformAll(transform: (level: Level) => Level): Promise<EditResult> {
    return this.runCommand(this.index, () => createTransformCommand(this.levelType, transform));
  }

  /** Merges what other tabs have written. */
  syncFromStorage(): Promise<unknown> {
    return this.queue.enqueue(() => this.mergeStored().then(() => this.writeDrafts()));
  }

  /** Settles when every job queued so far is done. */
  waitUntilIdle(): Promise<unknown> {
    return this.queue.waitUntilIdle();
  }

  private findIndex(levelId: string): number {
    return this.documents.findIndex((document) => getLevelId(document) === levelId);
  }

  private hasUnwrittenDraft(index: number): boolean {
    return !isSameLevel(this.getLevel(index), getShownLevel(this.documents[index].state));
  }

  private discardDraft(index: number, cause: TrashCause): void {
    if (this.hasDraft(index)) this.discards.add(this.getLevel(index), cause, this.documents[index].location);
  }

  /** Returns the result of the write that stores the new draft. */
  private setHistory(index: number, history: UndoHistory<Level>): Promise<EditResult> {
    this.histories[index] = history;
    // Edits can arrive faster than writes complete, so only the latest one is written.
    this.queuedDraftWrite ??= this.queue.enqueue(async () => {
      this.queuedDraftWrite = undefined;
      return (await this.writeDrafts().catch(ignoreReadError)) ?? 'canceled';
    });
    this.revision.value++;
    return this.queuedDraftWrite;
  }

  private async writeDrafts(): Promise<EditResult> {
    for (let attempt = 0; attempt < MAX_WRITE_ATTEMPTS && !this.isDeleted; attempt++) {
      const changes = this.documents.flatMap((document, index) =>
        this.hasUnwrittenDraft(index)
          ? document.createChanges(replaceDraft(document.state, this.getLevel(index)))
          : [],
      );
      if (!changes.length && this.discards.isEmpty) return 'stored';
      const result = await this.discards.commit(changes);
      if (result === 'canceled') {
        this.restoreDiscarded();
        await this.writeDrafts();
      }
      if (result !== 'conflict') return result;
      await this.mergeStored();
    }
    return 'conflict';
  }

  /** Shows the replaced drafts again, since the player declined an eviction from the trash. */
  private restoreDiscarded(): void {
    for (const { item } of this.discards.drain().reverse()) {
      const index = this.findIndex(item.location?.levelId ?? '');
      this.histories[index] = pushStep(this.histories[index], createReplacementStep(item.level));
    }
  }

  /**
   * Queues `write` for the level now at `index`, after the drafts are written. After a conflict it is tried
   * again, unless the other tab's level has replaced the one shown here.
   */
  private runWrite(
    index: number,
    isBlocking: boolean,
    write: (index: number) => Promise<EditResult>,
  ): Promise<EditResult> {
    const levelId = getLevelId(this.documents[index]);
    const initialReplacementCount = this.merger.getReplacementCount(levelId);
    const writeWithRetries = async (): Promise<EditResult> => {
      for (let attempt = 0; attempt < MAX_WRITE_ATTEMPTS; attempt++) {
        const draftResult = await this.writeDrafts();
        if (!isApplied(draftResult)) return draftResult;
        if (this.merger.getReplacementCount(levelId) !== initialReplacementCount) break;
        const result = await write(this.findIndex(levelId));
        if (result !== 'conflict') return result;
        await this.mergeStored();
      }
      return 'conflict';
    };
    this.blockingJobCount += Number(isBlocking);
    return this.queue.enqueue(() =>
      writeWithRetries().finally(() => (this.blockingJobCount -= Number(isBlocking))),
    );
  }

  private runCommand(
    index: number,
    createCommand: (document: Document) => Command<Document>,
  ): Promise<EditResult> {
    return this.runWrite(index, true, (currentIndex) => {
      const command = createCommand(this.documents[currentIndex]);
      return this.applyCommand(currentIndex, command, 'redo', (history, level) =>
        pushStep(history, createStep(level, command)),
      );
    });
  }

  private moveInHistory(index: number, direction: HistoryDirection): Promise<EditResult> {
    const move = direction === 'undo' ? undo : redo;
    const findStep = ({ past, present, future }: UndoHistory<Level>): Level =>
      direction === 'undo' ? past[0] && present : future[0];
    const applyStep = async (currentIndex: number): Promise<EditResult> => {
      const step = findStep(this.histories[currentIndex]);
      const command = findCommand<Document>(step);
      if (command) return this.applyCommand(currentIndex, command, direction, move);
      if (isReplacementStep(step)) this.discardDraft(currentIndex, 'draft');
      void this.setHistory(currentIndex, move(this.histories[currentIndex]));
      return 'stored';
    };
    const isImmediate = !this.blockingJobCount && !findCommand(findStep(this.histories[index]));
    return isImmediate ? applyStep(index) : this.runWrite(index, true, applyStep);
  }

  private async applyCommand(
    index: number,
    command: Command<Document>,
    direction: HistoryDirection,
    updateHistory: (history: UndoHistory<Level>, level: Level) => UndoHistory<Level>,
  ): Promise<EditResult> {
    const { result, toIndex } = await command(this.documents, index, direction);
    if (!isApplied(result)) return result;
    const { histories } = this;
    [histories[index], histories[toIndex]] = [histories[toIndex], histories[index]];
    if (this.index === index) this.index = toIndex;
    // A command may change other documents too. Each of those gets a step of its own.
    this.histories = this.documents.map(({ state }, documentIndex) =>
      (documentIndex === toIndex ? updateHistory : pushHistory)(histories[documentIndex], {
        ...getShownLevel(state),
      }),
    );
    return result;
  }

  /** Replaces `documents` with what is stored, and merges that into `histories`. */
  private async mergeStored(): Promise<void> {
    const stored = this.isDeleted ? undefined : await this.resolver.reopen();
    if (!stored) return this.handleDeletion();
    for (const document of stored) {
      const index = this.findIndex(getLevelId(document));
      this.histories[index] = await this.merger.merge(
        document,
        this.documents[index].state,
        () => this.histories[index],
      );
    }
    // Another tab may have moved the slots.
    const openLevelId = getLevelId(this.document);
    this.histories = stored.map((document) => this.histories[this.findIndex(getLevelId(document))]);
    this.documents = stored;
    this.index = this.findIndex(openLevelId);
  }

  private async handleDeletion(): Promise<void> {
    if (this.isDeleted) return;
    this.isDeleted = true;
    if (this.hasUnwrittenDraft(this.index)) this.discardDraft(this.index, 'conflict');
    this.discards.force();
    if (!this.discards.isEmpty) await this.discards.commit([]);
    this.resolver.onDeleted?.();
  }
}
