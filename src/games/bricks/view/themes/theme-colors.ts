import type { ThemeId } from '../../levels/theme-ids';

/** Each backdrop's base gradient, from the top to the ground. The first screen has no other theme data. */
export const THEME_COLORS: Record<ThemeId, string[]> = {
  brickyard: ['#090d1f', '#131b3a', '#34306a'],
  harbor: ['#0a5563', '#083a55', '#0a4d66'],
  garden: ['#0c3270', '#124a90', '#22728c'],
  ice: ['#0a1430', '#14305c', '#2b5a8c'],
  clockwork: ['#1a0f0d', '#38220f', '#2a180e'],
  orbit: ['#030208', '#120826', '#22124a'],
};
