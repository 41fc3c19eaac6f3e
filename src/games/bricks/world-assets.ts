// An entry of the `bricks-worlds` chunk: the themes and mechanisms that a game in the brickyard does not need.
export { MECHANISM_SOUNDS } from './audio/mechanism-sounds';
export { drawMechanism } from './view/mechanism-art';
export { createMechanismEffects } from './view/mechanism-effects';
export { getCachedBackdrop } from './view/themes/backdrop-cache';
export { THEME_TABLE } from './view/themes/theme-table';
