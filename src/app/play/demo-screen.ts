import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { BotFactory } from '../../core/simulation/input-source';
import type { Level } from '../../levels/level';
import { AppElement } from '../../ui/components/app-element';
import { navigate } from '../../ui/router';
import { renderGameViewport } from './viewport/game-viewport';
import type { LoadedGame } from './loaded-game';
import { RunController } from './run-controller';

const BOT_SKILL = 1;

/** Shows the game's bot playing its default mode, one run after another. */
@customElement('by-demo')
export class DemoScreen extends AppElement {
  @property({ attribute: false }) loadedGame!: LoadedGame;
  @property({ attribute: false }) createBot!: BotFactory<object>;
  /** The levels to play, for a game whose manifest has `levels`. */
  @property({ attribute: false }) levels?: readonly Level[];
  private controller!: RunController;

  override connectedCallback(): void {
    super.connectedCallback();
    const { id, game } = this.loadedGame;
    this.controller = new RunController(game.rules, {
      createInputSource: (run) => this.createBot(run.id, BOT_SKILL),
      onChange: () => this.requestUpdate(),
      onPause: () => navigate(`/${id}`),
      onEnd: () => this.startRun(),
    });
    this.startRun();
  }

  private startRun(): void {
    const { loadedGame } = this;
    this.controller.start(loadedGame.createRun({ mode: loadedGame.getMode().id, content: this.levels }));
  }

  protected override render(): TemplateResult {
    return html`<h1 class="visually-hidden">${this.loadedGame.manifest.getTitle()}</h1>
      ${renderGameViewport(this.loadedGame, this.controller, { isInert: false })}`;
  }
}
