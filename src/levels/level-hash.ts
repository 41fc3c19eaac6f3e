import { hashText } from '../core/math/hash';
import type { Level } from './level';

const hashCache = new WeakMap<Level, string>();

/** Returns `value` with each object replaced by its defined entries, sorted by key. */
function toCanonicalForm(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(toCanonicalForm);
  const keys = Object.keys(value).filter((key) => value[key as never] !== undefined);
  return keys.sort().flatMap((key) => [key, toCanonicalForm(value[key as never])]);
}

/** Levels that satisfy `isSameLevel` have equal hashes. */
export function hashLevel(level: Level): string {
  const hash = hashCache.get(level) ?? hashText(JSON.stringify(toCanonicalForm(level)));
  hashCache.set(level, hash);
  return hash;
}
