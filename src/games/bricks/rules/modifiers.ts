import { CAPSULE_TYPES } from '../levels/capsule-types';
import {
  MODIFIER_FLAGS,
  type ModifierChanges,
  type ModifierFlag,
  type Modifiers,
  type ModifierValues,
} from '../levels/modifier-types';
import type { State } from './state';
import { DIFFICULTIES, PULL, type Difficulty } from './tuning';

const DISABLED_FLAGS = Object.fromEntries(MODIFIER_FLAGS.map((flag) => [flag, false])) as Record<
  ModifierFlag,
  boolean
>;

function createBaseValues(difficulty: Difficulty): ModifierValues {
  const { paddleWidth, startSpeed, maxSpeed, scoreScale } = DIFFICULTIES[difficulty];
  return {
    paddleWidth,
    startSpeed,
    maxSpeed,
    minRampFraction: 0,
    maxRampFraction: 1,
    speedScale: 1,
    scoreScale,
    hitFailureProbability: 0,
    helpfulMagnetSpeed: 0,
    harmfulMagnetSpeed: 0,
    pullStrength: PULL.strength,
  };
}

/** Returns the base values of `difficulty` with all of `changes` applied. An entry that occurs twice stacks. */
export function combineModifiers(difficulty: Difficulty, changes: readonly ModifierChanges[]): Modifiers {
  const values = createBaseValues(difficulty);
  const flags = { ...DISABLED_FLAGS };
  let key: keyof ModifierValues;
  for (const { add = {} } of changes) for (key in add) values[key] += add[key] ?? 0;
  for (const { multiply = {} } of changes) for (key in multiply) values[key] *= multiply[key] ?? 1;
  for (const { enable = [] } of changes) for (const flag of enable) flags[flag] = true;
  return { ...values, ...flags };
}

/** Returns the modifiers of a run. Code that changes one of their sources must assign them to `state.modifiers`. */
export function computeModifiers({
  difficulty,
  effectTicks,
  level,
}: Pick<State, 'difficulty' | 'effectTicks' | 'level'>): Modifiers {
  const capsuleChanges = CAPSULE_TYPES.flatMap(({ modifiers }, kind) =>
    modifiers && effectTicks[kind] > 0 ? [modifiers] : [],
  );
  return combineModifiers(difficulty, [...capsuleChanges, { enable: level.allowsPull ? ['hasPull'] : [] }]);
}
