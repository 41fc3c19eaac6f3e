import { removeOrigin } from '../../../levels/formats/set-metadata';
import type { LevelSet } from '../../../levels/level-set';
import type { LevelType } from '../../../levels/level-type';
import {
  findKeptEdition,
  getReceivedFields,
  type EditionIndex,
  type KeptEdition,
} from '../../../storage/set-editions';

/** The library's set with the origin id of a received set, and how the received one relates to it. */
export interface EditionMatch extends KeptEdition {
  /** `modified`: the edition is the same, but the kept set or the received file has been edited since. */
  relation: 'newer' | 'older' | 'identical' | 'modified';
}

/** Returns undefined if `set` has no origin id, or the library has no set with it. */
export async function findEditionMatch(
  levelType: LevelType,
  set: LevelSet,
  editionIndex?: EditionIndex,
): Promise<EditionMatch | undefined> {
  const { originId, edition = 0 } = set;
  const kept = originId && (await findKeptEdition(levelType, originId, editionIndex));
  if (!kept) return undefined;
  if (edition !== kept.edition) return { ...kept, relation: edition > kept.edition ? 'newer' : 'older' };
  const keptHash = kept.set.record[kept.isOwn ? 'published' : 'received']?.hash;
  const isIdentical = !kept.hasLocalEdits && getReceivedFields(levelType, set).received?.hash === keptHash;
  return { ...kept, relation: isIdentical ? 'identical' : 'modified' };
}

/**
 * Returns `set` as it is added to the library, or undefined if it is identical to the kept set or updates it. An
 * older or modified edition is added as a copy, so that it replaces nothing.
 */
export function getSetToAdd(set: LevelSet, match: EditionMatch | undefined): LevelSet | undefined {
  if (!match) return set;
  return match.relation === 'older' || match.relation === 'modified' ? removeOrigin(set) : undefined;
}
