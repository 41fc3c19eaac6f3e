// Piece spawning, hold and top-out.
import type { GameEventBuffer } from '../../../core/simulation/events';
import { takeFromBag } from './bag';
import { SHAPES } from './pieces';
import { NO_KICK } from './rotation';
import { GameEventType } from './events';
import type { State } from './state';
import { COLUMN_COUNT, MODE_RULES, SPAWN_ROW } from './tuning';
import { EMPTY, canPlace } from './well';

/** Returns the column that centers the bounding box, rounded to the left. */
export function getSpawnColumn(kind: number): number {
  return Math.floor((COLUMN_COUNT - SHAPES[kind][0].boxSize) / 2);
}

export function createPiece(kind: number, serial: number): State['piece'] {
  return {
    kind,
    rotation: 0,
    x: getSpawnColumn(kind),
    y: SPAWN_ROW,
    serial,
    fallSubrows: 0,
    kickIndex: NO_KICK,
    lowestRow: SPAWN_ROW + SHAPES[kind][0].bottom,
    hasLanded: false,
    lockTicks: 0,
    lockResetCount: 0,
  };
}

export function finishGame(state: State, outcome: 'won' | 'lost', events: GameEventBuffer): void {
  state.outcome = outcome;
  events.emit(outcome === 'won' ? GameEventType.Won : GameEventType.Lost);
}

export function handleTopOut(state: State, events: GameEventBuffer): void {
  if (!MODE_RULES[state.mode].shouldResetOnTopOut) return finishGame(state, 'lost', events);
  const { well } = state;
  for (let cellIndex = 0; cellIndex < well.length; cellIndex++) {
    if (well[cellIndex] !== EMPTY)
      events.emit(
        GameEventType.TileCleared,
        cellIndex % COLUMN_COUNT,
        Math.floor(cellIndex / COLUMN_COUNT),
        well[cellIndex],
      );
  }
  well.fill(EMPTY);
  state.comboCount = state.backToBackCount = 0;
  events.emit(GameEventType.WellReset);
}

function spawnPiece(state: State, kind: number, events: GameEventBuffer): void {
  state.piece = createPiece(kind, state.piece.serial + 1);
  if (!canPlace(state.well, SHAPES[kind][0], state.piece.x, SPAWN_ROW)) handleTopOut(state, events);
}

export function spawnNextPiece(state: State, events: GameEventBuffer): void {
  const { queue } = state;
  const kind = queue[0];
  queue.copyWithin(0, 1);
  queue[queue.length - 1] = takeFromBag(state.bag, state.random);
  spawnPiece(state, kind, events);
}

export function holdPiece(state: State, events: GameEventBuffer): void {
  if (state.isHoldUsed) return;
  const { heldKind } = state;
  state.heldKind = state.piece.kind;
  state.isHoldUsed = true;
  events.emit(GameEventType.Hold);
  if (heldKind === EMPTY) spawnNextPiece(state, events);
  else spawnPiece(state, heldKind, events);
}
