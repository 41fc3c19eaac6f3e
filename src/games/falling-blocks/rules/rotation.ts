// The Super Rotation System (SRS), with y downwards.
import { I_PIECE, SHAPES, T_PIECE, ROTATION_COUNT, type Piece } from './pieces';
import { canPlace, isSolid, type Well } from './well';

export const NO_KICK = -1;
export const LAST_KICK_INDEX = 4;

/**
 * The five wall kick offsets, as flattened (x, y) pairs, for a clockwise rotation from each state. The
 * reverse rotation uses the negated offsets. The O piece always fits at the first offset.
 */
const KICK_OFFSETS = [
  [0, 0, -1, 0, -1, -1, 0, 2, -1, 2],
  [0, 0, 1, 0, 1, 1, 0, -2, 1, -2],
  [0, 0, 1, 0, 1, -1, 0, 2, 1, 2],
  [0, 0, -1, 0, -1, 1, 0, -2, -1, -2],
];
const I_KICK_OFFSETS = [
  [0, 0, -2, 0, 1, 0, -2, 1, 1, -2],
  [0, 0, -1, 0, 2, 0, -1, -2, 2, 1],
  [0, 0, 2, 0, -1, 0, 2, -1, -1, 2],
  [0, 0, 1, 0, -2, 0, 1, 2, -2, -1],
];

/**
 * Rotates `piece` clockwise (`direction` 1) or counterclockwise (-1). Returns the index of the kick used, or
 * NO_KICK if none fits, in which case `piece` is unchanged.
 */
export function tryRotate(well: Readonly<Well>, piece: Piece, direction: number): number {
  const rotation = (piece.rotation + direction + ROTATION_COUNT) % ROTATION_COUNT;
  const offsets = (piece.kind === I_PIECE ? I_KICK_OFFSETS : KICK_OFFSETS)[
    direction > 0 ? piece.rotation : rotation
  ];
  for (let kickIndex = 0; kickIndex <= LAST_KICK_INDEX; kickIndex++) {
    const x = piece.x + offsets[kickIndex * 2] * direction;
    const y = piece.y + offsets[kickIndex * 2 + 1] * direction;
    if (!canPlace(well, SHAPES[piece.kind][rotation], x, y)) continue;
    piece.rotation = rotation;
    piece.x = x;
    piece.y = y;
    return kickIndex;
  }
  return NO_KICK;
}

export const SpinType = { None: 0, Mini: 1, Full: 2 } as const;

/**
 * The corners of the T's box, clockwise from the top left. Corners `rotation` and `rotation + 1` are the
 * front.
 */
const CORNER_XS = [0, 2, 2, 0];
const CORNER_YS = [0, 0, 2, 2];

/**
 * Returns the `SpinType` by the three-corner rule. `kickIndex` is NO_KICK unless the last move was a
 * rotation.
 */
export function detectSpin(well: Readonly<Well>, piece: Readonly<Piece>, kickIndex: number): number {
  if (piece.kind !== T_PIECE || kickIndex === NO_KICK) return SpinType.None;
  let solidCornerCount = 0;
  let frontCornerCount = 0;
  for (let cornerOffset = 0; cornerOffset < ROTATION_COUNT; cornerOffset++) {
    const cornerIndex = (piece.rotation + cornerOffset) % ROTATION_COUNT;
    if (!isSolid(well, piece.x + CORNER_XS[cornerIndex], piece.y + CORNER_YS[cornerIndex])) continue;
    solidCornerCount++;
    if (cornerOffset < 2) frontCornerCount++;
  }
  if (solidCornerCount < 3) return SpinType.None;
  return frontCornerCount === 2 || kickIndex === LAST_KICK_INDEX ? SpinType.Full : SpinType.Mini;
}
