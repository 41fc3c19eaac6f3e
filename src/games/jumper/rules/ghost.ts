// The best previous run. Endless stores its duration in `bestTicks[0]`. Daily stores a trace: the end tick,
// followed by `takeoffTick` and `holdTicks` of each jump.
import * as v from 'valibot';
import { replaceDayEntry, type Progress } from '../../../core/simulation/progress';
import { interpolateJumpHeight } from './motion';
import { getScore } from './run';
import { ghostSchema, type Jump, type Run, type State } from './state';
import { RUN } from './tuning';

export function loadGhost(mode: State['mode'], day: number, { ghosts, bestTicks }: Progress): Run['ghost'] {
  const dailyTrace = ghosts.find((entry) => entry.day === day)?.trace ?? [];
  const trace = mode === 'daily' ? dailyTrace : bestTicks.slice(0, 1);
  const jumps: Jump[] = [];
  for (let index = 1; index < trace.length; index += 2)
    jumps.push({ takeoffTick: trace[index], holdTicks: trace[index + 1] });
  const ghost = { endTick: trace[0], jumps };
  return v.is(ghostSchema, ghost) ? ghost : { endTick: 0, jumps: [] };
}

export function getGhostHeight({ jumps }: Run['ghost'], timeTicks: number): number {
  // Binary search for the last jump that starts before `timeTicks`.
  let low = 0;
  for (let high = jumps.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (jumps[middle].takeoffTick < timeTicks) low = middle + 1;
    else high = middle;
  }
  return low ? interpolateJumpHeight(jumps[low - 1], timeTicks) : 0;
}

export function updateProgress(state: Readonly<State>, previous: Progress): Progress {
  if (state.mode === 'classic') return previous;
  const { day, tick, jumps, jump } = state;
  if (state.mode === 'endless')
    return { ...previous, bestTicks: [Math.max(tick, previous.bestTicks[0] ?? 0)] };

  const score = getScore(state);
  if (previous.ghosts.some((entry) => entry.day === day && entry.score > score)) return previous;
  const recordedJumps = [...jumps, jump]
    .filter(({ takeoffTick }) => takeoffTick >= 0)
    .slice(0, RUN.maxRecordedJumps);
  const trace = [tick, ...recordedJumps.flatMap(({ takeoffTick, holdTicks }) => [takeoffTick, holdTicks])];
  return { ...previous, ghosts: replaceDayEntry(previous.ghosts, { day, score, trace }) };
}
