import './shell.css';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { updateStatus } from '../../platform/browser/updates';
import { AppElement, LOAD_ERROR_EVENT } from '../../ui/components/app-element';
import { getNavigationSignal, route } from '../../ui/router';
import { renderLoadError } from './load-error';
import { reloadIfSafe } from '../reload';
import { loadScreen } from './routes';

class Shell extends AppElement {
  @state() private screen: unknown = nothing;

  override connectedCallback(): void {
    super.connectedCallback();
    this.addEventListener(
      LOAD_ERROR_EVENT,
      (event) => (this.screen = this.renderError((event as ErrorEvent).error)),
    );
    // An activated update has deleted a chunk of this build from the cache.
    addEventListener('vite:preloadError', () => updateStatus.value === 'active' && void reloadIfSafe());
  }

  private renderError(error: unknown): TemplateResult {
    return renderLoadError(error, () => this.showRoute(route.value));
  }

  async showRoute(path: string, preferencesReady?: Promise<void>): Promise<void> {
    const signal = getNavigationSignal();
    const isFirstScreen = this.screen === nothing;
    this.toggleAttribute('data-busy', !isFirstScreen);
    if (updateStatus.value === 'active') await reloadIfSafe();
    const [renderScreen] = await Promise.all([
      loadScreen(path).then(
        (template) => () => template,
        (error) => () => this.renderError(error),
      ),
      preferencesReady,
    ]);
    if (signal.aborted) return;
    this.removeAttribute('data-busy');
    this.classList.toggle('starting', isFirstScreen);
    // A screen lives for one navigation: after its signal has aborted, the same path gets a new element.
    this.screen = keyed(signal, renderScreen());
    await this.updateComplete;
    if (isFirstScreen) return;
    // The focused control has been removed, so focus moves to the new screen.
    this.querySelector('main')?.focus();
    scrollTo(0, 0);
  }

  protected override render(): TemplateResult {
    return html`<by-storage-notices></by-storage-notices>
      <main tabindex="-1">${this.screen}</main>`;
  }
}

/** Loads screens at once, but renders none before `preferencesReady`. Resolves when the first is rendered. */
export function defineShell(preferencesReady: Promise<void>): Promise<void> {
  customElements.define('by-shell', Shell);
  const showCurrentRoute = (): Promise<void> =>
    (document.querySelector('by-shell') as Shell).showRoute(route.value, preferencesReady);
  route.subscribe(showCurrentRoute);
  return showCurrentRoute();
}
