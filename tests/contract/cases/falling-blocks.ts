import { secondsToTicks } from '../../../src/core/simulation/rules';
import type { State } from '../../../src/games/falling-blocks/rules/state';

export const goal = {
  text: 'finishes Sprint',
  mode: 'sprint',
  maxTicks: secondsToTicks(90),
  isReached: (status) => status.phase === 'won',
};

export function listPositions({ piece, heldKind, queue, well }: State) {
  return [piece.kind, piece.x, piece.y, piece.rotation, heldKind, ...queue, ...well];
}
