// The icons of a first game's screens.
export * from './base-icons';

export const CLOSE_ICON = 'M6 6l12 12M18 6L6 18';
export const RESTART_ICON = 'M5 12a7 7 0 107-7H8m3-3L8 5l3 3';
export const MUSIC_ICON =
  'M9 18V6l10-2v12M9 18a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0m10-2a2.5 2.5 0 11-5 0 2.5 2.5 0 015 0';
