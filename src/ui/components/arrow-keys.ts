/** Unit vectors by `KeyboardEvent.key`. The y axis points down. */
export const ARROW_KEY_DIRECTIONS: Record<string, readonly [dx: number, dy: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
