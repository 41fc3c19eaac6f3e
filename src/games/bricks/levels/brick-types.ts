// Lookups derived from the brick table. A kind is an index into `BRICK_TYPES`; it is never stored.
import { BRICK_TABLE, type BrickRow } from './brick-table';

export type BrickId = (typeof BRICK_TABLE)[number]['id'];
export type LazyBrickId = Extract<(typeof BRICK_TABLE)[number], { isLazyLoaded: true }>['id'];
type BrickType = BrickRow<BrickId>;

/** This type makes a reference to an unknown id in the table a compile error. */
export const BRICK_TYPES: readonly BrickType[] = BRICK_TABLE;

export const BRICK_TYPES_BY_SYMBOL: ReadonlyMap<string, BrickType> = new Map(
  BRICK_TYPES.map((brick) => [brick.symbol, brick]),
);

export const BrickKind = Object.fromEntries(BRICK_TYPES.map(({ id }, kind) => [id, kind])) as Readonly<
  Record<BrickId, number>
>;

/** The kind of an empty cell, in the brick layer or the capsule layer. */
export const NONE = -1;

export function getBrickSymbol(id: BrickId): string {
  return BRICK_TYPES[BrickKind[id]].symbol;
}

/** Returns whether an ordinary ball can break the brick, now or once it unlocks. False for an empty cell. */
export function isBreakable(symbol: string): boolean {
  const brick = BRICK_TYPES_BY_SYMBOL.get(symbol);
  return brick !== undefined && (!brick.armor || brick.unlocksInto !== undefined);
}

/** Returns whether the brick breaks in one hit and has no other behavior. */
export function isPlainBrick(brick: BrickType): boolean {
  const { damagedInto, healsInto, growsInto, armor, isExplosive, isScattering, isHidden } = brick;
  if (brick.opens || BRICK_TYPES.some(({ unlocksInto }) => unlocksInto === brick.id)) return false;
  return !(damagedInto || healsInto || growsInto || armor || isExplosive || isScattering || isHidden);
}

/** Returns the kind that a locked key becomes. Returns any other `kind`, or NONE, unchanged. */
export function getUnlockedKind(kind: number): number {
  const unlocksInto = kind === NONE ? undefined : BRICK_TYPES[kind].unlocksInto;
  return unlocksInto ? BrickKind[unlocksInto] : kind;
}

const IS_PASSAGE_BY_KIND = BRICK_TYPES.map(({ isPortal, passDirection }) =>
  Boolean(isPortal ?? passDirection),
);
const IS_BUMPER_BY_KIND = BRICK_TYPES.map((brick) => Boolean(brick.isBumper));

/** Returns whether a ball can enter a brick of `kind`: a portal or a one-way brick. False for NONE. */
export function isPassage(kind: number): boolean {
  return kind !== NONE && IS_PASSAGE_BY_KIND[kind];
}

export function isBumper(kind: number): boolean {
  return kind !== NONE && IS_BUMPER_BY_KIND[kind];
}

/** Returns the index in `table` of each of `symbols`, or NONE. */
export function symbolsToKinds(symbols: string, table: readonly { symbol: string }[]): number[] {
  const tableSymbols = table.map(({ symbol }) => symbol).join('');
  return symbols.split('').map((symbol) => tableSymbols.indexOf(symbol));
}
