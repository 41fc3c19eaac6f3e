import { msg, str } from '@lit/localize';
import type { LevelPlugin } from '../../games/types';
import type { Level } from '../../levels/level';
import { formatCount } from '../../ui/i18n/format';

export function getLevelDisplayTitle(plugin: LevelPlugin, level: Level): string {
  return plugin.getTitle(level).trim() || msg('Untitled');
}

export function formatAuthorCredit(author: string): string {
  return author && msg(str`by ${author}`);
}

export function formatScoreToBeat(scoreToBeat: number): string {
  const score = formatCount(scoreToBeat);
  return msg(str`Score to beat: ${score}`);
}
