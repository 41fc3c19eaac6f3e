import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import type { StatDescriptor } from '../../../games/types';
import { AppElement } from '../../../ui/components/app-element';
import { formatValue } from '../../../ui/i18n/format';

/** The minimum interval between DOM writes, each of which forces a layout. */
const REFRESH_INTERVAL_MS = 200;

/** Lit renders the labels. Values are written directly to the DOM, so that no render runs during play. */
@customElement('by-hud')
export class Hud extends AppElement {
  @property({ attribute: false }) statDescriptors: readonly StatDescriptor[] = [];
  @property({ attribute: false }) getLabel: (id: string) => string = String;
  private outputs: HTMLOutputElement[] = [];
  private displayedValues: number[] = [];
  private stats: Record<string, number> = {};
  private throttleRemainingMs = 0;

  /** Call once per frame. Without `elapsedMs`, the update is not throttled. */
  updateStats(stats: Record<string, number>, elapsedMs = REFRESH_INTERVAL_MS): void {
    this.stats = stats;
    this.throttleRemainingMs = Math.max(0, this.throttleRemainingMs - elapsedMs);
    if (this.throttleRemainingMs || this.isUpdatePending) return;
    for (let index = 0; index < this.outputs.length; index++) {
      const { id, format, isHiddenAtZero } = this.statDescriptors[index];
      // The HUD shows clocks in whole seconds.
      const isClock = format === 'clock' || format === 'stopwatch';
      const rawValue = stats[id] ?? 0;
      const value = isClock ? rawValue - (rawValue % TICKS_PER_SECOND) : rawValue;
      if (value === this.displayedValues[index]) continue;
      this.displayedValues[index] = value;
      this.throttleRemainingMs = REFRESH_INTERVAL_MS;
      const output = this.outputs[index];
      output.value = formatValue(value, isClock ? 'clock' : format);
      (output.parentNode as HTMLElement).hidden = Boolean(isHiddenAtZero) && !value;
    }
  }

  protected override updated(): void {
    this.outputs = [...this.querySelectorAll('output')];
    this.displayedValues = [];
    this.updateStats(this.stats);
  }

  protected override render(): TemplateResult[] {
    return this.statDescriptors.map(
      ({ id }) =>
        html`<div>
          <span class="overline" aria-hidden="true">${this.getLabel(id)}</span>
          <output aria-label=${this.getLabel(id)} aria-live="off"></output>
        </div>`,
    );
  }
}
