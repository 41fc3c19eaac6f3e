import type { GameEventBuffer } from '../../../core/simulation/events';
import { CLEAR_TYPES, QUAD_LINE_COUNT, type ClearType } from './clear-types';
import { GameEventType } from './events';
import type { State } from './state';
import { ROW_COUNT, tuning } from './tuning';
import { getStackTopRow } from './well';

/** Awards the points for the piece that has just locked. Call it after removing the cleared rows. */
export function awardPoints(state: State, spin: number, lineCount: number, events: GameEventBuffer): void {
  state.comboCount = lineCount > 0 ? state.comboCount + 1 : 0;
  const index = CLEAR_TYPES.findIndex((row) => row.spin === spin && row.lineCount === lineCount);
  if (index < 0) return;
  const clearType = CLEAR_TYPES[index];
  const points =
    (lineCount > 0 ? applyClearBonuses(state, clearType, events) : clearType.points) * state.level;
  state.score += points;
  state.clearStats[clearType.statId]++;
  events.emit(GameEventType.Scored, index, state.piece.y + 1, points);
}

/** Updates the streaks and returns the level 1 points of `clearType`, including bonuses. */
function applyClearBonuses(state: State, clearType: ClearType, events: GameEventBuffer): number {
  const { clearStats } = state;
  let points: number = clearType.points;

  state.backToBackCount = clearType.isDifficult ? state.backToBackCount + 1 : 0;
  const isBackToBack = state.backToBackCount > 1;
  if (isBackToBack) {
    points *= tuning.backToBackFactor;
    clearStats.backToBacks++;
    events.emit(GameEventType.BackToBack, 0, 0, state.backToBackCount - 1);
  }

  const combo = state.comboCount - 1;
  if (combo > 0) {
    points += combo * tuning.comboPoints;
    clearStats.bestCombo = Math.max(clearStats.bestCombo, combo);
    events.emit(GameEventType.Combo, 0, 0, combo);
  }

  if (getStackTopRow(state.well) === ROW_COUNT) {
    const isBackToBackQuad = isBackToBack && clearType.lineCount === QUAD_LINE_COUNT;
    points += isBackToBackQuad
      ? tuning.backToBackPerfectQuadPoints
      : tuning.perfectClearPoints[clearType.lineCount];
    clearStats.perfectClears++;
    events.emit(GameEventType.PerfectClear);
  }
  return points;
}
