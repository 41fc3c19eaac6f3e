import type { LevelSet } from '../level-set';
import { MAX_FILE_BYTES } from './level-file';
import { truncateText } from './import-report';
import { removeOrigin } from './set-metadata';

/** Leaves room for the number in a file's name. */
const MAX_STEM_LENGTH = 56;

interface FilePart {
  name: string;
  text: string;
}

/** Writes a set as one file, or as several numbered ones where one would be too large to import again. */
export function writeInParts(set: LevelSet, serialize: (set: LevelSet) => string, partCount = 1): FilePart[] {
  const levelsPerPart = Math.ceil(set.levels.length / partCount);
  const parts: FilePart[] = [];
  for (let index = 0; index < partCount; index++) {
    const name = partCount > 1 ? `${truncateText(set.name, MAX_STEM_LENGTH)} ${index + 1}` : set.name;
    const text = serialize({
      ...(partCount > 1 ? removeOrigin(set) : set),
      name,
      levels: set.levels.slice(index * levelsPerPart, (index + 1) * levelsPerPart),
    });
    if (new Blob([text]).size > MAX_FILE_BYTES) return writeInParts(set, serialize, partCount * 2);
    parts.push({ name, text });
  }
  return parts;
}
