import { msg } from '@lit/localize';
import type { BrickLevel } from './levels/level';
import { BUILT_IN_AUTHOR } from './levels/content/level-map';

/** Returns the translated title of a built-in level, and any other level's `title` unchanged. */
export function getLevelTitle({ title, author }: Pick<BrickLevel, 'title' | 'author'>): string {
  if (author !== BUILT_IN_AUTHOR) return title;
  const titles = new Map([
    ['Rainbow', msg('Rainbow')],
    ['Toadstool', msg('Toadstool')],
    ['Short fuse', msg('Short fuse')],
    ['Castle', msg('Castle')],
    ['Sunflower', msg('Sunflower')],
    ['Mending heart', msg('Mending heart')],
    ['Night visitor', msg('Night visitor')],
    ['Padlock', msg('Padlock')],
    ['Flying saucer', msg('Flying saucer')],
    ['The kiln', msg('The kiln')],
  ]);
  return titles.get(title) ?? title;
}
