/** Bits of `Input.held` and `Input.pressed`. Each game gives A, B and C its own meanings. */
export const Button = { Left: 1, Right: 2, Up: 4, Down: 8, A: 16, B: 32, C: 64 } as const;

export const AXIS_MAX = 127;
export const NO_POINTER = -1;
const MAX_MOVES = 48;

/** The input of one tick. Every value is an integer. */
export interface Input {
  /** The stick or tilt axes, from -AXIS_MAX to AXIS_MAX. y increases downwards. */
  x: number;
  y: number;
  /** The x coordinate in field units, or NO_POINTER. */
  pointer: number;
  held: number;
  /** Buttons pressed since the previous tick, including those already released. */
  pressed: number;
  /**
   * The first `moveCount` entries are this tick's button presses and game-specific moves, in order of
   * arrival.
   */
  moves: number[];
  moveCount: number;
}

export function createInput(): Input {
  const moves = new Array<number>(MAX_MOVES).fill(0);
  return { x: 0, y: 0, pointer: NO_POINTER, held: 0, pressed: 0, moves, moveCount: 0 };
}

export function clearInput(input: Input): void {
  input.x = input.y = input.held = input.pressed = input.moveCount = 0;
  input.pointer = NO_POINTER;
}

export function addMove(input: Input, move: number): void {
  if (input.moveCount < MAX_MOVES) input.moves[input.moveCount++] = move;
}

export function pressButton(input: Input, button: number): void {
  input.pressed |= button;
  addMove(input, button);
}

/** Returns -1, 0 or 1 from the Left and Right buttons. A press shorter than a tick counts as held. */
export function getHeldDirection(input: Readonly<Input>): number {
  const buttons = input.held | input.pressed;
  return (buttons & Button.Right ? 1 : 0) - (buttons & Button.Left ? 1 : 0);
}
