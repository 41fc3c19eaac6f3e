import { msg } from '@lit/localize';
import { nothing } from 'lit';
import { setPreferences, preferences } from '../storage/preferences';
import { renderSlider, renderToggle } from '../ui/components/form-fields';

const VOLUME_RANGE = { min: 0, max: 100, step: 5 };
const SPEED_PERCENT_RANGE = { min: 50, max: 100, step: 10 };

export function renderSoundFields(): unknown[] {
  const { isMusicEnabled, musicVolume, soundVolume, isHapticsEnabled } = preferences.value;
  return [
    renderToggle(msg('Music'), isMusicEnabled, (isEnabled) => setPreferences({ isMusicEnabled: isEnabled })),
    renderSlider(msg('Music volume'), musicVolume, VOLUME_RANGE, (value) =>
      setPreferences({ musicVolume: value }),
    ),
    renderSlider(msg('Sound volume'), soundVolume, VOLUME_RANGE, (value) =>
      setPreferences({ soundVolume: value }),
    ),
    'vibrate' in navigator
      ? renderToggle(msg('Vibration'), isHapticsEnabled, (isEnabled) =>
          setPreferences({ isHapticsEnabled: isEnabled }),
        )
      : nothing,
  ];
}

export function renderAccessibilityFields(): unknown[] {
  const { isLeftHanded, reducedMotion, speedPercent } = preferences.value;
  return [
    renderToggle(msg('Left-handed layout'), isLeftHanded, (isEnabled) =>
      setPreferences({ isLeftHanded: isEnabled }),
    ),
    renderToggle(msg('Reduce motion'), reducedMotion, (isEnabled) =>
      setPreferences({ reducedMotion: isEnabled }),
    ),
    renderSlider(msg('Game speed (%)'), speedPercent, SPEED_PERCENT_RANGE, (value) =>
      setPreferences({ speedPercent: value }),
    ),
  ];
}
