import type { Rules, Status } from '../../../core/simulation/rules';
import { createSerializer } from '../../../core/simulation/serializer';
import { migrateStateFromVersion1 } from './migrations';
import { createState, stateSchema, type Options, type State } from './state';
import { stepState } from './step';
import { TIME_SCALE } from './tuning';

function writeStatus(state: Readonly<State>, out: Status): void {
  const { stats } = out;
  const isAwaitingRespawn = state.ship.phase === 'wrecked' && state.ship.phaseTicks === 0;
  out.phase = isAwaitingRespawn && state.lives === 0 ? 'lost' : 'playing';
  out.outcome = state.ship.phase === 'wrecked' && state.lives === 0 ? 'lost' : 'playing';
  out.timeScale =
    state.slowMotionTicks > 0 ? TIME_SCALE.slowMotion : isAwaitingRespawn ? TIME_SCALE.awaitingRespawn : 1;
  stats.score = state.score;
  stats.lives = state.lives;
  stats.wave = Math.max(1, state.wave);
  stats.rocks = state.destroyedRockCount;
  stats.accuracy = Math.round((state.hitShotCount * 100) / Math.max(1, state.firedShotCount));
  stats.bestChain = state.bestChain;
}

export const rules: Rules<State, Options> = {
  create: createState,
  step: stepState,
  writeStatus,
  ...createSerializer({ version: 2, schema: stateSchema, migrations: { 1: migrateStateFromVersion1 } }),
};
