// A design is the left half of a picture, center column included, as one string for each row. Its characters are roles:
//
//   1 2 3  the palette's main, secondary and accent colors      s  structure, which hardens with the difficulty
//   w      a highlight                                          m  an armor site, which is metal at high difficulty
//   g      foliage, which heals at high difficulty              *  an explosive brick
//   y r    yellow and red, whatever the palette                 k  a lock, which is a key at high difficulty
//   o      a finial, which is a bumper at high difficulty       .  empty
//
// Armor sites, locks and finials must not enclose a brick.
import { getRandomItem, type Random } from '../../../../core/math/random';

export type Design = readonly string[];

/** The length of a design's rows. The mirrored picture has `2 * HALF_WIDTH - 1` columns. */
export const HALF_WIDTH = 8;

/** Splits `text` into rows at spaces, and pads each on the left to HALF_WIDTH. */
export function parseDesign(text: string): Design {
  return text.split(' ').map((row) => row.padStart(HALF_WIDTH, '.'));
}

/** Stacks one random alternative of each of `parts`, from top to bottom. */
export function stackParts(random: Random, parts: readonly (readonly string[])[]): Design {
  return parts.flatMap((alternatives) => parseDesign(getRandomItem(random, alternatives)));
}

/** `getRole` receives a cell's distance from the center column, and its row. */
export function createDesign(rowCount: number, getRole: (distanceX: number, row: number) => string): Design {
  return Array.from({ length: rowCount }, (_, row) =>
    Array.from({ length: HALF_WIDTH }, (_, column) => getRole(HALF_WIDTH - 1 - column, row)).join(''),
  );
}

/** Returns the role at `distanceX` from the center column, or '.' outside `design`. */
export function getRole(design: Design, distanceX: number, row: number): string {
  return design[row]?.[HALF_WIDTH - 1 - distanceX] ?? '.';
}
