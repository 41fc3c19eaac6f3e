// Lookups derived from the capsule table. A kind is an index into `CAPSULE_TYPES`; it is never stored.
import { CAPSULE_TABLE, type CapsuleRow } from './capsule-table';

export type CapsuleId = (typeof CAPSULE_TABLE)[number]['id'];
export type CapsuleType = CapsuleRow<CapsuleId>;

/** This type makes a reference to an unknown id in the table a compile error. */
export const CAPSULE_TYPES: readonly CapsuleType[] = CAPSULE_TABLE;

export const CAPSULE_TYPES_BY_SYMBOL: ReadonlyMap<string, CapsuleType> = new Map(
  CAPSULE_TYPES.map((capsule) => [capsule.symbol, capsule]),
);

export const CapsuleKind = Object.fromEntries(CAPSULE_TYPES.map(({ id }, kind) => [id, kind])) as Readonly<
  Record<CapsuleId, number>
>;
