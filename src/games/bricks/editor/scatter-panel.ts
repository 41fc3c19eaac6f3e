import './scatter-panel.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { AppElement } from '../../../ui/components/app-element';
import { renderButton } from '../../../ui/components/button';
import { renderSegmentedControl } from '../../../ui/components/segmented-control';
import { DICE_ICON } from '../../../ui/components/icons';
import type { LayerAction, LevelEditor } from '../../editor-plugin';
import {
  DEFAULT_SCATTER_OPTIONS,
  hasCapsules,
  scatterCapsules,
  type ScatterOptions,
} from '../levels/capsule-scatter';
import type { BrickLevel } from '../levels/level';

/** The capsule layers before and after the last scatter. */
let lastScatter: { before: string; after: string } | undefined;

/** Returns `level` without the last scatter if its capsules have not changed since, so that scatters do not accumulate. */
function getBaseLevel(level: BrickLevel): BrickLevel {
  return lastScatter?.after === level.capsules ? { ...level, capsules: lastScatter.before } : level;
}

/** Scatters capsules over the open level. Consecutive calls with one `coalesceKey` share an undo step. */
export function applyScatter(
  editor: LevelEditor<BrickLevel>,
  seed = Date.now(),
  options = DEFAULT_SCATTER_OPTIONS,
  coalesceKey?: unknown,
): void {
  const base = getBaseLevel(editor.level);
  const scattered = scatterCapsules(base, seed, options);
  lastScatter = { before: base.capsules, after: scattered.capsules };
  editor.edit(scattered, coalesceKey);
}

/** Scatters capsules when it opens, and again after each change of its options, all as one undo step. */
@customElement('by-scatter-panel')
export class ScatterPanel extends AppElement {
  @property({ attribute: false }) editor!: LevelEditor<BrickLevel>;
  @property({ attribute: false }) onClose!: () => void;
  @state() private options = DEFAULT_SCATTER_OPTIONS;
  private seed = Date.now();

  protected override firstUpdated(): void {
    this.updateScatter();
  }

  private updateScatter(changes?: Partial<ScatterOptions>): void {
    if (changes) this.options = { ...this.options, ...changes };
    applyScatter(this.editor, this.seed, this.options, this);
  }

  private rerollScatter(): void {
    this.seed++;
    this.updateScatter();
  }

  protected override render(): TemplateResult {
    const { amount, mix, replacesExisting = false } = this.options;
    const amounts: [ScatterOptions['amount'], string][] = [
      ['few', msg('Few')],
      ['normal', msg('Normal')],
      ['many', msg('Many')],
    ];
    const mixes: [ScatterOptions['mix'], string][] = [
      ['kind', msg('Kind')],
      ['mixed', msg('Mixed')],
    ];
    const replaceButton = renderButton(
      msg('Replace mine'),
      () => this.updateScatter({ replacesExisting: !replacesExisting }),
      {
        pressed: replacesExisting,
      },
    );
    return html`<div class="scatter-row">
        ${renderSegmentedControl(msg('Amount'), amounts, amount, (amount) => this.updateScatter({ amount }))}
        ${renderSegmentedControl(msg('Capsules'), mixes, mix, (mix) => this.updateScatter({ mix }))}
      </div>
      <div class="scatter-row">
        ${hasCapsules(getBaseLevel(this.editor.level)) ? replaceButton : nothing}
        ${renderButton(msg('Reroll'), () => this.rerollScatter(), { icon: DICE_ICON, repeatable: true })}
        ${renderButton(msg('Done'), this.onClose, { variant: 'primary' })}
      </div>`;
  }
}

export const scatterAction: LayerAction<BrickLevel> = {
  icon: DICE_ICON,
  getLabel: () => msg('Scatter capsules'),
  render: (editor, close) => html`<by-scatter-panel .editor=${editor} .onClose=${close}></by-scatter-panel>`,
};
