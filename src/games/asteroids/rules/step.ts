import type { GameEventBuffer } from '../../../core/simulation/events';
import type { Input } from '../../../core/simulation/input';
import { resolveCollisions } from './collisions';
import { stepPickups } from './pickups';
import { moveRocks } from './rocks';
import { stepSaucer } from './saucer';
import { updateChainTimer } from './scoring';
import { stepShip } from './ship';
import { moveShots } from './shots';
import type { State } from './state';
import { stepWave } from './waves';

export function stepState(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  if (state.slowMotionTicks > 0) state.slowMotionTicks--;
  updateChainTimer(state);
  stepShip(state, input, events);
  stepSaucer(state, events);
  moveRocks(state);
  moveShots(state.shots);
  moveShots(state.saucerShots);
  resolveCollisions(state, events);
  stepPickups(state, events);
  stepWave(state, events);
}
