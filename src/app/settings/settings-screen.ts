import './settings.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { setPreferences, preferences } from '../../storage/preferences';
import { AppElement } from '../../ui/components/app-element';
import { LANGUAGES } from '../../ui/i18n/locale';
import { renderPageHeader } from '../../ui/components/button';
import { renderSegmentedControl } from '../../ui/components/segmented-control';
import './backup-card';
import { renderAccessibilityFields, renderSoundFields } from '../preference-fields';

function renderSection(title: string, content: unknown): TemplateResult {
  return html`<section class="card stack">
    <h2 class="overline">${title}</h2>
    ${content}
  </section>`;
}

@customElement('by-settings')
export class SettingsScreen extends AppElement {
  constructor() {
    super();
    this.subscribeTo(preferences);
  }

  protected override render(): TemplateResult {
    const languages = Object.entries({ auto: msg('Automatic'), ...LANGUAGES });
    return html`<div class="page">
      ${renderPageHeader(msg('Settings'), '/')} ${renderSection(msg('Sound'), renderSoundFields())}
      ${renderSection(msg('Comfort'), [
        renderAccessibilityFields(),
        html`<small>${msg('Each game’s controls are in its own menu.')}</small>`,
      ])}
      ${renderSection(msg('Language'), [
        renderSegmentedControl(msg('Language'), languages, preferences.value.language, (language) =>
          setPreferences({ language }),
        ),
        html`<small>${msg('Languages other than English are machine-translated.')}</small>`,
      ])}
      ${renderSection(msg('Your data'), html`<by-backup class="stack"></by-backup>`)}
    </div>`;
  }
}
