/** Events that the rules emit for the view. `x` is a column and `y` a row, unless noted. */
export const GameEventType = {
  Shift: 0,
  Rotate: 1,
  /** A rotation that qualifies as a T-spin, at the piece's center. */
  SpinRotate: 2,
  Hold: 3,
  SoftDrop: 4,
  Land: 5,
  /** `value` is the number of rows dropped. The piece's `TileLocked` events follow. */
  HardDrop: 6,
  /** One per tile of the locked piece. `value` is the piece kind. */
  TileLocked: 7,
  /** One per cleared tile, at its position before any row moves down. `value` is the piece kind. */
  TileCleared: 8,
  /** One per cleared row, in top-to-bottom order. */
  RowCleared: 9,
  /** These three precede their `Scored` event. For the first two, `value` is the streak length. */
  BackToBack: 10,
  Combo: 11,
  PerfectClear: 12,
  /** `x` is the index in `CLEAR_TYPES`, and `value` the points including bonuses. */
  Scored: 13,
  LevelUp: 14,
  Countdown: 15,
  /** The well was emptied after a top-out, in a mode with `shouldResetOnTopOut`. */
  WellReset: 16,
  Won: 17,
  Lost: 18,
} as const;
