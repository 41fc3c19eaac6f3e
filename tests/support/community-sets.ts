import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readLbreakout } from '../../src/games/bricks/levels/lbreakout/import';

/** Community sets are third-party content and are not in the repository. Their tests run only if this directory exists. */
export const COMMUNITY_SETS_DIRECTORY = '../shared/lbreakout';
export const hasCommunitySets = existsSync(`${COMMUNITY_SETS_DIRECTORY}/sets`);

export function loadCommunitySets() {
  return readdirSync(`${COMMUNITY_SETS_DIRECTORY}/sets`).map((name) => {
    const result = readLbreakout(readFileSync(`${COMMUNITY_SETS_DIRECTORY}/sets/${name}`, 'utf8'), name);
    if (!result.ok) throw new Error(`${name}: ${result.error.id}`);
    return result.value.set;
  });
}
