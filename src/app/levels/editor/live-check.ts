import { html, nothing, type TemplateResult } from 'lit';
import type { CheckFinding, EditorPlugin, LevelCheck, LevelEditor } from '../../../games/types';
import type { Level } from '../../../levels/level';
import { renderIcon } from '../../../ui/components/icons';
import { isSameCellLayout } from './canvas/grid-geometry';

/** The debounce delay, so that an edit is painted before the check runs. */
const CHECK_DELAY_MS = 120;

function renderFinding(
  { text, severity = 'warning', icon, action }: CheckFinding,
  editor: LevelEditor,
): TemplateResult {
  return html`<span data-severity=${severity}>${icon ? renderIcon(icon) : nothing}${text}</span> ${action
      ? html`<button type="button" @click=${() => action.apply(editor)}>${action.label}</button>`
      : nothing}`;
}

/** Runs the plugin's check on the open level, debounced, and holds the latest result. */
export class LiveCheck {
  private result?: { level: Level; documentIndex: number; check: LevelCheck };
  private timer?: ReturnType<typeof setTimeout>;

  /** `onChange` is called after a debounced check. */
  constructor(
    private readonly plugin: EditorPlugin,
    private readonly onChange: () => void,
  ) {}

  /** The level of the latest result. */
  get checkedLevel(): Level | undefined {
    return this.result?.level;
  }

  /** Checks another document synchronously, and an edit of the same document after CHECK_DELAY_MS. */
  setLevel(level: Level, documentIndex: number): void {
    const runCheck = (): void => {
      this.result = { level, documentIndex, check: this.plugin.checkLevel(level) };
    };
    this.cancelPendingCheck();
    if (this.result?.documentIndex !== documentIndex) runCheck();
    else if (this.result.level !== level) {
      this.timer = setTimeout(() => {
        runCheck();
        this.onChange();
      }, CHECK_DELAY_MS);
    }
  }

  cancelPendingCheck(): void {
    clearTimeout(this.timer);
  }

  /** Returns the latest marks, or the empty string if the cells of `level` have moved since that check. */
  getMarks(level: Level): string {
    const { plugin, result } = this;
    return result && isSameCellLayout(plugin.getGeometry(result.level), plugin.getGeometry(level))
      ? result.check.marks
      : '';
  }

  renderStatus(editor: LevelEditor): TemplateResult {
    return html`<p class="check" role="status">
      ${this.result?.check.getFindings().map((finding) => renderFinding(finding, editor))}
    </p>`;
  }
}
