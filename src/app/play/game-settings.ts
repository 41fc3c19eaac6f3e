import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { SettingDescriptor } from '../../games/types';
import type { SettingValue } from '../../platform/input/controls';
import { preferences, setGameSetting } from '../../storage/preferences';
import { requestTiltAndReport } from './user-activation';
import type { LoadedGame } from './loaded-game';
import { renderChoiceField, renderSlider, renderToggle } from '../../ui/components/form-fields';
import { openSheet } from '../../ui/components/sheet';
import { renderAccessibilityFields, renderSoundFields } from '../preference-fields';
import './tilt-calibration';

function renderSettingField(loadedGame: LoadedGame, setting: SettingDescriptor): unknown {
  const { translate } = loadedGame;
  const label = translate(setting.id);
  const value = loadedGame.settings[setting.id];
  const onChange = async (newValue: SettingValue): Promise<void> => {
    setGameSetting(loadedGame.id, setting.id, newValue);
    if (newValue !== 'tilt' || (await requestTiltAndReport())) return;
    if (loadedGame.settings[setting.id] === 'tilt') setGameSetting(loadedGame.id, setting.id, value);
  };
  if ('min' in setting) return renderSlider(label, Number(value), setting, onChange);
  if (!('choices' in setting)) return renderToggle(label, Boolean(value), onChange);
  const choices = setting.choices.map((id) => [id, translate(id)] as const);
  return [
    renderChoiceField<SettingValue>(label, choices, value, onChange),
    value === 'tilt' ? html`<by-tilt-calibration></by-tilt-calibration>` : nothing,
  ];
}

/** Opens a sheet with the settings of `loadedGame`, followed by the settings of all games. */
export async function showGameSettings(loadedGame: LoadedGame): Promise<void> {
  let unsubscribe: (() => void) | undefined;
  await openSheet(msg('Settings'), (sheet) => {
    unsubscribe ??= preferences.subscribe(sheet.refresh);
    return html`${loadedGame.game.settings.map((setting) => renderSettingField(loadedGame, setting))}
      <h3 class="overline">${msg('All games')}</h3>
      ${renderSoundFields()} ${renderAccessibilityFields()}`;
  });
  unsubscribe?.();
}
