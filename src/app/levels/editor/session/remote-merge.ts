// Merges what another tab has stored into this tab's undo histories.
import { pushHistory, pushStep, type UndoHistory } from '../../../../levels/editing/history';
import { isSameLevel, type Level } from '../../../../levels/level';
import { getShownLevel, type LevelDocument, type LevelState } from '../../../../storage/level-state';
import { createReplacementStep } from './commands';
import type { DraftDiscardQueue } from './draft-discard-queue';

/** The callbacks that a session needs when another tab has written first. */
export interface ConflictResolver<Document extends LevelDocument> {
  /** Returns the documents as they now are in storage, or undefined if they have been deleted. */
  reopen(): Promise<Document[] | undefined>;
  /** Called when both tabs have changed one level. Returns the argument to continue with. */
  chooseLevel(localLevel: Level, remoteLevel: Level): Promise<Level>;
  onDeleted?(): void;
}

export class RemoteMerger {
  /** By level id: the number of times that another tab's level has replaced the local one. */
  private readonly replacementCounts = new Map<string, number>();

  constructor(
    private readonly resolver: ConflictResolver<LevelDocument>,
    private readonly discards: DraftDiscardQueue,
  ) {}

  getReplacementCount(levelId: string): number {
    return this.replacementCounts.get(levelId) ?? 0;
  }

  /**
   * Returns the history that results from merging `stored`, which this tab last saw as `cachedState`. Of two
   * competing drafts, the rejected one is queued for the trash. `getHistory` is called again after the prompt.
   */
  async merge(
    { state, location }: LevelDocument,
    cachedState: LevelState,
    getHistory: () => UndoHistory<Level>,
  ): Promise<UndoHistory<Level>> {
    const remoteLevel = getShownLevel(state);
    const isUnchanged =
      isSameLevel(state.level, cachedState.level) && isSameLevel(remoteLevel, getShownLevel(cachedState));
    if (isUnchanged || isSameLevel(remoteLevel, getHistory().present)) return getHistory();

    const hasConflict = !isSameLevel(getHistory().present, cachedState.level);
    const keepsLocal =
      hasConflict && (await this.resolver.chooseLevel(getHistory().present, remoteLevel)) !== remoteLevel;
    const history = getHistory();
    const [selectedLevel, rejectedLevel] = keepsLocal
      ? [history.present, remoteLevel]
      : [remoteLevel, history.present];
    if (hasConflict && !isSameLevel(rejectedLevel, state.level))
      this.discards.add(rejectedLevel, 'conflict', location);
    this.discards.force();
    if (!keepsLocal)
      this.replacementCounts.set(location.levelId, this.getReplacementCount(location.levelId) + 1);
    return pushStep(pushHistory(history, { ...rejectedLevel }), createReplacementStep(selectedLevel));
  }
}
