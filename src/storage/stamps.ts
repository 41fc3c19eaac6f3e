// The editor's clipboard and the player's stamps: pieces of a grid that belong to no level.
import * as v from 'valibot';
import { hashText } from '../core/math/hash';
import { countSchema, createIntegerSchema, type Schema } from '../core/schema';
import { parseLevel } from '../levels/base-level-type';
import type { TileGrid } from '../levels/editing/tile-grid';
import { EMPTY_CELL, type Level } from '../levels/level';
import type { LevelType } from '../levels/level-type';
import {
  commitChanges,
  openRecord,
  openRecords,
  RecordHandle,
  updateRecord,
  type Change,
  type CommitResult,
  type RecordType,
} from './database/records';
import { commitUndoableEdit, type UndoableResult } from './level-edits';
import { memoizeByLevelType } from './level-record-type';
import { getKeyPrefix } from './key-prefix';
import { createLevelDiscard } from './trash-items';

export interface StoredStamp {
  readonly grid: TileGrid;
  readonly savedAt: number;
}

const CLIPBOARD_ID = 'current';

function createGridSchema({ layers, maxGridSize, rowProperties }: LevelType): Schema<TileGrid> {
  return v.pipe(
    v.object({
      columns: createIntegerSchema(1, maxGridSize.columns),
      rows: createIntegerSchema(1, maxGridSize.rows),
      layers: v.object(Object.fromEntries(layers.map(({ id }) => [id, v.string()]))),
      rowProperties: v.optional(v.array(v.nullable(rowProperties?.schema ?? v.unknown()))),
    }),
    v.check((grid) =>
      layers.every(
        ({ id, symbols }) =>
          grid.layers[id].length === grid.columns * grid.rows &&
          [...grid.layers[id]].every((symbol) => symbol === EMPTY_CELL || symbols.includes(symbol)),
      ),
    ),
  );
}

export const getClipboardRecordType = memoizeByLevelType(
  (levelType: LevelType): RecordType<TileGrid> => ({
    name: `${getKeyPrefix(levelType)}clipboard`,
    version: 1,
    schema: createGridSchema(levelType),
    isOptional: true,
  }),
);

/** A stamp's id is the hash of its grid, so equal stamps share a record. */
export const getStampRecordType = memoizeByLevelType(
  (levelType: LevelType): RecordType<StoredStamp> => ({
    name: `${getKeyPrefix(levelType)}stamps`,
    version: 1,
    schema: v.object({ grid: createGridSchema(levelType), savedAt: countSchema }),
    isUserContent: true,
  }),
);

export async function readClipboard(levelType: LevelType): Promise<TileGrid | undefined> {
  return (await openRecord(getClipboardRecordType(levelType), CLIPBOARD_ID)).value;
}

export async function writeClipboard(levelType: LevelType, grid: TileGrid): Promise<void> {
  await updateRecord(getClipboardRecordType(levelType), CLIPBOARD_ID, () => grid);
}

/** Returns the readable stamps, newest first. */
export async function listStamps(levelType: LevelType): Promise<StoredStamp[]> {
  const handles = await openRecords(getStampRecordType(levelType));
  return [...handles.values()].flatMap(({ value }) => value ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

function getStampId({ layers }: LevelType, grid: TileGrid): string {
  const cells = [grid.columns, ...layers.map(({ id }) => grid.layers[id])].join();
  return hashText(grid.rowProperties ? cells + JSON.stringify(grid.rowProperties) : cells);
}

/** Returns the change that stores `stamp`, whether or not an equal one exists. */
export function createStampChange(levelType: LevelType, stamp: StoredStamp): Change {
  const handle = new RecordHandle(getStampRecordType(levelType), getStampId(levelType, stamp.grid));
  return { ...handle.createChange(stamp), isUnconditional: true };
}

export function saveStamp(levelType: LevelType, stamp: StoredStamp): Promise<CommitResult> {
  return commitChanges([createStampChange(levelType, stamp)]);
}

/** Returns a level that shows `grid`, or the blank level if that would be invalid. */
function createThumbnailLevel(levelType: LevelType, grid: TileGrid): Level {
  const level = levelType.setGrid(levelType.blankLevel, grid);
  const parsed = parseLevel(levelType, levelType.fitLevel?.(level, levelType.blankLevel) ?? level);
  return parsed.ok ? parsed.value : levelType.blankLevel;
}

/** Moves `stamp` to the trash. */
export function deleteStamp(levelType: LevelType, stamp: StoredStamp): Promise<UndoableResult> {
  const id = getStampId(levelType, stamp.grid);
  const handle = Object.assign(new RecordHandle(getStampRecordType(levelType), id), { value: stamp });
  const { item } = createLevelDiscard(
    { level: createThumbnailLevel(levelType, stamp.grid), savedAt: stamp.savedAt },
    'deleted',
  );
  return commitUndoableEdit(levelType, {
    changes: [{ ...handle.createChange(undefined), isUnconditional: true }],
    discards: [{ id: `stamp-${id}`, item: { ...item, stampGrid: stamp.grid } }],
  });
}
