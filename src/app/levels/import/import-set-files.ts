import { msg, str } from '@lit/localize';
import type { LevelPlugin } from '../../../games/types';
import { readLevelText } from '../../../levels/formats/level-file';
import { readSets } from '../../../levels/formats/read-sets';
import type { SetSource } from '../../../levels/formats/set-read-result';
import type { LevelSet } from '../../../levels/level-set';
import type { LevelType } from '../../../levels/level-type';
import { importSets } from '../../../storage/library-edits';
import { loadEditionIndex } from '../../../storage/set-editions';
import { navigate } from '../../../ui/router';
import { reportResult } from '../../report-result';
import { loadLevelTypes } from '../level-plugins';
import { formatFileError } from './import-messages';
import { showImportReport, type FileReport } from './import-report';
import { getLibraryPath } from '../paths';
import { formatTruncatedList } from '../truncated-list';
import { findEditionMatch, getSetToAdd } from './edition-match';
import { formatImageError, isImageFile, readImageCode } from './import-image';
import { offerUpdate } from './keep-set';
import { runWithProgress, type Progress } from './progress-sheet';

const MAX_LISTED_SETS = 3;

/** A set of a file, or why there is none. */
interface ParsedSet extends FileReport {
  set?: LevelSet;
  levelType?: LevelType;
}

function createErrorReport(name: string, errorMessage: string): ParsedSet {
  return { name, errorMessage, diagnostics: [] };
}

function toParsedSet(fileName: string, { entryPath = fileName, result }: SetSource): ParsedSet {
  const name = entryPath.slice(entryPath.lastIndexOf('/') + 1);
  return result.ok ? { name, ...result.value } : createErrorReport(name, formatFileError(result.error));
}

async function parseFile(file: File, { signal, report }: Progress): Promise<ParsedSet[]> {
  const { name } = file;
  const levelTypes = await loadLevelTypes();
  if (isImageFile(file)) {
    const text = await readImageCode(file, signal);
    if (!text.ok) return [createErrorReport(name, formatImageError(text.error))];
    const results = await readLevelText(levelTypes, text.value, name.replace(/(.)\.\w+$/, '$1'));
    return results.map((result) => toParsedSet(name, { result }));
  }
  // A dropped directory is a `File` that fails when it is read.
  const sources = await readSets(levelTypes, file, report).catch(() => undefined);
  return (
    sources?.map((source) => toParsedSet(name, source)) ?? [
      createErrorReport(name, msg('This could not be opened as a file.')),
    ]
  );
}

async function parseFiles(files: File[], { signal, report }: Progress): Promise<ParsedSet[]> {
  const parsedSets: ParsedSet[][] = [];
  for (const [index, file] of files.entries()) {
    const reportFile = (fraction: number): Promise<void> => report((index + fraction) / (files.length + 1));
    parsedSets.push(await parseFile(file, { signal, report: reportFile }));
    await reportFile(1);
  }
  return parsedSets.flat();
}

/** One import stores one level type: that of the open library, unless no set has it. */
function selectLevelType(plugin: LevelPlugin, parsedSets: ParsedSet[]): LevelType {
  const levelTypes = parsedSets.flatMap(({ levelType }) => levelType ?? []);
  return levelTypes.includes(plugin.levelType) ? plugin.levelType : levelTypes[0] ?? plugin.levelType;
}

/** Reads `files`, stores their sets in one transaction, and shows a report. Closing the progress sheet cancels it. */
export async function importSetFiles(plugin: LevelPlugin, files: File[]): Promise<void> {
  const outcome = await runWithProgress(async (progress) => {
    const allSets = await parseFiles(files, progress);
    const levelType = selectLevelType(plugin, allSets);
    const parsedSets = allSets.map((parsed) =>
      parsed.set && parsed.levelType !== levelType
        ? createErrorReport(
            parsed.name,
            msg('This set is for another game. Import it in that game’s library.'),
          )
        : parsed,
    );
    const { additions, updates } = await planImport(levelType, parsedSets, progress.signal);
    return {
      levelType,
      parsedSets,
      additions,
      updates,
      ...(await importSets(levelType, [...additions.keys()])),
    };
  });
  if (!outcome) return;
  const { levelType, parsedSets, additions, updates, added, ...editResult } = outcome;
  // The newest sets come first.
  navigate(getLibraryPath(levelType.id));
  scrollTo(0, 0);

  const levelCount = added.reduce((sum, set) => sum + set.levels.length, 0);
  const summary = msg(str`Levels imported: ${levelCount}`);
  const acceptedSets = new Set([...added.map((set) => additions.get(set)), ...updates]);
  const reports = listReports(parsedSets, acceptedSets);
  if (reports.length) await showImportReport(summary, reports);
  if (levelCount) reportResult(editResult, summary);
  for (const set of updates) {
    // An earlier update may have changed the kept set.
    const match = await findEditionMatch(levelType, set);
    if (match?.relation === 'newer') await offerUpdate(match, set);
  }
}

/** `additions` maps each set to store to the set that was read. `updates` are newer editions of kept sets. */
async function planImport(
  levelType: LevelType,
  parsedSets: ParsedSet[],
  signal: AbortSignal,
): Promise<{ additions: Map<LevelSet, LevelSet>; updates: LevelSet[] }> {
  const additions = new Map<LevelSet, LevelSet>();
  const updates = [];
  const editionIndex = await loadEditionIndex(levelType);
  for (const { set } of parsedSets) {
    if (!set?.levels.length) continue;
    const match = await findEditionMatch(levelType, set, editionIndex);
    signal.throwIfAborted();
    const setToAdd = getSetToAdd(set, match);
    if (setToAdd) additions.set(setToAdd, set);
    if (match?.relation === 'newer') updates.push(set);
  }
  return { additions, updates };
}

/** The sets that the library has already share one report, without their diagnostics. */
function listReports(parsedSets: ParsedSet[], acceptedSets: Set<LevelSet | undefined>): FileReport[] {
  const isDuplicate = ({ set }: ParsedSet): boolean => Boolean(set?.levels.length && !acceptedSets.has(set));
  const reports = parsedSets.filter(
    (parsed) => !isDuplicate(parsed) && (parsed.errorMessage || parsed.diagnostics.length),
  );
  const duplicateNames = parsedSets.filter(isDuplicate).map(({ name }) => name);
  const { length: setCount } = duplicateNames;
  if (!setCount) return reports;
  const message =
    setCount > 1 ? msg(str`Sets in the library already: ${setCount}`) : msg('It is in the library already.');
  return [...reports, createErrorReport(formatTruncatedList(duplicateNames, MAX_LISTED_SETS), message)];
}
