import type { Diagnostic } from '../../../levels/formats/import-report';

interface FileDiagnostics {
  name: string;
  diagnostics: Diagnostic[];
}

/** The occurrences of one warning in all files of an import. */
export interface WarningGroup {
  id: Diagnostic['id'];
  /** Includes the occurrences that the reader counted but did not list. */
  count: number;
  occurrences: { fileName: string; diagnostic: Diagnostic }[];
}

/** Returns a group for each warning that occurs more than once in `files`. Errors are never grouped. */
export function collectWarningGroups(files: FileDiagnostics[]): WarningGroup[] {
  const groups = new Map<Diagnostic['id'], WarningGroup>();
  for (const { name, diagnostics } of files) {
    for (const diagnostic of diagnostics.filter(({ isSkipped }) => !isSkipped)) {
      const group = groups.get(diagnostic.id) ?? { id: diagnostic.id, count: 0, occurrences: [] };
      group.count += 1 + (diagnostic.omittedCount ?? 0);
      group.occurrences.push({ fileName: name, diagnostic });
      groups.set(diagnostic.id, group);
    }
  }
  return [...groups.values()].filter(({ count }) => count > 1);
}
