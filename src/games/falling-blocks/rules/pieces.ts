import { PIECE_NAMES, type PieceName } from './piece-names';

export const PIECE_KIND_COUNT = PIECE_NAMES.length;
export const TILES_PER_PIECE = 4;
/** A piece's `rotation` is the number of clockwise quarter turns from its spawn orientation. */
export const ROTATION_COUNT = 4;

export const I_PIECE = PIECE_NAMES.indexOf('I');
export const T_PIECE = PIECE_NAMES.indexOf('T');

const SPAWN_PATTERNS: Record<PieceName, string> = {
  I: '..../####/..../....',
  O: '##/##',
  T: '.#./###/...',
  J: '#../###/...',
  L: '..#/###/...',
  S: '.##/##./...',
  Z: '##./.##/...',
};

/** A piece's tile offsets within its square bounding box. `top` and `bottom` are the extremes of `ys`. */
export interface Shape {
  xs: readonly number[];
  ys: readonly number[];
  boxSize: number;
  top: number;
  bottom: number;
}

function buildRotations(pattern: string): Shape[] {
  const rows = pattern.split('/');
  const boxSize = rows.length;
  let tiles = rows.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '#' ? [[x, y]] : [])));
  return Array.from({ length: ROTATION_COUNT }, () => {
    const xs = tiles.map(([x]) => x);
    const ys = tiles.map(([, y]) => y);
    tiles = tiles.map(([x, y]) => [boxSize - 1 - y, x]);
    return { xs, ys, boxSize, top: Math.min(...ys), bottom: Math.max(...ys) };
  });
}

/** Indexed by kind, then by rotation. */
export const SHAPES: readonly (readonly Shape[])[] = PIECE_NAMES.map((name) =>
  buildRotations(SPAWN_PATTERNS[name]),
);

/** `x` and `y` are the column and row of the top left corner of the bounding box. */
export interface Piece {
  kind: number;
  rotation: number;
  x: number;
  y: number;
}

export function getShape(piece: Readonly<Piece>): Shape {
  return SHAPES[piece.kind][piece.rotation];
}
