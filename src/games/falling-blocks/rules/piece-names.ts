/** The seven tetrominoes. A piece's `kind` is its index here; saves store it, so the order is fixed. */
export const PIECE_NAMES = ['I', 'O', 'T', 'J', 'L', 'S', 'Z'] as const;
export type PieceName = (typeof PIECE_NAMES)[number];
