import * as v from 'valibot';
import { createArraySchema } from '../../../core/schema';
import { createAlphabet, readCells, splitRows, type TextRow } from '../../../levels/formats/cells';
import type { ImportReportBuilder } from '../../../levels/formats/import-report';
import type { JsonLevelCodec } from '../../../levels/level-type';
import { BRICK_TYPES } from './brick-types';
import { CAPSULE_TYPES } from './capsule-types';
import { GRID_LIMITS, levelSchema, migrateLevelFromVersion1, type BrickLevel } from './level';
import { toVersion1 } from './version-1';

const BRICK_ALPHABET = createAlphabet(BRICK_TYPES);
const CAPSULE_ALPHABET = createAlphabet(CAPSULE_TYPES);

/** The fields that differ from `BrickLevel`. The grid parameters pass through to `levelSchema`. */
const entrySchema = v.looseObject({
  title: v.nullish(v.string(), ''),
  author: v.nullish(v.string(), ''),
  bricks: createArraySchema(v.pipe(v.string(), v.maxLength(GRID_LIMITS.columns[1])), GRID_LIMITS.rows[1]),
  capsules: v.nullish(createArraySchema(v.string(), GRID_LIMITS.rows[1])),
  drifters: v.nullish(v.boolean(), false),
  boss: v.nullish(v.unknown(), false),
});

/** Stores each layer as an array of rows, which implies `rows` and `columns`. */
export const jsonCodec: JsonLevelCodec<BrickLevel> = {
  getFileVersion: (levels) => (levels.every(toVersion1) ? 1 : 2),
  writeEntry,
  readEntry,
};

function writeEntry(source: BrickLevel): unknown {
  const { rows, columns, ...level } = toVersion1(source) ?? source;
  return {
    ...level,
    bricks: splitRows(level.bricks, { rows, columns }),
    capsules: splitRows(level.capsules, { rows, columns }),
  };
}

function readEntry(data: unknown, report: ImportReportBuilder<BrickLevel>): void {
  const entry = v.safeParse(entrySchema, migrateLevelFromVersion1(data), { abortEarly: true });
  if (!entry.success) return report.addError('bad-level', undefined, getIssuePath(entry.issues));

  const { title, author, bricks, capsules } = entry.output;
  const size = { rows: bricks.length, columns: Math.max(0, ...bricks.map((row) => row.length)) };
  if (capsules && capsules.length !== size.rows) report.addWarning('row-count');
  const level = v.safeParse(levelSchema, {
    ...entry.output,
    ...size,
    title: report.sanitizeText(title),
    author: report.sanitizeText(author),
    bricks: readCells(toRows(bricks), BRICK_ALPHABET, size, report),
    capsules: readCells(toRows(capsules ?? []), CAPSULE_ALPHABET, size, report),
  });
  if (level.success) return report.addLevel(level.output);
  const field = getIssuePath(level.issues);
  report.addError(field ? 'bad-level' : 'outside-field', undefined, field);
}

function toRows(texts: string[]): TextRow[] {
  return texts.map((text) => ({ text }));
}

function getIssuePath([issue]: v.BaseIssue<unknown>[]): string | undefined {
  return v.getDotPath(issue) ?? undefined;
}
