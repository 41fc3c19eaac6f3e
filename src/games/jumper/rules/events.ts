/** Game event types. Every event occurs at the ball's position. */
export const GameEventType = {
  Jump: 0,
  Land: 1,
  /** The value is the number of obstacles passed or, in Classic, the score. */
  ObstaclePassed: 2,
  /** The value is `nearMissChain`. */
  NearMiss: 3,
  Milestone: 4,
  /** The run has reached the ghost's `endTick`. */
  RecordBroken: 5,
  Crash: 6,
  Fall: 7,
} as const;
