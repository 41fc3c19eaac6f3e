import { createStatus, type Status } from '../../../core/simulation/rules';
import type { CommitResult } from '../../../storage/database/records';
import { SaveSlot, type SaveSlotId, type RunContent, type StoredRun } from '../../../storage/saves';
import { findLeaderboard, loadScores, type Scores } from '../../../storage/scores';
import { addHighScore, addLevelResult, updateScores } from '../../../storage/score-updates';
import { getLocalEpochDay } from '../../../ui/i18n/format';
import type { LoadedGame, Run } from '../loaded-game';
import { expandLevelWindow, getLevelWindow, type LevelList } from '../level-window';

type SavableGame = Pick<LoadedGame, 'game' | 'getMode'>;
type ResultRecorder = { recordResults(run: Run): Promise<void> };

/** The record for each `SaveData.content`. A save slot writes a record only when its identity changes. */
const contentRecords = new WeakMap<unknown[], RunContent>();

/** Returns the record that stores a game's own `SaveData.content`, which must be an array of levels. */
function findContentRecord(levels: unknown): RunContent | undefined {
  if (!Array.isArray(levels)) return undefined;
  const record = contentRecords.get(levels) ?? { levels, levelIds: [], firstIndex: 0, isTruncated: false };
  contentRecords.set(levels, record);
  return record;
}

export function getRunStatus({ game }: Pick<LoadedGame, 'game'>, run: Run): Status {
  const status = createStatus();
  game.rules.writeStatus(run.state, status);
  return status;
}

/** The saves, scores and progress of one save namespace. */
export class SaveManager {
  private constructor(
    private readonly loadedGame: SavableGame,
    private readonly namespace: string,
    private readonly currentLevels: LevelList | undefined,
    readonly saveSlots: Record<SaveSlotId, SaveSlot>,
    public scores: Scores,
    private readonly resultRecorder?: ResultRecorder,
  ) {}

  /**
   * Pass `currentLevels`, the set's present levels, only if runs are played on a level set. A `resultRecorder`
   * receives the results in place of the scores.
   */
  static async open(
    loadedGame: SavableGame,
    namespace: string,
    currentLevels?: LevelList,
    resultRecorder?: ResultRecorder,
  ): Promise<SaveManager> {
    const [auto, manual, scores] = await Promise.all([
      SaveSlot.open(namespace, 'auto'),
      SaveSlot.open(namespace, 'manual'),
      loadScores(namespace),
    ]);
    return new SaveManager(loadedGame, namespace, currentLevels, { auto, manual }, scores, resultRecorder);
  }

  /** Reads a save slot again. The next write is then based on this version, and does not conflict with it. */
  async reloadSlot(slotId: SaveSlotId): Promise<void> {
    this.saveSlots[slotId] = await SaveSlot.open(this.namespace, slotId);
  }

  async reloadScores(): Promise<void> {
    this.scores = await loadScores(this.namespace);
  }

  /** Returns whether the manual save holds a run with the same stats as `run`. */
  isManuallySaved(run: Run): boolean {
    const { summary } = this.saveSlots.manual;
    const { stats } = getRunStatus(this.loadedGame, run);
    // An older save lacks the stats that were added since.
    return (
      summary?.mode === run.mode.id &&
      Object.entries(summary.stats).every(([id, value]) => stats[id] === value)
    );
  }

  load(slotId: SaveSlotId): Run | undefined {
    const saveSlot = this.saveSlots[slotId];
    const { summary, content } = saveSlot;
    const levelList = content && this.currentLevels && expandLevelWindow(content, this.currentLevels);
    if (content && !this.currentLevels) contentRecords.set(content.levels, content);
    const levels = this.currentLevels ? levelList?.levels : content?.levels;
    const state = saveSlot.load((saved) => this.loadedGame.game.rules.restore({ ...saved, content: levels }));
    if (!summary || state === undefined) return undefined;
    return {
      id: summary.id,
      day: summary.day,
      mode: this.loadedGame.getMode(summary.mode),
      state,
      levelList,
      startLevel: summary.startLevel,
    };
  }

  /** Stores `run` in the slot `slotId`, and records its results so far. */
  async save(slotId: SaveSlotId, run: Run): Promise<CommitResult> {
    // Both writes are queued before any read of the next screen. The run is first: its results can be derived.
    const [result] = await Promise.all([
      this.saveSlots[slotId].store(this.serialize(run)),
      this.recordResults(run),
    ]);
    return result;
  }

  saveOnPageHide(run: Run): void {
    this.saveSlots.auto.storeOnPageHide(this.serialize(run));
  }

  /** Records the result of a run that is about to be replaced. */
  abandon(run: Run): Promise<void> {
    return this.recordResults(run, 'abandoned');
  }

  /** Records the results of `run` and then deletes its autosave, so that a crash in between loses nothing. */
  async finish(run: Run): Promise<void> {
    await this.recordResults(run, 'finished');
    await this.saveSlots.auto.store(undefined);
  }

  private serialize(run: Run): StoredRun {
    const { stats } = getRunStatus(this.loadedGame, run);
    const { version, state, content } = this.loadedGame.game.rules.save(run.state);
    const record = {
      id: run.id,
      mode: run.mode.id,
      day: run.day,
      startLevel: run.startLevel,
      savedAt: Date.now(),
      stats,
      version,
      state,
    };
    return {
      record,
      content: run.levelList ? getLevelWindow(run.levelList, stats.level - 1) : findContentRecord(content),
    };
  }

  /** Records the levels that `run` has reached, and its score if the mode ranks it at this point. */
  private async recordResults(run: Run, endReason?: 'abandoned' | 'finished'): Promise<void> {
    if (this.resultRecorder) return this.resultRecorder.recordResults(run);
    const { game } = this.loadedGame;
    const { outcome, stats } = getRunStatus(this.loadedGame, run);
    const { id, mode, day, levelList } = run;
    // `transform` may run much later if the write is pending, so it needs a snapshot of the state.
    const state = structuredClone(game.updateProgress ? run.state : {});
    const levelResults = game.getLevelResults?.(run.state) ?? [];
    const entry = { runId: id, value: stats[mode.rankedStat.id], day: getLocalEpochDay() };
    const isComplete = outcome !== 'playing' || endReason === 'finished';
    const isFinal = isComplete || endReason === 'abandoned';
    const isRanked = entry.value > 0 && (mode.lowerIsBetter ? outcome === 'won' : isFinal || mode.isEndless);

    const transform = (previousScores: Scores): Scores => {
      let scores = {
        ...previousScores,
        progress: game.updateProgress?.(state, previousScores.progress, isFinal) ?? previousScores.progress,
      };
      for (const { levelIndex, clearTicks } of levelResults) {
        const levelId = levelList?.levelIds[levelIndex];
        if (levelId) scores = addLevelResult(scores, levelId, clearTicks);
      }
      // Each Load of one save is a new run, which must not repeat the save's score until it has ended.
      const isDuplicate =
        !isComplete &&
        findLeaderboard(scores, mode.id, day)?.entries.some(({ value }) => value === entry.value);
      return isRanked && !isDuplicate ? addHighScore(scores, mode, day, entry) : scores;
    };
    if (JSON.stringify(transform(this.scores)) !== JSON.stringify(this.scores))
      this.scores = await updateScores(this.namespace, transform);
  }
}
