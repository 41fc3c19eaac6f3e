// A report's heat map has one base-36 digit for each cell. The later a brick breaks, the higher its digit.
const RADIX = 36;

/** `heats` are from 0 to 1. */
export function encodeHeatMap(heats: readonly number[]): string {
  return heats.map((heat) => Math.ceil(heat * (RADIX - 1)).toString(RADIX)).join('');
}

export function decodeHeatMap(heatMap: string): number[] {
  return Array.from(heatMap, (digit) => parseInt(digit, RADIX) / (RADIX - 1));
}
