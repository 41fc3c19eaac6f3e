import './stepper.css';
import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { PLUS_ICON, renderIcon } from './icons';

const MINUS_ICON = 'M6 12h12';

/** Auto-repeat: each interval is `intervalFactor` times the previous one, down to `minIntervalMs`. */
const REPEAT_TIMING = { initialDelayMs: 400, initialIntervalMs: 130, intervalFactor: 0.9, minIntervalMs: 25 };

export interface StepperOptions {
  /** Also called before each auto-repeat, so it must read the current value. */
  canStep(delta: 1 | -1): boolean;
  /** The steps of one hold share a `coalesceKey`. It is undefined for a single click. */
  onStep(delta: 1 | -1, coalesceKey?: unknown): void;
}

/** Applies one step. Returns false if the value is at its limit. */
type StepAction = (coalesceKey?: unknown) => boolean;

let hasRepeated = false;

/** Repeats `action` until the pointer is released or leaves the button, a pinch begins, or `action` returns false. */
function startHold(event: PointerEvent, action: StepAction): void {
  hasRepeated = false;
  if (event.button || !event.isPrimary) return;
  const holdController = new AbortController();
  const repeatStep = (intervalMs: number): void => {
    hasRepeated = true;
    const nextIntervalMs = Math.max(REPEAT_TIMING.minIntervalMs, intervalMs * REPEAT_TIMING.intervalFactor);
    if (action(holdController)) timer = setTimeout(repeatStep, intervalMs, nextIntervalMs);
  };
  let timer = setTimeout(repeatStep, REPEAT_TIMING.initialDelayMs, REPEAT_TIMING.initialIntervalMs);
  const stopHold = (): void => {
    clearTimeout(timer);
    holdController.abort();
  };
  const options = { signal: holdController.signal };
  event.currentTarget?.addEventListener('pointerleave', stopHold, options);
  // `event` is past its capture phase, so this listener receives only another pointer's `pointerdown`.
  addEventListener('pointerdown', stopHold, { ...options, capture: true });
  for (const type of ['pointerup', 'pointercancel', 'blur']) addEventListener(type, stopHold, options);
}

/** The click that ends an auto-repeat adds no step. A keyboard click (`detail` 0) always adds one. */
function handleClick(event: MouseEvent, action: StepAction): void {
  if (!hasRepeated || event.detail === 0) action();
}

/** Renders `value` between a decrement and an increment button, which auto-repeat while held. */
export function renderStepper(
  name: string,
  value: number,
  { canStep, onStep }: StepperOptions,
): TemplateResult {
  const renderStepButton = (delta: 1 | -1, label: string): TemplateResult => {
    const applyStep: StepAction = (coalesceKey) => {
      if (!canStep(delta)) return false;
      onStep(delta, coalesceKey);
      return true;
    };
    return html`<button
      type="button"
      aria-label=${label}
      data-repeatable
      ?disabled=${!canStep(delta)}
      @pointerdown=${(event: PointerEvent) => startHold(event, applyStep)}
      @click=${(event: MouseEvent) => handleClick(event, applyStep)}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${renderIcon(delta > 0 ? PLUS_ICON : MINUS_ICON)}
    </button>`;
  };
  return html`<div class="stepper">
    ${renderStepButton(-1, msg(str`${name}: less`))}
    <label><output>${value}</output>${name}</label>
    ${renderStepButton(1, msg(str`${name}: more`))}
  </div>`;
}
