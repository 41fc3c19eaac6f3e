// Mechanisms that a level contains but that cannot work. Each is legal, so that an edit is never refused.
import { BRICK_TYPES, BrickKind, NONE, symbolsToKinds } from './brick-types';
import type { BrickLevel } from './level';
import { findExitCell, findPartnerCell } from './portals';
import { BLOCKS_BALL } from './reachability';
import { createRowTracks } from './sliding-rows';

export type MechanismProblemId =
  | 'unpaired-portal'
  | 'blocked-portal'
  | 'gate-without-switch'
  | 'switch-without-gate'
  | 'immobile-row';

export interface MechanismProblem {
  id: MechanismProblemId;
  cells: number[];
}

/** Returns each problem of `level` once, with the occupied cells that it affects. */
export function findMechanismProblems(level: BrickLevel): MechanismProblem[] {
  const bricks = symbolsToKinds(level.bricks, BRICK_TYPES);
  const permanentBricks = bricks.map((kind) =>
    BLOCKS_BALL[kind] && getSwitchKind(kind) === NONE ? kind : NONE,
  );
  const movingRows = createRowTracks(level).map(({ row }) => row);
  const kinds = new Set(bricks);

  const findProblem = (kind: number, cell: number): MechanismProblemId | undefined => {
    const { isPortal, opens } = BRICK_TYPES[kind];
    const switchKind = getSwitchKind(kind);
    const row = Math.floor(cell / level.columns);
    if (isPortal && findPartnerCell(bricks, cell) === NONE) return 'unpaired-portal';
    if (isPortal && findExitCell(level, permanentBricks, findPartnerCell(bricks, cell)) === NONE)
      return 'blocked-portal';
    if (switchKind !== NONE && !kinds.has(switchKind)) return 'gate-without-switch';
    if (opens && !kinds.has(BrickKind[opens])) return 'switch-without-gate';
    const isSliding = level.slidingRows?.some((slidingRow) => slidingRow.row === row);
    return isSliding && !movingRows.includes(row) ? 'immobile-row' : undefined;
  };

  const problemIds = bricks.map((kind, cell) => (kind === NONE ? undefined : findProblem(kind, cell)));
  return [...new Set(problemIds)].flatMap((id) =>
    id ? [{ id, cells: [...bricks.keys()].filter((cell) => problemIds[cell] === id) }] : [],
  );
}

/** Returns the kind of the switch that opens `kind`, or NONE if `kind` is not a gate. */
function getSwitchKind(kind: number): number {
  return BRICK_TYPES.findIndex(({ opens }) => opens === BRICK_TYPES[kind].id);
}
