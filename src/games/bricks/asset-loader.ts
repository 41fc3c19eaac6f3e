// Loads the art and sounds that a first game does not need. Each getter returns undefined until its chunk has
// loaded, so its callers need a fallback.
import { BRICK_TYPES } from './levels/brick-types';
import type { BrickLevel } from './levels/level';
import { getThemeId } from './levels/theme-ids';

type WorldAssets = typeof import('./world-assets');
type BossAssets = typeof import('./boss-assets');

let worldAssets: WorldAssets | undefined;
let bossAssets: BossAssets | undefined;

export function getWorldAssets(): WorldAssets | undefined {
  return worldAssets;
}

export function getBossAssets(): BossAssets | undefined {
  return bossAssets;
}

export async function loadWorldAssets(): Promise<WorldAssets> {
  return (worldAssets = await import('./world-assets'));
}

async function loadBossAssets(): Promise<void> {
  const assets = await import('./boss-assets');
  await assets.loadBossMessages();
  bossAssets = assets;
}

/** Resolves to the module of `pendingImport` once the world assets have loaded too. */
export async function importWithWorldAssets<Module>(pendingImport: Promise<Module>): Promise<Module> {
  return (await Promise.all([pendingImport, loadWorldAssets()]))[0];
}

export function needsWorldAssets(level: BrickLevel): boolean {
  return (
    getThemeId(level) !== 'brickyard' ||
    BRICK_TYPES.some(({ isLazyLoaded, symbol }) => isLazyLoaded && level.bricks.includes(symbol))
  );
}

/** Starts loading the assets that `levels` need. Returns undefined if there is nothing to load. */
export function loadLevelAssets(levels: readonly BrickLevel[]): Promise<unknown> | undefined {
  const promises = [
    !worldAssets && levels.some(needsWorldAssets) && loadWorldAssets(),
    !bossAssets && levels.some(({ boss, drifters }) => boss || drifters) && loadBossAssets(),
  ];
  return promises.some(Boolean) ? Promise.all(promises) : undefined;
}
