// Separate from format.ts, because the first screen displays no date.
import { MS_PER_DAY } from './format';
import { getLanguageSubtag, getLocale } from './locale';

/** Returns the browser's regional variant of the current language, which determines the date format. */
function getDateLocale(): string {
  return (
    navigator.languages.find((tag) => getLanguageSubtag(tag) === getLanguageSubtag(getLocale())) ??
    getLocale()
  );
}

export function formatDateTime(epochMs: number): string {
  return new Date(epochMs).toLocaleString(getDateLocale(), {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
}

/** Includes the year and the seconds, to distinguish consecutive saves. */
export function formatTimestamp(epochMs: number): string {
  return new Date(epochMs).toLocaleString(getDateLocale(), { dateStyle: 'medium', timeStyle: 'medium' });
}

export function formatDay(epochDay: number): string {
  return new Date(epochDay * MS_PER_DAY).toLocaleDateString(getDateLocale(), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}

/** Returns a date such as 2024-06-30, for file names. */
export function formatIsoDate(epochDay: number): string {
  return new Date(epochDay * MS_PER_DAY).toISOString().slice(0, 10);
}
