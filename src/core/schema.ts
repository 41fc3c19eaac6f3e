import * as v from 'valibot';
import { fail, ok, type Result } from './result';

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export const MAX_COUNT = Number.MAX_SAFE_INTEGER;

export function createNumberSchema(min: number, max: number): Schema<number> {
  return v.custom<number>((value) => typeof value === 'number' && value >= min && value <= max);
}

export function createIntegerSchema(min: number, max: number): Schema<number> {
  return v.custom<number>(
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

/** A non-negative safe integer, such as a score, a counter or a timestamp. */
export const countSchema = createIntegerSchema(0, MAX_COUNT);

export function createArraySchema<Item>(
  itemSchema: Schema<Item>,
  maxLength: number,
  minLength = 0,
): Schema<Item[]> {
  // The length is checked first, so that an oversized array is rejected before its items are parsed.
  const lengthSchema = v.custom<unknown>(
    (value) => Array.isArray(value) && value.length >= minLength && value.length <= maxLength,
  );
  return v.pipe(lengthSchema, v.array(itemSchema));
}

/** The schema of a stored or shared format. To change it, increment `version` and add a migration. */
export interface VersionedSchema<Value> {
  version: number;
  schema: Schema<Value>;
  /** `migrations[n]` turns a value of version n into one of version n + 1. */
  migrations?: Record<number, (previous: unknown) => unknown>;
}

/** Migrates `data` from `version` to the current version, then validates it. */
export function migrateAndParse<Value>(
  versionedSchema: VersionedSchema<Value>,
  version: unknown,
  data: unknown,
): Result<Value> {
  if (typeof version !== 'number' || !Number.isInteger(version)) return fail('corrupt');
  if (version > versionedSchema.version) return fail('unsupported-version');
  for (let fromVersion = version; fromVersion < versionedSchema.version; fromVersion++) {
    const migrate = versionedSchema.migrations?.[fromVersion];
    if (!migrate) return fail('corrupt');
    data = migrate(data);
  }
  const parsed = v.safeParse(versionedSchema.schema, data, { abortEarly: true });
  return parsed.success ? ok(parsed.output) : fail('corrupt');
}

/** For migrations: returns a copy of `data` with each key in `newKeys` renamed, at any depth. */
export function renameKeys(data: unknown, newKeys: Readonly<Record<string, string>>): unknown {
  if (Array.isArray(data)) return data.map((item) => renameKeys(item, newKeys));
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      Object.hasOwn(newKeys, key) ? newKeys[key] : key,
      renameKeys(value, newKeys),
    ]),
  );
}
