import type { GameEventBuffer } from '../../../core/simulation/events';
import { lerp } from '../../../core/math/scalar';
import { getBossRow } from './boss-table';
import { hasHealingForm } from './brick-forms';
import { CapsuleKind } from '../levels/capsule-types';
import { FIELD_WIDTH } from '../levels/level';
import { dropCapsule, isCapsuleFalling } from './entities/capsule-drops';
import type { State } from './state';
import { STALL_RECOVERY } from './tuning';

/** Subtracts a fixed credit from `stallTicks`, so a level with only occasional hits still counts as stalled. */
export function recordProgress(state: State): void {
  const creditTicks =
    state.levelTicks < STALL_RECOVERY.longLevelTicks
      ? STALL_RECOVERY.creditTicks
      : STALL_RECOVERY.lateCreditTicks;
  state.stallTicks = Math.max(0, state.stallTicks - creditTicks);
  state.ticksSinceProgress = 0;
}

/** Runs once per tick of flight. An assist is always a capsule, which the player must catch. */
export function updateStallRecovery(state: State, events: GameEventBuffer): void {
  const { board } = state;
  state.stallTicks++;
  state.ticksSinceProgress++;
  const isBossAlive = state.boss.health > 0;
  if (isBossAlive && state.levelTicks < getBossRow(state.level).assistDelayTicks) state.stallTicks = 0;
  if (
    board.reachableCount === 0 &&
    board.energyOnlyCount > 0 &&
    board.pendingExplosionCount === 0 &&
    !isBossAlive
  )
    dropAssistCapsule(state, CapsuleKind.energy, events);
  const hasAssisted = state.assistCount > 0;
  if (state.stallTicks < (hasAssisted ? STALL_RECOVERY.repeatTimeoutTicks : STALL_RECOVERY.timeoutTicks))
    return;
  state.stallTicks = 0;
  dropAssistCapsule(state, selectAssistCapsule(state), events);
}

/** A seeker helps with bricks that are hard to reach, and a blast ball with many bricks or healing ones. */
function selectAssistCapsule(state: State): number {
  const { board } = state;
  if (state.ticksSinceProgress >= STALL_RECOVERY.exitTimeoutTicks && !state.isExitOpen)
    return CapsuleKind.exit;
  if (state.boss.health > 0) return CapsuleKind.laser;
  const isEnergyPreferred = board.reachableCount === 0 || state.modifiers.isEnergyBall;
  if (state.modifiers.isSeekerBall)
    return isEnergyPreferred || board.energyOnlyCount > 0 ? CapsuleKind.energy : CapsuleKind.blast;
  const needsBlast =
    board.reachableCount >= STALL_RECOVERY.blastMinBrickCount || board.bricks.some(hasHealingForm);
  return needsBlast && !isEnergyPreferred && state.assistCount % 2 === 0
    ? CapsuleKind.blast
    : CapsuleKind.seeker;
}

function dropAssistCapsule(state: State, kind: number, events: GameEventBuffer): void {
  if (state.effectTicks[kind] > 0 || isCapsuleFalling(state, kind)) return;
  dropCapsule(state, kind, lerp(state.paddle.x, FIELD_WIDTH / 2, 0.5), STALL_RECOVERY.dropY, events, true);
}
