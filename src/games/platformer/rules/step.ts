import type { GameEventBuffer } from '../../../core/simulation/events';
import { Button, getHeldDirection, type Input } from '../../../core/simulation/input';
import type { Pool } from '../../../core/simulation/pool';
import { startAttack, stepAttacks } from './attacks';
import { damagePlayer, stepEnemies } from './combat';
import { GameEventType } from './events';
import {
  moveToPipeExit,
  enterPipe,
  isOnPipeEntrance,
  checkCheckpointAndGoal,
  startLevel,
  startAttempt,
} from './level-flow';
import { isTouchingHazard } from './hazards';
import { isStunned, launchPlayer, MoveFlag, movePlayer, type MoveIntent } from './movement';
import { enterScene, type Body, type State } from './state';
import { isInPit } from './terrain';
import { hitCeiling, collectOverlappingCells } from './collectibles';
import { tuning } from './tuning';

export const JUMP_BUTTON = Button.A;
export const ATTACK_BUTTON = Button.B;

const PIPE_SPEED = 55;
/** After the goal, the player runs for `runTicks` and jumps every `jumpIntervalTicks`. */
const CELEBRATION = { runTicks: 22, jumpIntervalTicks: 45 };

const intent: MoveIntent = { direction: 0, isJumpPressed: false, isJumpHeld: false };

function storePreviousPosition(body: Body): void {
  body.previousX = body.x;
  body.previousY = body.y;
}

function storePreviousPositions(pool: Pool<Body>): void {
  for (let index = 0; index < pool.count; index++) storePreviousPosition(pool.items[index]);
}

function applyMoveIntent(
  state: State,
  direction: number,
  isJumpPressed: boolean,
  isJumpHeld: boolean,
  events: GameEventBuffer,
): void {
  const { player } = state;
  intent.direction = direction;
  intent.isJumpPressed = isJumpPressed;
  intent.isJumpHeld = isJumpHeld;
  const moveFlags = movePlayer(state, player, intent, state.clockTicks);
  if (moveFlags & MoveFlag.Jumped) events.emit(GameEventType.Jump, player.previousX, player.previousY);
  if (moveFlags & MoveFlag.Landed) events.emit(GameEventType.Land, player.x, player.y);
  if (moveFlags & MoveFlag.HitSpring) events.emit(GameEventType.Spring, player.x, player.y);
  if (moveFlags & MoveFlag.HitCeiling) hitCeiling(state, events);
}

function killPlayer(state: State, events: GameEventBuffer): void {
  const { player } = state;
  if (!state.isAssistEnabled) state.lives = Math.max(0, state.lives - 1);
  state.bullets.count = player.heartCount = player.whirlTicks = 0;
  launchPlayer(player, tuning.jumpSpeed, true);
  enterScene(state, 'retry');
  events.emit(GameEventType.LifeLost, player.x, player.y);
}

function stepPlayScene(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  const { player } = state;
  const buttons = input.held | input.pressed;
  if (buttons & Button.Down && isOnPipeEntrance(state)) return enterPipe(state, events);
  if (player.invulnerabilityTicks > 0) player.invulnerabilityTicks--;
  if (player.reloadTicks > 0) player.reloadTicks--;
  if (player.whirlTicks > 0) player.whirlTicks--;

  applyMoveIntent(
    state,
    getHeldDirection(input),
    (input.pressed & JUMP_BUTTON) !== 0,
    (buttons & JUMP_BUTTON) !== 0,
    events,
  );
  collectOverlappingCells(state, events);
  if (buttons & ATTACK_BUTTON && !isStunned(player)) startAttack(state, events);
  stepAttacks(state, events);
  stepEnemies(state, events);
  if (isTouchingHazard(state, player, state.clockTicks)) damagePlayer(state, 0, events);

  if (player.heartCount === 0 || isInPit(player)) killPlayer(state, events);
  else checkCheckpointAndGoal(state, events);
}

function stepRetryScene(state: State): void {
  const { player } = state;
  player.speedY = Math.min(player.speedY + tuning.fallGravity, tuning.maxFallSpeed);
  player.y += player.speedY;
  if (state.sceneTicks < tuning.retryTicks) return;
  if (state.lives > 0) startAttempt(state);
  else enterScene(state, 'lost');
}

function stepClearScene(state: State, events: GameEventBuffer): void {
  const { sceneTicks } = state;
  applyMoveIntent(
    state,
    Number(sceneTicks < CELEBRATION.runTicks),
    sceneTicks % CELEBRATION.jumpIntervalTicks === 0,
    false,
    events,
  );
  if (sceneTicks < tuning.clearTicks) return;
  if (state.levelIndex + 1 < state.levels.length) startLevel(state, state.levelIndex + 1);
  else enterScene(state, 'ending');
}

export function stepState(state: State, input: Readonly<Input>, events: GameEventBuffer): void {
  const { player, scene } = state;
  storePreviousPosition(player);
  storePreviousPositions(state.enemies);
  storePreviousPositions(state.bullets);
  state.clockTicks++;
  state.sceneTicks++;
  if (scene !== 'clear' && scene !== 'ending') state.levelTicks++;

  if (scene === 'play') stepPlayScene(state, input, events);
  else if (scene === 'retry') stepRetryScene(state);
  else if (scene === 'clear') stepClearScene(state, events);
  else if (scene === 'pipe-enter') {
    player.y += PIPE_SPEED;
    if (state.sceneTicks >= tuning.pipeTicks) moveToPipeExit(state, events, PIPE_SPEED * tuning.pipeTicks);
  } else if (scene === 'pipe-exit') {
    player.y -= PIPE_SPEED;
    if (state.sceneTicks >= tuning.pipeTicks) enterScene(state, 'play');
  } else if (scene === 'ending' && state.sceneTicks >= tuning.endingTicks) state.scene = 'won';
}
