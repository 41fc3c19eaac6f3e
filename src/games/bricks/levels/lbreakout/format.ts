import type { LevelFileFormat } from '../../../../levels/level-type';
import type { BrickLevel } from '../level';
import { listLbreakoutChanges, writeLbreakout } from './export';
import { isTruncatedHeader, readLbreakout } from './import';

export const lbreakoutFormat: LevelFileFormat<BrickLevel> = {
  id: 'lbreakout',
  extension: '',
  read(text, fallbackName) {
    const result = readLbreakout(text, fallbackName);
    return result.ok || result.error.id !== 'not-levels' ? result : undefined;
  },
  isTruncatedHeader,
  write: writeLbreakout,
  listChanges: listLbreakoutChanges,
};
