// Level start, checkpoints, pipes and the goal.
import type { GameEventBuffer } from '../../../core/simulation/events';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { ENEMY_TYPES, ENEMY_TYPE_IDS } from '../levels/enemy-types';
import { GameEventType } from './events';
import { addEnemy } from './enemy';
import * as Tile from '../levels/tile-types';
import { findSymbolPositions, parseLevel } from '../levels/level-map';
import { createPlayer, enterScene, resetBodyPosition, type State } from './state';
import { isInRoom, isCellCollected, getTile } from './terrain';
import { tuning } from './tuning';
import { getCellIndex, HALF_TILE, TILE } from '../levels/units';

/** Moves the player to the last checkpoint reached, and respawns every enemy except a defeated boss. */
export function startAttempt(state: State): void {
  const { map } = state;
  const start = map.checkpoints[state.checkpointCount - 1] ?? map.start;
  state.player = createPlayer();
  resetBodyPosition(state.player, start.x, start.y);
  state.player.isGrounded = true;
  state.clockTicks = state.enemies.count = state.bullets.count = 0;
  state.isBossFightActive = false;
  for (const typeId of ENEMY_TYPE_IDS) {
    const { symbol, isBoss } = ENEMY_TYPES[typeId];
    for (const { x, y } of symbol ? findSymbolPositions(map.rows, symbol) : []) {
      if (!isBoss || !isCellCollected(state, getCellIndex(x), getCellIndex(y - 1)))
        addEnemy(state, typeId, x, y);
    }
  }
  enterScene(state, 'play');
}

export function startLevel(state: State, levelIndex: number): void {
  state.levelIndex = levelIndex;
  state.levelTicks = state.checkpointCount = 0;
  state.isSecretOpen = false;
  state.map = parseLevel(state.levels[levelIndex]);
  state.collectedRowMasks = new Array<number>(state.map.columnCount).fill(0);
  startAttempt(state);
}

/** The entrance symbol is above the left half of its two-column pipe. */
export function isOnPipeEntrance(state: Readonly<State>): boolean {
  const { x, y, isGrounded } = state.player;
  const row = getCellIndex(y - 1);
  const column = getCellIndex(x);
  return (
    isGrounded &&
    (getTile(state, column, row) === Tile.PipeEntrance ||
      getTile(state, column - 1, row) === Tile.PipeEntrance)
  );
}

export function enterPipe(state: State, events: GameEventBuffer): void {
  const { player } = state;
  const column = getCellIndex(player.x);
  const isOnLeftHalf = getTile(state, column, getCellIndex(player.y - 1)) === Tile.PipeEntrance;
  player.x = (isOnLeftHalf ? column + 1 : column) * TILE;
  state.bullets.count = player.whirlTicks = player.speedX = 0;
  enterScene(state, 'pipe-enter');
  events.emit(GameEventType.Pipe);
}

/**
 * Moves the player to `depth` below the pipe exit of the other area (room or outdoors), or restarts the
 * attempt if there is none.
 */
export function moveToPipeExit(state: State, events: GameEventBuffer, depth: number): void {
  const exit = state.map.pipeExits[isInRoom(state) ? 0 : 1];
  if (!exit) return startAttempt(state);
  resetBodyPosition(state.player, exit.x + HALF_TILE, exit.y + depth);
  enterScene(state, 'pipe-exit');
  events.emit(GameEventType.Pipe);
}

export function computeTimeBonus(levelTicks: number): number {
  return Math.max(0, tuning.parSeconds - Math.floor(levelTicks / TICKS_PER_SECOND)) * tuning.pointsPerSecond;
}

/** Checkpoints and the goal trigger by x alone, so the player cannot jump over them. */
export function checkCheckpointAndGoal(state: State, events: GameEventBuffer): void {
  const { player } = state;
  const { checkpoints, goal } = state.map;
  if (isInRoom(state)) return;
  const checkpoint = checkpoints.at(state.checkpointCount);
  if (checkpoint && player.x >= checkpoint.x) {
    state.checkpointCount++;
    player.heartCount = tuning.maxHearts;
    events.emit(GameEventType.Checkpoint, checkpoint.x, checkpoint.y - 2 * TILE);
  }
  if (player.x < goal.x) return;
  state.clearTimesTicks[state.levelIndex] = state.levelTicks;
  state.score += computeTimeBonus(state.levelTicks);
  state.bullets.count = player.whirlTicks = player.invulnerabilityTicks = player.reloadTicks = 0;
  enterScene(state, 'clear');
  events.emit(GameEventType.LevelClear, goal.x, goal.y - 3 * TILE);
}
