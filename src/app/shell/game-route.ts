import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GameManifest } from '../../games/types';
import { AppElement } from '../../ui/components/app-element';
import { ScreenTask } from '../../ui/components/screen-task';
import { loadCampaignContext } from '../campaign/campaign-context';
import type { CampaignGame } from '../campaign/loaded-campaign';
import type { GameContext } from '../play/game-context';
import '../play/game-screen';

/** Shows the busy indicator, and then the result of `loadScreen`. */
@customElement('by-game-route')
export class GameRoute extends AppElement {
  @property({ attribute: false }) loadScreen!: () => Promise<TemplateResult>;
  private readonly screenTask = new ScreenTask(this, { load: () => this.loadScreen() });

  protected override render(): unknown {
    return this.screenTask.render((screen) => screen);
  }
}

export function renderGameRoute(loadScreen: GameRoute['loadScreen']): TemplateResult {
  return html`<by-game-route .loadScreen=${loadScreen}></by-game-route>`;
}

export function renderGameScreen(gameContext: GameContext): TemplateResult {
  return html`<by-game-screen .gameContext=${gameContext}></by-game-screen>`;
}

/** `manifest` must have a campaign. */
export function renderCampaignRoute(manifest: GameManifest): TemplateResult {
  return renderGameRoute(async () => renderGameScreen(await loadCampaignContext(manifest as CampaignGame)));
}
