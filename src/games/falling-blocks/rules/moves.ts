import { Button } from '../../../core/simulation/input';

/** The values of `Input.moves`. `Button.Down` in `Input.held` is a continuous soft drop. */
export const Move = {
  Left: Button.Left,
  Right: Button.Right,
  HardDrop: Button.Up,
  Clockwise: Button.A,
  Counterclockwise: Button.B,
  Hold: Button.C,
  /** A soft drop of one row. */
  SoftDrop: Button.Down,
} as const;
