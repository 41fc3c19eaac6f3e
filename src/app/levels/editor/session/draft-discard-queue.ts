import type { Level } from '../../../../levels/level';
import type { LevelType } from '../../../../levels/level-type';
import { isApplied, type Change } from '../../../../storage/database/records';
import { commitEdit, type EditResult } from '../../../../storage/level-edits';
import type { LevelLocation } from '../../../../storage/level-state';
import { createDraftDiscard, type Discard, type TrashCause } from '../../../../storage/trash-items';

/**
 * Drafts that the editor has replaced on screen. They go to the trash in the transaction that replaces them
 * in storage, so that New and Revert need not wait for the database. An undo leaves them there: see
 * `selectReturningEntries`.
 */
export class DraftDiscardQueue {
  private queued: Discard[] = [];
  private isForced = false;

  constructor(private readonly levelType: LevelType) {}

  get isEmpty(): boolean {
    return this.queued.length === 0;
  }

  add(level: Level, cause: TrashCause, location: LevelLocation): void {
    this.queued.push(createDraftDiscard(level, cause, location));
  }

  /** After a conflict the queued drafts have no level to return to, so the trash's limits must not refuse them. */
  force(): void {
    this.isForced = !this.isEmpty;
  }

  /** Empties the queue, and returns what it held. */
  drain(): Discard[] {
    return this.queued.splice(0);
  }

  /** Commits `changes` with the queued discards. */
  async commit(changes: Change[]): Promise<EditResult> {
    const discards = [...this.queued];
    const { result } = await commitEdit(this.levelType, { changes, discards, isForced: this.isForced });
    if (isApplied(result)) this.queued = this.queued.filter((discard) => !discards.includes(discard));
    this.isForced &&= !this.isEmpty;
    return result;
  }
}
