import type { GameEventBuffer } from '../../../core/simulation/events';
import { GameEventType } from './events';
import * as Tile from '../levels/tile-types';
import type { State } from './state';
import { isSolid, markCellCollected, getTile } from './terrain';
import { tuning } from './tuning';
import { getCellIndex, getCellCenter, PLAYER_SIZE, TILE } from '../levels/units';

/** Marks the cell as collected, adds `points` to the score and emits `eventType`. */
function collectCell(
  state: State,
  column: number,
  row: number,
  eventType: number,
  points: number,
  events: GameEventBuffer,
): void {
  markCellCollected(state, column, row);
  state.score += points;
  events.emit(eventType, getCellCenter(column), getCellCenter(row), points);
}

function addLife(state: State, events: GameEventBuffer): void {
  // Assist has unlimited lives.
  if (state.isAssistEnabled) return;
  state.lives++;
  events.emit(GameEventType.ExtraLife, state.player.x, state.player.y - TILE);
}

function addCoins(state: State, count: number, events: GameEventBuffer): void {
  if ((state.coinCount % tuning.coinsPerLife) + count >= tuning.coinsPerLife) addLife(state, events);
  state.coinCount += count;
}

export function collectCoin(state: State, column: number, row: number, events: GameEventBuffer): void {
  if (getTile(state, column, row) !== Tile.Coin) return;
  collectCell(state, column, row, GameEventType.Coin, tuning.coinPoints, events);
  addCoins(state, 1, events);
}

/** Breaks the brick or opens the prize block in the cell. Returns false if the cell has neither. */
export function hitBlock(state: State, column: number, row: number, events: GameEventBuffer): boolean {
  switch (getTile(state, column, row)) {
    case Tile.Brick:
      collectCell(state, column, row, GameEventType.BrickBreak, tuning.brickPoints, events);
      return true;
    case Tile.CoinPrize:
      collectCell(state, column, row, GameEventType.Prize, tuning.prizeCoinCount * tuning.coinPoints, events);
      addCoins(state, tuning.prizeCoinCount, events);
      return true;
    case Tile.HeartPrize:
      collectCell(state, column, row, GameEventType.Pickup, tuning.pickupPoints, events);
      state.player.heartCount = tuning.maxHearts;
      return true;
    default:
      return false;
  }
}

/** Hits the block above the player's center or, if that cell is not solid, the nearer adjacent one. */
export function hitCeiling(state: State, events: GameEventBuffer): void {
  const { x, y } = state.player;
  const row = getCellIndex(y - PLAYER_SIZE.height) - 1;
  const centerColumn = getCellIndex(x);
  const column = isSolid(state, centerColumn, row)
    ? centerColumn
    : centerColumn + (x < getCellCenter(centerColumn) ? -1 : 1);
  if (!hitBlock(state, column, row, events))
    events.emit(GameEventType.CeilingBump, x, y - PLAYER_SIZE.height);
}

function handleCellContact(state: State, column: number, row: number, events: GameEventBuffer): void {
  collectCoin(state, column, row, events);
  const tile = getTile(state, column, row);
  if (tile === Tile.Whirlwind) {
    collectCell(state, column, row, GameEventType.Pickup, tuning.pickupPoints, events);
    state.hasWhirlwind = true;
  } else if (tile === Tile.Gem) {
    collectCell(state, column, row, GameEventType.Secret, tuning.gemPoints, events);
    state.gemCount++;
    addLife(state, events);
  } else if (tile === Tile.FalseWall && !state.isSecretOpen) {
    state.isSecretOpen = true;
    events.emit(GameEventType.Secret, getCellCenter(column), getCellCenter(row));
  }
}

export function collectOverlappingCells(state: State, events: GameEventBuffer): void {
  const { x, y } = state.player;
  const { halfWidth, height } = PLAYER_SIZE;
  for (let column = getCellIndex(x - halfWidth); column * TILE < x + halfWidth; column++) {
    for (let row = getCellIndex(y - height); row * TILE < y; row++)
      handleCellContact(state, column, row, events);
  }
}
