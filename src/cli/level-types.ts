import { listFileFormats } from '../levels/formats/level-file';
import type { LevelReporter } from '../levels/level-reporter';

/** One for each level type, in the order of the game ids. A file is read with the first type that recognizes it. */
export const LEVEL_REPORTERS: readonly LevelReporter[] = Object.values(
  import.meta.glob<LevelReporter>('../games/*/rules/level-reporter.ts', {
    eager: true,
    import: 'levelReporter',
  }),
);

export const SET_CODE_FORMAT_ID = 'code';

/** The values of `--to`, with `json` and SET_CODE_FORMAT_ID last. */
export const FILE_FORMAT_IDS = [
  SET_CODE_FORMAT_ID,
  ...new Set(LEVEL_REPORTERS.flatMap(({ levelType }) => listFileFormats(levelType).map(({ id }) => id))),
].reverse();
