import * as v from 'valibot';
import { randomSchema } from '../../../core/math/random';
import { countSchema, createArraySchema, createIntegerSchema } from '../../../core/schema';
import { CLEAR_STAT_IDS } from './clear-types';
import { PIECE_KIND_COUNT, getShape, TILES_PER_PIECE, ROTATION_COUNT } from './pieces';
import { LAST_KICK_INDEX, NO_KICK } from './rotation';
import { COLUMN_COUNT, MODE_IDS, SUBROWS_PER_ROW, ROW_COUNT, tuning } from './tuning';
import { EMPTY, canPlace } from './well';

const kindSchema = createIntegerSchema(0, PIECE_KIND_COUNT - 1);
const kindOrEmptySchema = createIntegerSchema(EMPTY, PIECE_KIND_COUNT - 1);

/** A missing counter defaults to 0, so that adding a clear type does not invalidate older saves. */
const clearStatsSchema = v.object(v.entriesFromList(CLEAR_STAT_IDS, v.optional(countSchema, 0)));

const fallingPieceSchema = v.object({
  kind: kindSchema,
  rotation: createIntegerSchema(0, ROTATION_COUNT - 1),
  x: createIntegerSchema(-TILES_PER_PIECE, COLUMN_COUNT),
  y: createIntegerSchema(-TILES_PER_PIECE, ROW_COUNT),
  /** Incremented for each spawned piece, including one swapped in from hold. */
  serial: countSchema,
  fallSubrows: createIntegerSchema(0, SUBROWS_PER_ROW - 1),
  /** The wall kick used by the last move, or NO_KICK if that move was not a rotation. */
  kickIndex: createIntegerSchema(NO_KICK, LAST_KICK_INDEX),
  lowestRow: createIntegerSchema(0, ROW_COUNT),
  /** True if the piece has landed since it reached `lowestRow`. Each move then counts as a lock reset. */
  hasLanded: v.boolean(),
  lockTicks: createIntegerSchema(0, tuning.lockDelayTicks),
  lockResetCount: createIntegerSchema(0, tuning.maxLockResets),
});

const baseStateSchema = v.object({
  mode: v.picklist(MODE_IDS),
  outcome: v.picklist(['playing', 'won', 'lost']),
  /** Ticks since the game ended. `ticks` does not advance during this time. */
  endingTicks: createIntegerSchema(0, tuning.endingTicks),
  ticks: countSchema,
  random: randomSchema,
  well: createArraySchema(kindOrEmptySchema, COLUMN_COUNT * ROW_COUNT, COLUMN_COUNT * ROW_COUNT),
  piece: fallingPieceSchema,
  bag: v.object({
    kinds: createArraySchema(kindSchema, PIECE_KIND_COUNT, PIECE_KIND_COUNT),
    takenCount: createIntegerSchema(0, PIECE_KIND_COUNT - 1),
  }),
  queue: createArraySchema(kindSchema, tuning.previewCount, tuning.previewCount),
  heldKind: kindOrEmptySchema,
  isHoldUsed: v.boolean(),
  dropGuardTicks: createIntegerSchema(0, tuning.dropGuardTicks),
  score: countSchema,
  level: createIntegerSchema(1, tuning.maxLevel),
  lineCount: countSchema,
  pieceCount: countSchema,
  /** Consecutive pieces that cleared lines, including the first: the displayed combo is one less. */
  comboCount: countSchema,
  /** Consecutive difficult clears, including the first: the displayed streak is one less. */
  backToBackCount: countSchema,
  clearStats: clearStatsSchema,
});

export const stateSchema = v.pipe(
  baseStateSchema,
  v.check(({ bag }) => new Set(bag.kinds).size === PIECE_KIND_COUNT),
  v.check(
    ({ outcome, well, piece }) => outcome !== 'playing' || canPlace(well, getShape(piece), piece.x, piece.y),
  ),
);

export type State = v.InferOutput<typeof baseStateSchema>;
