// An entry of the `bricks-worlds` chunk: the art, effects, sounds and texts of the bosses and the drifters.
export { FULL_FIRE } from './audio/boss-tune';
export { createBossEffects } from './view/boss-effects';
export { drawBossInField } from './view/boss-skins/portrait';
export { BossView } from './view/boss-view';
export { createDrifterEffects, DrifterView } from './view/drifter-view';
export { loadAllMessages as loadBossMessages } from '../../ui/i18n/locale';
