import { msg } from '@lit/localize';
import { secondsToTicks } from '../../../core/simulation/rules';
import type { LevelPlugin } from '../../../games/types';
import type { Level } from '../../../levels/level';
import { getRating, type PlaytestReport } from '../../../levels/playtest-report';
import { formatValue } from '../../../ui/i18n/format';
import { getPlaytestCache } from './playtest-pool';

export function getRatingName(difficultyScore: number): string {
  return [msg('Gentle'), msg('Easy'), msg('Fair'), msg('Hard'), msg('Brutal')][
    getRating(difficultyScore) - 1
  ];
}

export function formatTypicalTime({ medianSeconds }: PlaytestReport): string {
  return formatValue(secondsToTicks(medianSeconds), 'clock');
}

/** Returns a text such as "Easy · 1:35". */
export function formatReport(report: PlaytestReport): string {
  return `${getRatingName(report.difficultyScore)} · ${formatTypicalTime(report)}`;
}

/** Returns the rating and the typical time for the card of `level`, or undefined if it has no cached report. */
export function getPlaytestCaption(plugin: LevelPlugin, level: Level): string | undefined {
  const report = getPlaytestCache(plugin).findReport(level);
  return report && formatReport(report);
}

export function getFailureMessage(): string {
  return msg('The playtest could not run. Reload and try again.');
}
