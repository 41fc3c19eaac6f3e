import './picture-picker.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderButton } from '../../../ui/components/button';
import { renderLazyCanvas, type CanvasRenderer } from '../../../ui/components/lazy-canvas';

export interface PicturePickerOptions<Value> {
  /** The visible label. It also names the radio group, so it must be unique on the screen. */
  label: string;
  choices: readonly (readonly [value: Value, label: string])[];
  /** Draws the picture of a choice. */
  renderer: CanvasRenderer<Value>;
  selectedValue: Value;
  onSelect(value: Value): void;
  /** Adds a button that applies `selectedValue` to every level of the set. */
  onSelectForSet?(): unknown;
}

/** Renders a radio group whose choices are captioned pictures. */
export function renderPicturePicker<Value>(options: PicturePickerOptions<Value>): TemplateResult {
  const { label, choices, renderer, selectedValue, onSelect, onSelectForSet } = options;
  return html`<fieldset class="picture-picker">
    <legend class="overline">${label}</legend>
    ${choices.map(
      ([value, choiceLabel]) =>
        html`<label>
          <input
            type="radio"
            name=${label}
            .checked=${live(value === selectedValue)}
            @change=${() => onSelect(value)}
          />
          ${renderLazyCanvas(renderer, value)}<span>${choiceLabel}</span>
        </label>`,
    )}
    ${onSelectForSet && renderButton(msg('Use for the whole set'), onSelectForSet)}
  </fieldset>`;
}
