import { html, type TemplateResult } from 'lit';
import { tiltStatus } from '../../../platform/input/tilt';
import { dismissHint, preferences } from '../../../storage/preferences';

/** Shows the controls hint and then the level's hint, each until its CSS animation has faded it out. */
export class HintQueue {
  private isControlsHintVisible = false;
  /** A retry does not repeat it. */
  private expiredLevelHint?: string;

  constructor(private readonly requestUpdate: () => void) {}

  /** Queues the controls hint of `dismissalId`, unless that is undefined or was dismissed. */
  resetControlsHint(dismissalId?: string): void {
    this.isControlsHintVisible = Boolean(
      dismissalId && !preferences.value.dismissedHints.includes(dismissalId),
    );
  }

  /** Returns undefined if no hint is due. `isNarrow` is `Game.overlayLayout.hasNarrowHint`. */
  renderHint(
    controlsHint: { text: string; dismissalId: string; isNarrow?: boolean },
    levelHint?: string,
  ): TemplateResult | undefined {
    const isControlsHint = this.isControlsHintVisible && tiltStatus.value !== 'prompting';
    const expireHint = ({ animationName }: AnimationEvent): void => {
      if (animationName !== 'vanish') return;
      if (isControlsHint) {
        this.isControlsHintVisible = false;
        dismissHint(controlsHint.dismissalId);
      } else this.expiredLevelHint = levelHint;
      this.requestUpdate();
    };
    if (isControlsHint)
      return html`<p class="hint" ?data-narrow=${controlsHint.isNarrow} @animationend=${expireHint}>
        ${controlsHint.text}
      </p>`;
    if (!levelHint || levelHint === this.expiredLevelHint) return undefined;
    return html`<p class="hint level-hint" role="status" @animationend=${expireHint}>${levelHint}</p>`;
  }
}
