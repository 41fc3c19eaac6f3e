import { secondsToTicks } from '../../../src/core/simulation/rules';
import type { State } from '../../../src/games/platformer/rules/state';
import { listPoolPositions } from '../golden-run';

export const goal = {
  text: 'reaches the ending',
  mode: 'adventure',
  maxTicks: secondsToTicks(500),
  isReached: (status) => status.phase === 'won',
};

export function listPositions({ player, enemies, bullets }: State) {
  return [player.x, player.y, player.heartCount, ...listPoolPositions(enemies, bullets)];
}
