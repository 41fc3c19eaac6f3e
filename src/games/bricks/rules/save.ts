import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result';
import type { SaveData } from '../../../core/simulation/rules';
import { createSerializer } from '../../../core/simulation/serializer';
import { BLANK_LEVEL, isValidLevel, migrateLevelFromVersion1 } from '../levels/level';
import { BRICK_TYPES } from '../levels/brick-types';
import { CAPSULE_TYPES } from '../levels/capsule-types';
import { encodeCapsuleKind, encodeLayer, encodeTimers } from './stored-kinds';
import { createState } from './run';
import { migrateStateFromVersion1 } from './migrations';
import { runSchema, type Run, type State } from './state';

const SAVE_VERSION = 2;

const serializer = createSerializer<Run>({
  version: SAVE_VERSION,
  schema: runSchema,
  migrations: { 1: migrateStateFromVersion1 },
});
const RUN_KEYS = Object.keys(runSchema.entries) as (keyof Run)[];

const contentSchema = v.object({
  content: v.custom<readonly unknown[]>(Array.isArray),
});

/** `content` references the levels without copying them, so the cost does not depend on the level count. */
export function saveRun(state: Readonly<State>): SaveData {
  const { board, capsules } = state;
  const storedRun = {
    ...Object.fromEntries(RUN_KEYS.map((key) => [key, state[key]])),
    effectTicks: encodeTimers(state.effectTicks),
    effectDurationTicks: encodeTimers(state.effectDurationTicks),
    board: {
      ...board,
      bricks: encodeLayer(board.bricks, BRICK_TYPES),
      capsules: encodeLayer(board.capsules, CAPSULE_TYPES),
    },
    capsules: {
      ...capsules,
      items: capsules.items.map((capsule) => ({ ...capsule, kind: encodeCapsuleKind(capsule.kind) })),
    },
  };
  return { version: SAVE_VERSION, state: structuredClone(storedRun), content: state.levels };
}

export function restoreRun(saveData: unknown): Result<State> {
  const result = serializer.restore(saveData);
  if (!result.ok) return result;
  if (!v.is(contentSchema, saveData)) return fail('corrupt');
  const { content } = saveData;
  const migrated = Array.from(content, migrateLevelFromVersion1);
  if (!migrated.every(isValidLevel)) return fail('corrupt');
  // Storage rewrites the levels of a save whenever the array's identity changes.
  const isUnchanged = migrated.every((level, index) => level === content[index]);
  const levels = isUnchanged ? (content as typeof migrated) : migrated;
  const { board, levelIndex, phase } = result.value;
  const level = levels[levelIndex] ?? (phase === 'won' ? BLANK_LEVEL : undefined);
  const cellArrays = [board.bricks, board.capsules, board.scheduledTicks, board.reachability];
  const matchesLevelSize = cellArrays.every((cellArray) => cellArray.length === level?.bricks.length);
  return matchesLevelSize ? ok(createState(result.value, levels)) : fail('corrupt');
}
