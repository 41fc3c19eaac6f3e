import { TICKS_PER_SECOND } from '../../core/simulation/rules';

/** `clock` shows ticks as 1:05, `stopwatch` shows ticks as 1:05.32, and `hundredths` shows 152 as 1.52. */
export type ValueFormat = 'clock' | 'stopwatch' | 'hundredths';

export const MS_PER_DAY = 86_400_000;

const padTwoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');

/** Groups digits with narrow spaces from 10 000 up, in every language. `Intl` would slow startup. */
export function formatCount(count: number): string {
  let grouped = String(count);
  for (let separatorIndex = grouped.length - 3; separatorIndex > 0 && count >= 10_000; separatorIndex -= 3)
    grouped = `${grouped.slice(0, separatorIndex)}\u202f${grouped.slice(separatorIndex)}`;
  return grouped;
}

export function formatValue(value: number, format?: ValueFormat): string {
  if (!format) return formatCount(value);
  if (format === 'hundredths') return (value / 100).toFixed(2);
  const seconds = value / TICKS_PER_SECOND;
  const clock = `${Math.floor(seconds / 60)}:${padTwoDigits(seconds % 60)}`;
  return format === 'clock'
    ? clock
    : `${clock}.${padTwoDigits(((value % TICKS_PER_SECOND) * 100) / TICKS_PER_SECOND)}`;
}

/** Returns the local date, as days since 1970-01-01. */
export function getLocalEpochDay(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MS_PER_DAY;
}
