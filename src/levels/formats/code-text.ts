// Reads a text that holds any number of level codes and set codes.
import { fail, ok } from '../../core/result';
import { MAX_SET_LEVELS } from '../level-set';
import type { LevelType } from '../level-type';
import { findCodes, findFragmentError, type ScannedCode } from './code-scan';
import { createFileError, ImportReportBuilder } from './import-report';
import { decodeLevelCode } from './level-code';
import { decodeSetCode, SET_CODE_FORMAT } from './set-code';
import type { SetReadResult } from './set-read-result';

/** Each corrupt code costs a decompression attempt, so a file with more of them is rejected. */
export const MAX_CORRUPT_CODES = 1000;
/** With MAX_SET_CODE_LEVELS, this keeps a text within MAX_SET_LEVELS. */
export const MAX_SET_CODES = 200;

function listCodePrefixes(levelTypes: readonly LevelType[]): string[] {
  return [SET_CODE_FORMAT.prefix, ...levelTypes.map(({ codeFormat }) => codeFormat.prefix)];
}

/** Returns the set codes in `text`, the level codes of all `levelTypes`, and any fragments. */
export function findAllCodes(levelTypes: readonly LevelType[], text: string): ScannedCode[] {
  return findCodes(listCodePrefixes(levelTypes), text);
}

export function isSetCode({ code }: ScannedCode): boolean {
  return code.toUpperCase().startsWith(SET_CODE_FORMAT.prefix);
}

/** Returns a set for each set code in `text`, and then one called `name` for the level codes of each type. */
export async function readCodeText(
  levelTypes: readonly LevelType[],
  text: string,
  name: string,
): Promise<SetReadResult[]> {
  const codes = findAllCodes(levelTypes, text);
  if (!codes.length)
    return [createFileError(findFragmentError(listCodePrefixes(levelTypes), text) ?? 'not-levels')];
  if (codes.length > MAX_SET_LEVELS) return [createFileError('too-many-levels')];
  const setCodes = codes.filter(isSetCode);
  if (setCodes.length > MAX_SET_CODES) return [createFileError('too-many-set-codes')];

  const results: SetReadResult[] = [];
  for (const setCode of setCodes) {
    const decoded = await decodeSetCode(levelTypes, setCode);
    results.push(
      decoded.ok ? ok({ ...decoded.value, diagnostics: [] }) : fail({ id: decoded.error, isSetCode: true }),
    );
  }
  const otherCodes = codes.filter((code) => !isSetCode(code));
  for (const [levelType, levelCodes] of groupByLevelType(levelTypes, otherCodes))
    results.push(await readLevelCodes(levelType, levelCodes, name));
  return results;
}

/** A fragment has no valid prefix, so it joins the type of the first code that has one. */
function groupByLevelType(
  levelTypes: readonly LevelType[],
  codes: ScannedCode[],
): Map<LevelType, ScannedCode[]> {
  const codeTypes = codes.map(({ code }) =>
    levelTypes.find(({ codeFormat }) => code.startsWith(codeFormat.prefix)),
  );
  const fallbackType = codeTypes.find(Boolean) ?? levelTypes[0];
  const groups = new Map<LevelType, ScannedCode[]>();
  for (const [index, code] of codes.entries()) {
    const levelType = codeTypes[index] ?? fallbackType;
    const group = groups.get(levelType) ?? [];
    group.push(code);
    groups.set(levelType, group);
  }
  return groups;
}

async function readLevelCodes(
  levelType: LevelType,
  codes: ScannedCode[],
  name: string,
): Promise<SetReadResult> {
  const report = new ImportReportBuilder();
  let corruptCodeCount = 0;
  for (const scannedCode of codes) {
    const decoded = await decodeLevelCode(levelType, scannedCode);
    if (decoded.ok) report.addLevel(decoded.value.level);
    else if (codes.length === 1) return createFileError(decoded.error);
    else if (++corruptCodeCount > MAX_CORRUPT_CODES) return createFileError('too-many-bad-codes');
    else report.addError(decoded.error, scannedCode.line);
  }
  return ok({ ...report.build(name), levelType });
}
