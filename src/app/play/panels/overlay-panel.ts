import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { AppElement } from '../../../ui/components/app-element';
import { hasModal, pushModal } from '../../../ui/modal-stack';
import { INPUT_DELAY_MS } from '../../../ui/components/sheet';
import { GAMEPLAY_LIMITS } from '../../../ui/components/tap-guard';

/** A modal over a stopped game. It focuses its primary button, and may handle the system Back and Escape. */
@customElement('by-panel')
export class OverlayPanel extends AppElement {
  @property({ attribute: false }) content: unknown;
  @property({ attribute: false }) onBack?: () => void;
  @property({ attribute: false }) onEscape?: () => void;
  /** Set for a panel that interrupts play, so that input meant for the game does not activate its buttons. */
  @property({ type: Boolean, attribute: 'delays-input' }) delaysInput = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.disconnectSignal;
    signal.addEventListener('abort', pushModal({ kind: 'panel', element: this, onBack: this.onBack }));
    addEventListener(
      'keydown',
      (event) => {
        if (event.repeat && ['Enter', 'Space'].includes(event.code)) event.preventDefault();
        if (event.code === 'Escape' && !event.repeat && !hasModal('sheet')) this.onEscape?.();
      },
      { signal },
    );
  }

  protected override firstUpdated(): void {
    const focusPrimaryButton = (): void =>
      this.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    if (!this.delaysInput) return focusPrimaryButton();
    this.delayInput(focusPrimaryButton);
  }

  /** Ignores input for `INPUT_DELAY_MS`. Each press of Space or of the gamepad's A button extends the delay. */
  private delayInput(onReady: () => void): void {
    const listenerController = new AbortController();
    const acceptInput = (): void => {
      listenerController.abort();
      this.classList.remove('input-locked');
      onReady();
    };
    let timer = setTimeout(acceptInput, INPUT_DELAY_MS);
    const extendDelay = (): void => {
      clearTimeout(timer);
      timer = setTimeout(acceptInput, GAMEPLAY_LIMITS.intervalMs);
    };
    const { signal } = listenerController;
    addEventListener('keydown', ({ code }) => code === 'Space' && extendDelay(), { signal });
    this.addEventListener('gamepadpress', extendDelay, { signal });
    this.classList.add('input-locked');
  }

  protected override render(): TemplateResult {
    return html`<div class="page">${this.content}</div>`;
  }
}
