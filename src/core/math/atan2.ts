// Like trig.ts, this gives the same result on every JavaScript engine.

/** Returns the angle of the vector (`x`, `y`), from -0.5 to 0.5 turns. Arguments are as for Math.atan2. */
export function atan2Turns(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const isSteep = Math.abs(y) > Math.abs(x);
  const slope = isSteep ? Math.abs(x / y) : Math.abs(y / x);
  // Halving the angle first makes the series converge quickly.
  const halfAngleTangent = slope / (1 + Math.sqrt(1 + slope * slope));
  let series = 0;
  for (let n = 21; n > 0; n -= 2) series = 1 / n - halfAngleTangent * halfAngleTangent * series;
  const octantTurns = (halfAngleTangent * series) / Math.PI;
  const quadrantTurns = isSteep ? 0.25 - octantTurns : octantTurns;
  const absoluteTurns = x < 0 ? 0.5 - quadrantTurns : quadrantTurns;
  return y < 0 ? -absoluteTurns : absoluteTurns;
}
