// Saves refer to bricks and capsules by symbol or id, so adding or reordering table rows leaves them valid.
// Each schema decodes what the function before it encodes.
import * as v from 'valibot';
import { createIntegerSchema, type Schema } from '../../../core/schema';
import { NONE, symbolsToKinds } from '../levels/brick-types';
import { CAPSULE_TYPES, CapsuleKind, type CapsuleId } from '../levels/capsule-types';
import { EMPTY_CELL } from '../../../levels/level';
import { GRID_LIMITS } from '../levels/level';
import { CAPSULE } from './tuning';

type SymbolTable = readonly { symbol: string }[];

export const MAX_CELL_COUNT = GRID_LIMITS.rows[1] * GRID_LIMITS.columns[1];

export function encodeLayer(kinds: readonly number[], table: SymbolTable): string {
  return kinds.map((kind) => (kind === NONE ? EMPTY_CELL : table[kind].symbol)).join('');
}

export function createLayerSchema(table: SymbolTable): Schema<number[]> {
  const validSymbols = new Set([EMPTY_CELL, ...table.map(({ symbol }) => symbol)]);
  return v.pipe(
    v.string(),
    v.maxLength(MAX_CELL_COUNT),
    v.check((symbols) => [...symbols].every((symbol) => validSymbols.has(symbol))),
    v.transform((symbols) => symbolsToKinds(symbols, table)),
  );
}

export function encodeCapsuleKind(kind: number): CapsuleId {
  return CAPSULE_TYPES[kind].id;
}

const capsuleIdSchema = v.picklist(CAPSULE_TYPES.map(({ id }) => id));

export const capsuleKindSchema: Schema<number> = v.pipe(
  capsuleIdSchema,
  v.transform((id) => CapsuleKind[id]),
);

/** Returns the nonzero entries of `ticksByKind`, by capsule id. */
export function encodeTimers(ticksByKind: readonly number[]): Partial<Record<CapsuleId, number>> {
  return Object.fromEntries(
    ticksByKind.flatMap((ticks, kind) => (ticks > 0 ? [[encodeCapsuleKind(kind), ticks]] : [])),
  );
}

export const timersSchema: Schema<number[]> = v.pipe(
  v.record(capsuleIdSchema, createIntegerSchema(0, CAPSULE.maxEffectTicks)),
  v.transform((ticksById) => CAPSULE_TYPES.map(({ id }) => ticksById[id] ?? 0)),
);
