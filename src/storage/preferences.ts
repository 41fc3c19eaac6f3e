import * as v from 'valibot';
import { createNumberSchema } from '../core/schema';
import { Signal } from '../core/signal';
import { openRecord, updateRecord, type RecordType } from './database/records';
import { migratePreferences } from './migrations/record-values';

const preferencesSchema = v.object({
  /** A locale code, or `auto` to follow the browser. */
  language: v.string(),
  isMusicEnabled: v.boolean(),
  musicVolume: createNumberSchema(0, 100),
  soundVolume: createNumberSchema(0, 100),
  isHapticsEnabled: v.boolean(),
  /** Reduced motion, even where the system does not ask for it. */
  reducedMotion: v.boolean(),
  isLeftHanded: v.boolean(),
  speedPercent: createNumberSchema(50, 100),
  tiltCenterDegrees: createNumberSchema(-90, 90),
  /** Tilt calibrations by screen angle. At angle 0 the fallback is `tiltCenterDegrees`. */
  tiltCenterDegreesByAngle: v.optional(v.record(v.string(), createNumberSchema(-90, 90))),
  tiltSensitivity: createNumberSchema(1, 10),
  isTiltInverted: v.boolean(),
  /** The name that the player last entered as the author of a level or a set. */
  authorName: v.optional(v.string()),
  /** The ids of one-time hints and notices that have been shown. */
  dismissedHints: v.array(v.string()),
  /** Each game's last mode and own settings, keyed `<game>.<setting>`. The game's setting descriptors validate the values. */
  gameSettings: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;

export const preferencesRecordType: RecordType<Preferences> = {
  name: 'preferences',
  version: 2,
  schema: preferencesSchema,
  migrations: { 1: migratePreferences },
};

const DEFAULT_PREFERENCES: Preferences = {
  language: 'auto',
  isMusicEnabled: true,
  musicVolume: 60,
  soundVolume: 80,
  isHapticsEnabled: true,
  reducedMotion: false,
  isLeftHanded: false,
  speedPercent: 100,
  tiltCenterDegrees: 0,
  tiltSensitivity: 5,
  isTiltInverted: false,
  dismissedHints: [],
  gameSettings: {},
};

export const preferences = new Signal(DEFAULT_PREFERENCES);

export async function loadPreferences(): Promise<void> {
  preferences.value =
    (await openRecord(preferencesRecordType, 'app', { isOptional: true })).value ?? DEFAULT_PREFERENCES;
}

/** Takes effect at once, and merges with whatever another tab has changed. */
function updatePreferences(getChanges: (before: Preferences) => Partial<Preferences>): void {
  const apply = (before = DEFAULT_PREFERENCES): Preferences => ({ ...before, ...getChanges(before) });
  preferences.value = apply(preferences.value);
  void updateRecord(preferencesRecordType, 'app', apply);
}

export function setPreferences(changes: Partial<Preferences>): void {
  updatePreferences(() => changes);
}

export function setGameSetting(gameId: string, settingId: string, value: string | number | boolean): void {
  updatePreferences(({ gameSettings }) => ({
    gameSettings: { ...gameSettings, [`${gameId}.${settingId}`]: value },
  }));
}

export function getGameSetting(gameId: string, settingId: string): string | number | boolean | undefined {
  return preferences.value.gameSettings[`${gameId}.${settingId}`];
}

export function dismissHint(id: string): void {
  updatePreferences(({ dismissedHints }) => ({ dismissedHints: [...new Set([...dismissedHints, id])] }));
}
