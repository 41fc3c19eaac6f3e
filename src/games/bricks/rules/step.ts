import type { GameEventBuffer } from '../../../core/simulation/events';
import { Button, type Input } from '../../../core/simulation/input';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../levels/level';
import { moveBalls } from './entities/ball-motion';
import { isAnyBallInFlight, updateBallSpeed } from './entities/balls';
import { isBoardCleared, updateScheduledCells, recountBricks } from './entities/board';
import { getBossRow } from './boss-table';
import { moveBoss } from './entities/boss';
import { moveBolts } from './entities/boss-attacks';
import { collectRemainingCapsules, moveCapsules } from './entities/capsules';
import { GameEventType } from './events';
import { moveDrifters } from './entities/drifters';
import { updateStallRecovery } from './stall-recovery';
import { moveShots, updateLaser } from './entities/laser';
import { isFinalHitImminent } from './time-scale';
import { movePaddle } from './entities/paddle';
import { unlockKeys } from './entities/locks';
import { PULL_BUTTON, updatePull } from './entities/pull';
import { moveRows } from './entities/row-motion';
import { enterPhase, findPlayableIndex, startLevel, startLife } from './run';
import { awardPoints } from './scoring';
import type { State } from './state';
import { updateEffectTimers } from './effect-timers';
import { PADDLE, RUN, SCORE } from './tuning';

export function stepRun(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  if (state.phase === 'won' || state.phase === 'lost') return;
  if (state.levelTicks === 0) events.emit(GameEventType.LevelStart);
  state.ticks++;
  state.levelTicks++;
  state.phaseTicks++;
  updateWorld(state, input, events);
  if (state.phase === 'cleared') {
    const delayTicks = state.level.boss ? getBossRow(state.level).defeatTicks : RUN.nextLevelDelayTicks;
    if (state.phaseTicks >= delayTicks) advanceLevel(state);
  } else {
    resolvePhase(state, events);
  }
  state.isFinalHitImminent = state.phase === 'playing' && isFinalHitImminent(state);
}

function updateWorld(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  const { board } = state;
  const { revision } = board;
  const isBallInFlight = state.phase === 'playing' && isAnyBallInFlight(state);
  state.isFastForwarding = (input.held & Button.B) !== 0;
  if (isBallInFlight) state.flightTicks++;
  if (state.phase === 'playing' && state.flightTicks > 0) state.clockTicks++;

  movePaddle(state, input);
  updateBallSpeed(state);
  if (state.modifiers.hasPull) updatePull(state, (input.pressed & PULL_BUTTON) !== 0, events);
  if (state.rowTracks.length > 0) moveRows(state);
  moveDrifters(state, events);
  if (state.level.boss) {
    moveBoss(state, isBallInFlight, events);
    moveBolts(state, events);
  }
  moveBalls(state, (input.pressed & Button.A) !== 0, events);
  updateLaser(state, ((input.pressed | input.held) & Button.A) !== 0, events);
  moveShots(state, events);
  updateScheduledCells(state, events);
  updateEffectTimers(state, events);
  moveCapsules(state, events);
  // The first tick unlocks the keys of a level that has no other reachable brick.
  if (board.revision !== revision || (state.levelTicks === 1 && isBoardCleared(board))) {
    recountBricks(board, state.level);
    if (isBoardCleared(board) && unlockKeys(state, events)) recountBricks(board, state.level);
    board.revision++;
  }
  if (isBallInFlight) updateStallRecovery(state, events);
}

export function isLevelComplete({ level, boss, board }: Readonly<State>): boolean {
  return level.boss ? boss.health === 0 : isBoardCleared(board);
}

/** Ends the level or the life when due. If both end in the same tick, no life is lost. */
function resolvePhase(state: State, events: GameEventBuffer): void {
  const { paddle } = state;
  const hasExited = state.isExitOpen && paddle.x + paddle.width / 2 >= FIELD_WIDTH - 1;
  if (hasExited || isLevelComplete(state)) {
    enterPhase(state, 'cleared');
    state.bolts.count = 0;
    collectRemainingCapsules(state, events);
    awardPoints(state, hasExited ? SCORE.exitBonus : SCORE.levelBonus, paddle.x, PADDLE.top, events);
    events.emit(GameEventType.LevelCleared, paddle.x, PADDLE.top, hasExited ? 1 : 0);
  } else if (state.balls.count > 0) {
    // A ball that a capsule adds during the respawn delay saves the life.
    if (state.phase === 'ballLost') enterPhase(state, 'playing');
  } else if (state.phase === 'playing') {
    enterPhase(state, 'ballLost');
    events.emit(GameEventType.LastBallLost, paddle.x, FIELD_HEIGHT);
  } else if (state.phaseTicks >= RUN.respawnDelayTicks && state.board.pendingExplosionCount === 0) {
    consumeLife(state, events);
  }
}

function consumeLife(state: State, events: GameEventBuffer): void {
  state.lostLifeCount++;
  if (!state.unlimitedLives) {
    if (state.lives === 0) {
      events.emit(GameEventType.GameOver);
      return enterPhase(state, 'lost');
    }
    state.lives--;
  }
  startLife(state);
}

function advanceLevel(state: State): void {
  const nextIndex = findPlayableIndex(state.levels, state.levelIndex + 1);
  if (nextIndex >= state.levels.length) return enterPhase(state, 'won');
  state.levelNumber++;
  startLevel(state, nextIndex);
}
