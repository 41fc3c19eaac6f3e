import { parse } from 'node:path';
import { truncateText } from '../../levels/formats/import-report';
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES, listFileFormats } from '../../levels/formats/level-file';
import { encodeSetCode, MAX_SET_CODE_LEVELS, SET_CODE_FORMAT } from '../../levels/formats/set-code';
import { formatNounCount, type LevelReporter } from '../../levels/level-reporter';
import type { LevelSet } from '../../levels/level-set';
import { SET_CODE_FORMAT_ID } from '../level-types';
import { loadLevelSets, printDiagnostic, type LoadedLevelSet } from '../load-level-sets';
import { printOutput } from '../terminal';

/**
 * Prints the level set at `path` as `formatId`. Several sets are joined, unless `setName` selects one. Returns true
 * if the file and all its levels were readable, and the format can hold them.
 */
export async function convertFile(path: string, formatId: string, setName?: string): Promise<boolean> {
  const { label, sets, isComplete } = await loadLevelSets(path, setName);
  const set = joinSets(label, sets);
  if (!set) return false;
  const [{ reporter }] = sets;
  const text =
    formatId === SET_CODE_FORMAT_ID
      ? await writeCode(label, reporter, set)
      : writeFile(label, reporter, set, formatId);
  if (text === undefined) return false;
  printOutput(text.trimEnd());
  return isComplete;
}

function joinSets(label: string, sets: LoadedLevelSet[]): LevelSet | undefined {
  if (sets.length <= 1) return sets[0]?.set;
  if (sets.some(({ reporter }) => reporter !== sets[0].reporter))
    return printDiagnostic(
      `${label}: error: the sets are of different level types; select one with --set NAME`,
    );
  printDiagnostic(`${label}: warning: ${sets.length} sets are joined into one; select one with --set NAME`);
  return { name: truncateText(parse(label).name), levels: sets.flatMap(({ set }) => set.levels) };
}

async function writeCode(
  label: string,
  { levelType }: LevelReporter,
  set: LevelSet,
): Promise<string | undefined> {
  const limits = `1 to ${MAX_SET_CODE_LEVELS} levels in at most ${SET_CODE_FORMAT.maxEncodedLength} characters`;
  const levelCount = formatNounCount(set.levels.length, 'level');
  return (
    (await encodeSetCode(levelType, set)) ??
    printDiagnostic(
      `${label}: error: the set of ${levelCount} does not fit a set code (${limits}); use --to json`,
    )
  );
}

function writeFile(
  label: string,
  { levelType, exportWarnings }: LevelReporter,
  set: LevelSet,
  formatId: string,
): string | undefined {
  const format = listFileFormats(levelType).find(({ id }) => id === formatId);
  if (!format)
    return printDiagnostic(
      `${label}: error: levels of type "${levelType.id}" cannot be written as "${formatId}"`,
    );
  for (const { id, levels } of format.listChanges(set))
    printDiagnostic(`${label}: warning: level ${levels.join(', ')}: ${exportWarnings[formatId][id]}`);
  const text = format.write(set);
  const byteCount = Buffer.byteLength(text);
  if (byteCount > MAX_FILE_BYTES) {
    printDiagnostic(
      `${label}: warning: the output of ${byteCount} bytes exceeds the import limit of ${MAX_FILE_MEGABYTES} MB`,
    );
  }
  return text;
}
