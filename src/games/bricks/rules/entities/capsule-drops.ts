import type { GameEventBuffer } from '../../../../core/simulation/events';
import { acquireItem } from '../../../../core/simulation/pool';
import { GameEventType } from '../events';
import type { FallingCapsule, State } from '../state';
import { CAPSULE } from '../tuning';

function createCapsule(): FallingCapsule {
  return { x: 0, y: 0, previousX: 0, previousY: 0, kind: 0, isAssist: false };
}

export function dropCapsule(
  state: State,
  kind: number,
  x: number,
  y: number,
  events: GameEventBuffer,
  isAssist = false,
): void {
  const capsule = acquireItem(state.capsules, CAPSULE.maxCount, createCapsule);
  if (!capsule) return;
  capsule.x = capsule.previousX = x;
  capsule.y = capsule.previousY = y;
  capsule.kind = kind;
  capsule.isAssist = isAssist;
  if (isAssist) state.assistCount++;
  events.emit(isAssist ? GameEventType.AssistDropped : GameEventType.CapsuleDropped, x, y, kind);
}

export function isCapsuleFalling({ capsules }: Readonly<State>, kind: number): boolean {
  for (let index = 0; index < capsules.count; index++) if (capsules.items[index].kind === kind) return true;
  return false;
}
