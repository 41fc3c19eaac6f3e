import { secondsToTicks } from '../../../src/core/simulation/rules';
import type { State } from '../../../src/games/asteroids/rules/state';
import { listPoolPositions } from '../golden-run';

const WAVE_COUNT = 3;

export const goal = {
  text: `clears ${WAVE_COUNT} waves`,
  mode: 'classic',
  maxTicks: secondsToTicks(300),
  isReached: (status) => status.stats.wave > WAVE_COUNT,
};

export function listPositions({ ship, saucer, rocks, shots, saucerShots, pickups }: State) {
  return [
    ship.x,
    ship.y,
    ship.heading,
    saucer.x,
    saucer.y,
    ...listPoolPositions(rocks, shots, saucerShots, pickups),
  ];
}
