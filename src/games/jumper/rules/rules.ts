import type { Rules, Status } from '../../../core/simulation/rules';
import { createSerializer } from '../../../core/simulation/serializer';
import { createClassicState, stepClassic } from './classic';
import { createRun, getMetersAtTick, getScore, stepRun } from './run';
import { migrateStateFromVersion1 } from './migrations';
import { stateSchema, type Options, type State } from './state';
import { RUN } from './tuning';

function writeStatus(state: Readonly<State>, out: Status): void {
  const { stats } = out;
  if (state.mode === 'classic') {
    stats.score = state.score;
    stats.streak = state.bestStreak;
    return;
  }
  const { errorMs, isRelease } = state.timingError;
  out.phase = state.ticksSinceCrash < RUN.crashTicks ? 'playing' : 'lost';
  out.outcome = state.ticksSinceCrash > 0 ? 'lost' : 'playing';
  stats.score = getScore(state);
  stats.metres = getMetersAtTick(state.tick);
  stats.nearMisses = state.nearMissCount;
  stats.early = !isRelease && errorMs < 0 ? -errorMs : 0;
  stats.late = !isRelease && errorMs > 0 ? errorMs : 0;
  stats.releasedEarly = isRelease && errorMs < 0 ? -errorMs : 0;
  stats.releasedLate = isRelease && errorMs > 0 ? errorMs : 0;
}

export const rules: Rules<State, Options> = {
  create: (seed, options) =>
    options.mode === 'classic' ? createClassicState(seed) : createRun(seed, options.mode, options),
  step: (state, input, events) =>
    state.mode === 'classic' ? stepClassic(state, input, events) : stepRun(state, input, events),
  writeStatus,
  ...createSerializer<State>({
    version: 2,
    schema: stateSchema,
    migrations: { 1: migrateStateFromVersion1 },
  }),
};
