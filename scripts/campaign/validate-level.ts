import { isValidLevel } from '../../src/games/bricks/levels/level';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';

/** Throws if `level` violates the level schema, or if the editor would report an error or a warning for it. */
export function assertValidLevel({ id, level }) {
  if (!isValidLevel(level)) throw new RangeError(`Level "${id}" violates the level schema`);
  const problemIds = brickLevelType.validate(level).map((problem) => problem.id);
  if (problemIds.length) throw new RangeError(`Level "${id}" fails validation: ${problemIds.join(', ')}`);
}
