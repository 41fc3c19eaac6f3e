// The optional fields of a set, as JSON files and set codes hold them.
import * as v from 'valibot';
import { countSchema, createArraySchema, type Schema } from '../../core/schema';
import type { Level } from '../level';
import { MAX_DESCRIPTION_LENGTH, MAX_SET_LEVELS, type LevelSet } from '../level-set';
import { truncateText } from './import-report';

type SetMetadata = Omit<LevelSet, 'name' | 'levels'>;

/** In the order in which a set code stores them. */
export const METADATA_FIELDS = ['author', 'description', 'originId', 'edition', 'levelIds'] as const;

const originIdSchema = v.pipe(v.string(), v.regex(/^[\da-z]{1,12}$/));
const levelIdsSchema = createArraySchema(v.string(), MAX_SET_LEVELS);

function parseOptional<Value>(schema: Schema<Value>, data: unknown): Value | undefined {
  return v.is(schema, data) ? (data as Value) : undefined;
}

function parseText(data: unknown, maxLength?: number): string | undefined {
  return typeof data === 'string' ? truncateText(data, maxLength) : undefined;
}

/** Truncates long texts and ignores invalid fields, since files of release 1.1.0 may hold anything under these keys. */
export function parseSetMetadata(data: Record<string, unknown>): SetMetadata {
  return {
    author: parseText(data.author),
    description: parseText(data.description, MAX_DESCRIPTION_LENGTH),
    originId: parseOptional(originIdSchema, data.originId),
    edition: parseOptional(countSchema, data.edition),
    levelIds: parseOptional(levelIdsSchema, data.levelIds),
  };
}

/** Returns the fields that have a value in `data`, and that `parseSetMetadata` ignores. */
export function listInvalidFields(data: Record<string, unknown>): string[] {
  const metadata = parseSetMetadata(data);
  return METADATA_FIELDS.filter(
    (field) => (data[field] ?? undefined) !== undefined && metadata[field] === undefined,
  );
}

/** Returns `set` without its origin, edition and level ids: a copy or a part, which updates no other set. */
export function removeOrigin<L extends Level>({
  name,
  author,
  description,
  levels,
}: LevelSet<L>): LevelSet<L> {
  return { name, author, description, levels };
}
