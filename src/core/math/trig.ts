// The low bits of Math.sin, Math.cos and Math.atan2 differ between JavaScript engines, which would make
// replays diverge. Angles are in turns: 1 is a full circle, 0 points along x and 0.25 along y.

export const TAU = 2 * Math.PI;

export function sinTurns(turns: number): number {
  let reducedTurns = turns - Math.round(turns);
  if (reducedTurns > 0.25) reducedTurns = 0.5 - reducedTurns;
  else if (reducedTurns < -0.25) reducedTurns = -0.5 - reducedTurns;
  const x = reducedTurns * TAU;
  const square = x * x;
  let series = 1;
  for (let n = 14; n > 0; n -= 2) series = 1 - (series * square) / (n * (n + 1));
  return x * series;
}

export function cosTurns(turns: number): number {
  return sinTurns(turns + 0.25);
}
