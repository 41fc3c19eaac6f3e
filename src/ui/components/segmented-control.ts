import './segmented-control.css';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** Renders a radio group from `choices`, each `[value, text]`. `label` is the group's accessible name. */
export function renderSegmentedControl<Value>(
  label: string,
  choices: (readonly [Value, string])[],
  selectedValue: Value,
  onChange: (value: Value) => unknown,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${choices.map(
      ([value, text]) =>
        html`<label>
          <input
            type="radio"
            name=${label}
            .checked=${live(value === selectedValue)}
            @change=${() => onChange(value)}
          />
          ${text}
        </label>`,
    )}
  </div>`;
}
