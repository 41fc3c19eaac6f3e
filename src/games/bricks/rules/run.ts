import { createPool } from '../../../core/simulation/pool';
import { createRandom } from '../../../core/math/random';
import { CAPSULE_TYPES } from '../levels/capsule-types';
import { BALL_RADIUS, BLANK_LEVEL, FIELD_WIDTH, isPlayable, type BrickLevel } from '../levels/level';
import { createRowTracks } from '../levels/sliding-rows';
import { addBall } from './entities/balls';
import { createBoard } from './entities/board';
import { createBoss, startBossRest } from './entities/boss';
import { clearEffects } from './effect-timers';
import { computeModifiers } from './modifiers';
import { createCollisionWorld } from './physics/collision-world';
import type { Options, Run, State } from './state';
import { DIFFICULTIES, PULL, RUN, SCORE } from './tuning';

/** Returns the index of the first playable level at or after `index`, or `levels.length`. */
export function findPlayableIndex(levels: readonly BrickLevel[], index: number): number {
  while (index < levels.length && !isPlayable(levels[index])) index++;
  return index;
}

function getLevelFields(
  { levelIndex, board }: Run,
  levels: readonly BrickLevel[],
): Pick<State, 'level' | 'collisionWorld' | 'rowTracks'> {
  const level = levels[levelIndex] ?? BLANK_LEVEL;
  return {
    level,
    collisionWorld: createCollisionWorld(level, board.bricks, FIELD_WIDTH, BALL_RADIUS, board.rowOffsets),
    rowTracks: createRowTracks(level),
  };
}

/** Adds `levels` and the derived fields to `run`, in place. */
export function createState(run: Run, levels: readonly BrickLevel[]): State {
  const partialState = Object.assign(run, { levels }, getLevelFields(run, levels));
  return Object.assign(partialState, { modifiers: computeModifiers(partialState) });
}

/** `startLevelIndex` is clamped to the last playable level. With no playable level, the run starts as won. */
export function createRun(
  seed: number,
  { levels, difficulty, startLevelIndex = 0, firstLevelNumber = 1, unlimitedLives = false }: Options,
): State {
  let levelIndex = findPlayableIndex(levels, 0);
  let levelNumber = firstLevelNumber;
  for (; levelNumber < firstLevelNumber + startLevelIndex; levelNumber++) {
    const nextIndex = findPlayableIndex(levels, levelIndex + 1);
    if (nextIndex >= levels.length) break;
    levelIndex = nextIndex;
  }
  const { startSpeed, paddleWidth } = DIFFICULTIES[difficulty];
  const x = FIELD_WIDTH / 2;
  const run: Run = {
    random: createRandom(seed),
    difficulty,
    unlimitedLives,
    phase: 'won',
    phaseTicks: 0,
    levelIndex,
    levelNumber,
    ticks: 0,
    levelTicks: 0,
    clockTicks: 0,
    score: 0,
    nextLifeScore: SCORE.firstExtraLife,
    lives: RUN.initialLives,
    lostLifeCount: 0,
    combo: 0,
    bestCombo: 0,
    bricksBroken: 0,
    pullCharge: 0,
    pullTicks: 0,
    flightTicks: 0,
    speed: startSpeed,
    stallTicks: 0,
    ticksSinceProgress: 0,
    assistCount: 0,
    isExitOpen: false,
    isFastForwarding: false,
    isFinalHitImminent: false,
    effectTicks: CAPSULE_TYPES.map(() => 0),
    effectDurationTicks: CAPSULE_TYPES.map(() => 0),
    paddle: {
      x,
      previousX: x,
      width: paddleWidth,
      sizeLevel: 0,
      stationaryTicks: 0,
      keyHeldTicks: 0,
      reloadTicks: 0,
    },
    board: createBoard(BLANK_LEVEL, 0),
    boss: createBoss(BLANK_LEVEL, difficulty),
    balls: createPool(),
    capsules: createPool(),
    shots: createPool(),
    drifters: createPool(),
    bolts: createPool(),
  };
  const state = createState(run, levels);
  if (levelIndex < levels.length) startLevel(state, levelIndex);
  return state;
}

export function startLevel(state: State, index: number): void {
  const level = state.levels[index];
  state.levelIndex = index;
  state.board = createBoard(level, state.board.revision + 1);
  Object.assign(state, getLevelFields(state, state.levels));
  state.boss = createBoss(level, state.difficulty);
  state.levelTicks = state.stallTicks = state.ticksSinceProgress = state.assistCount = 0;
  state.capsules.count = state.shots.count = state.drifters.count = 0;
  state.isExitOpen = false;
  startLife(state);
  state.pullCharge = state.modifiers.hasPull ? PULL.cost : 0;
}

/** Resets the paddle, the effects and the speed, and attaches one ball for the serve. */
export function startLife(state: State): void {
  enterPhase(state, 'playing');
  clearEffects(state);
  state.paddle.sizeLevel = state.combo = state.flightTicks = state.balls.count = state.bolts.count = 0;
  state.pullTicks = 0;
  state.speed = state.modifiers.startSpeed;
  startBossRest(state);
  addBall(state, 'serve');
}

export function enterPhase(state: State, phase: State['phase']): void {
  state.phase = phase;
  state.phaseTicks = 0;
}
