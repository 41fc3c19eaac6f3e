import { formatNounCount } from '../../levels/level-reporter';
import { loadLevelSets, type LoadedLevelSet } from '../load-level-sets';
import { escapeControlCharacters } from '../messages';
import { printOutput } from '../terminal';

/** Prints a report for each level in the files at `paths`. Returns true if every file and level was readable. */
export async function checkFiles(
  paths: string[],
  options: { play?: boolean; json?: boolean },
): Promise<boolean> {
  const reports = [];
  let isAllReadable = true;
  for (const path of paths) {
    const { label: file, sets, isComplete } = await loadLevelSets(path);
    isAllReadable &&= isComplete;
    for (const loaded of sets) {
      if (!options.json) printSetReport(loaded, Boolean(options.play));
      else
        for (const level of loaded.set.levels) {
          const { fields } = loaded.reporter.createReport(level, Boolean(options.play));
          reports.push({
            file,
            entry: loaded.entryPath,
            title: level.title,
            author: level.author,
            ...fields,
          });
        }
    }
  }
  if (options.json) printOutput(JSON.stringify(reports, null, 2));
  return isAllReadable;
}

function printSetReport(
  { label, set, reporter, skippedLevelNumbers }: LoadedLevelSet,
  shouldPlay: boolean,
): void {
  printOutput(escapeControlCharacters(`${label}: ${formatNounCount(set.levels.length, 'level')}`));
  let levelNumber = 0;
  for (const level of set.levels) {
    // Number levels by their position in the file, as diagnostics do, counting the unreadable ones.
    do levelNumber++;
    while (skippedLevelNumbers.has(levelNumber));
    const { title, author } = level;
    const heading = `${String(levelNumber).padStart(4)}. ${title || '(no title)'}${author && ` by ${author}`}`;
    printOutput(
      escapeControlCharacters(`${heading}: ${reporter.createReport(level, shouldPlay).formatSummary()}`),
    );
  }
}
