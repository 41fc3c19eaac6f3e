import type { GameEventBuffer } from '../../../../core/simulation/events';
import { getCellCenterX, getCellCenterY } from '../../levels/cell-geometry';
import type { State } from '../state';

/** Emits an event at the current center of `cell`. */
export function emitCellEvent(
  { collisionWorld }: State,
  eventType: number,
  cell: number,
  value: number,
  events: GameEventBuffer,
): void {
  events.emit(eventType, getCellCenterX(collisionWorld, cell), getCellCenterY(collisionWorld, cell), value);
}
