import { msg } from '@lit/localize';
import type { LevelPlugin } from '../../games/types';
import type { Level } from '../../levels/level';

/** By level: the id of its first error. Validation is costly, and a screen asks on every render. */
const errorIds = new WeakMap<Level, string | undefined>();

/** Returns the text to show beside a disabled Play, or undefined if at least one of `levels` has no error. */
export function getUnplayableReason(plugin: LevelPlugin, levels: readonly Level[]): string | undefined {
  if (!levels.length) return msg('There are no levels to play.');
  const { isPlayable, validate } = plugin.levelType;
  const findErrorId = (level: Level): string | undefined => {
    if (!errorIds.has(level))
      errorIds.set(level, validate(level).find(({ severity }) => severity === 'error')?.id);
    return errorIds.get(level);
  };
  if (levels.some((level) => isPlayable(level) && !findErrorId(level))) return undefined;
  const errorId = findErrorId(levels.find(isPlayable) ?? levels[0]);
  return errorId && plugin.getMessages().errors[errorId];
}
