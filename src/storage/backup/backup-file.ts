import * as v from 'valibot';
import { fail, ok, type Result } from '../../core/result';
import { countSchema, migrateAndParse, type VersionedSchema } from '../../core/schema';

/** Close to the maximum string length of JavaScript engines. */
export const MAX_BACKUP_MEGABYTES = 500;
/** Far above what any record needs, and far below the depth at which structured cloning fails. */
export const MAX_NESTING_DEPTH = 64;
/** A backup is split into files of about this many characters, so that each is within the limit. */
const MAX_PART_LENGTH = 100_000_000;
/** The depth of a record in a file: within the root object, `records`, and a [key, record] pair. */
const RECORD_DEPTH = 3;
const HEAD_BYTE_COUNT = 1000;

const FORMAT_NAME = 'brickyard-backup';
const FILE_START = `{"format":"${FORMAT_NAME}"`;

const backupSchema = v.object({
  createdAt: countSchema,
  /** The database could not be read, so it holds only what the page had in memory. */
  isPartial: v.optional(v.boolean()),
  /** Present in each file of a backup that has several. `number` is 1-based. */
  part: v.optional(v.object({ number: countSchema, count: countSchema })),
  /** Pairs, since any text may be a key. Each record is as it was stored, even if it is unreadable. */
  records: v.array(v.tuple([v.string(), v.unknown()])),
});

export type Backup = v.InferOutput<typeof backupSchema>;
export type BackupError =
  | 'empty'
  | 'tooLarge'
  | 'tooDeep'
  | 'notBackup'
  | 'corrupt'
  | 'unsupported-version'
  | 'missingParts';

export const backupFormat: VersionedSchema<Backup> = {
  version: 2,
  schema: backupSchema,
  migrations: {
    1: (older) => ({ ...(older as object), createdAt: (older as { madeAt?: unknown } | null)?.madeAt }),
  },
};

function isDeeperThan(value: unknown, maxDepth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return maxDepth === 0 || Object.values(value).some((child) => isDeeperThan(child, maxDepth - 1));
}

/** Returns the text of each file. `readBackup` accepts whatever this returns. */
export function serializeBackup({ records, ...header }: Backup, maxPartLength = MAX_PART_LENGTH): string[] {
  const parts: string[][] = [[]];
  let partLength = 0;
  for (const [key, record] of records) {
    // Only an unreadable record can be this deep. As a JSON string it is preserved, and within the limit.
    const isTooDeep = isDeeperThan(record, MAX_NESTING_DEPTH - RECORD_DEPTH);
    const json = JSON.stringify([key, isTooDeep ? JSON.stringify(record) : record]);
    if (partLength && partLength + json.length > maxPartLength) {
      parts.push([]);
      partLength = 0;
    }
    parts[parts.length - 1].push(json);
    partLength += json.length;
  }
  return parts.map((pairs, index) => {
    const part = parts.length > 1 ? { number: index + 1, count: parts.length } : undefined;
    const head = JSON.stringify({ format: FORMAT_NAME, version: backupFormat.version, ...header, part });
    return `${head.slice(0, -1)},"records":[${pairs.join()}]}`;
  });
}

async function readBackupFile(file: Blob): Promise<Result<Backup, BackupError>> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1_000_000) return fail('tooLarge');
  const head = (await file.slice(0, HEAD_BYTE_COUNT).text()).replace(/\s/g, '');
  if (!head) return fail('empty');
  if (!head.startsWith('{')) return fail('notBackup');
  const text = await file.text();
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    return fail(head.includes(FORMAT_NAME) || FILE_START.startsWith(head) ? 'corrupt' : 'notBackup');
  }
  if (data.format !== FORMAT_NAME) return fail('notBackup');
  return isDeeperThan(data, MAX_NESTING_DEPTH)
    ? fail('tooDeep')
    : migrateAndParse(backupFormat, data.version, data);
}

/** Reads one backup from `files`, which must be all of its parts. */
export async function readBackup(files: Blob[]): Promise<Result<Backup, BackupError>> {
  const parts: Backup[] = [];
  for (const file of files) {
    const read = await readBackupFile(file);
    if (!read.ok) return read;
    parts.push(read.value);
  }
  const [{ createdAt, isPartial, part }] = parts;
  const numbers = new Set(
    parts.filter((other) => other.createdAt === createdAt).map((other) => other.part?.number),
  );
  if (numbers.size !== (part?.count ?? 1) || numbers.size !== parts.length) return fail('missingParts');
  return ok({ createdAt, isPartial, records: parts.flatMap(({ records }) => records) });
}
