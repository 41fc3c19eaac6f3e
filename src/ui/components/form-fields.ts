import './form-fields.css';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { renderSegmentedControl } from './segmented-control';
import { handleSliderInput, handleSliderPointerUp, sliderTouchListener } from './slider-touch';

const getInputElement = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

export function renderToggle(
  label: string,
  isChecked: boolean,
  onChange: (isChecked: boolean) => unknown,
): TemplateResult {
  return html`<label class="field bar">
    <span class="grow">${label}</span>
    <input
      type="checkbox"
      role="switch"
      .checked=${live(isChecked)}
      @change=${(event: Event) => onChange(getInputElement(event).checked)}
    />
  </label>`;
}

export interface SliderRange {
  min: number;
  max: number;
  step: number;
}

export function renderSlider(
  label: string,
  value: number,
  range: SliderRange,
  onChange: (value: number) => unknown,
): TemplateResult {
  return html`<div class="field">
    <div class="bar" aria-hidden="true"><span class="grow">${label}</span><b>${value}</b></div>
    <input
      type="range"
      aria-label=${label}
      min=${range.min}
      max=${range.max}
      step=${range.step}
      .value=${live(String(value))}
      @input=${(event: Event) => handleSliderInput(getInputElement(event), value, onChange)}
      @pointerup=${handleSliderPointerUp}
      @touchstart=${sliderTouchListener}
      @touchmove=${sliderTouchListener}
      @touchend=${sliderTouchListener}
      @touchcancel=${sliderTouchListener}
    />
  </div>`;
}

/** Renders a segmented control under a visible label. */
export function renderChoiceField<Value>(
  ...args: Parameters<typeof renderSegmentedControl<Value>>
): TemplateResult {
  return html`<div class="field">
    <span aria-hidden="true">${args[0]}</span>${renderSegmentedControl(...args)}
  </div>`;
}
