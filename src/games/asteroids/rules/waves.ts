import type { GameEventBuffer } from '../../../core/simulation/events';
import { GameEventType } from './events';
import { spawnWaveRock } from './rocks';
import type { State } from './state';
import { HEARTBEAT, MODES, TIME_SCALE, ROCK_KIND_IDS, WAVE } from './tuning';

export function stepWave(state: State, events: GameEventBuffer): void {
  if (state.intermissionTicks > 0) {
    if (--state.intermissionTicks === 0) startWave(state, events);
  } else if (state.rocks.count === 0 && !state.saucer.isActive) {
    state.intermissionTicks = WAVE.intermissionTicks;
    state.slowMotionTicks = TIME_SCALE.slowMotionTicks;
    events.emit(GameEventType.WaveCleared, state.ship.x, state.ship.y);
  } else {
    state.waveTicks++;
    if (MODES[state.mode].hasHeartbeat && state.ship.phase !== 'wrecked') updateHeartbeat(state, events);
  }
}

function startWave(state: State, events: GameEventBuffer): void {
  const rockCount = Math.min(
    WAVE.maxRockCount,
    MODES[state.mode].initialRockCount + state.wave * WAVE.rockIncrement,
  );
  state.wave++;
  state.waveTicks = state.heartbeatTicks = 0;
  for (let index = 0; index < rockCount; index++)
    spawnWaveRock(state, ROCK_KIND_IDS[index % ROCK_KIND_IDS.length]);
  events.emit(GameEventType.WaveStarted, 0, 0, state.wave);
}

function updateHeartbeat(state: State, events: GameEventBuffer): void {
  if (state.heartbeatTicks > 0) state.heartbeatTicks--;
  if (state.heartbeatTicks > 0) return;
  const { noteTicks, initialGapTicks, minGapTicks, speedUpIntervalTicks } = HEARTBEAT;
  const gapTicks = Math.max(
    minGapTicks,
    initialGapTicks - Math.floor(state.waveTicks / speedUpIntervalTicks),
  );
  state.heartbeatTicks = noteTicks + gapTicks;
  events.emit(GameEventType.Heartbeat, 0, 0, state.heartbeatCount++ % 2);
}
