import { updateWhenLocaleChanges } from '@lit/localize';
import { LitElement } from 'lit';
import type { Signal } from '../../core/signal';

/** A bubbling `ErrorEvent` from a screen that failed to load. The shell handles it. */
export const LOAD_ERROR_EVENT = 'load-error';

/** Renders into the light DOM, so that global styles, labels and focus work as in plain HTML. */
export class AppElement extends LitElement {
  private disconnectController = new AbortController();

  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  /** Aborts when the element is disconnected. Pass it to `addEventListener`. */
  protected get disconnectSignal(): AbortSignal {
    return this.disconnectController.signal;
  }

  /** Requests an update whenever one of `signals` changes. Call it from the constructor. */
  protected subscribeTo(...signals: Pick<Signal<unknown>, 'subscribe'>[]): void {
    let unsubscribers: (() => void)[] = [];
    this.addController({
      hostConnected: () =>
        (unsubscribers = signals.map((signal) => signal.subscribe(() => this.requestUpdate()))),
      hostDisconnected: () => unsubscribers.forEach((unsubscribe) => unsubscribe()),
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.disconnectController.abort();
    this.disconnectController = new AbortController();
  }
}
