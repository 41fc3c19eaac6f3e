import type { BrickId } from '../../levels/brick-types';
import { getBrickMessages } from '../../type-messages';

/** The translated title of each of `Levels`, and a help line for a level that introduces a mechanic. */
export type WorldTexts<Levels> = Record<keyof Levels, { title: string; hint?: string }>;

/** Returns the name and the help line of the brick `id`. */
export function describeBrick(id: BrickId): string {
  const { name, description } = getBrickMessages()[id];
  return `${name} · ${description}`;
}
