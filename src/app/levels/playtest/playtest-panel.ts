import './playtest-panel.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LevelPlugin, Remedy } from '../../../games/types';
import { isSameLevel, type Level } from '../../../levels/level';
import { isImprovement, isSlog, type PlaytestReport } from '../../../levels/playtest-report';
import { AppElement } from '../../../ui/components/app-element';
import { renderButton } from '../../../ui/components/button';
import { pushModal } from '../../../ui/modal-stack';
import { getPlaytestCache, runPlaytests } from './playtest-pool';
import { formatReport, formatTypicalTime, getFailureMessage, getRatingName } from './report-labels';

interface Suggestion {
  remedy: Remedy;
  report: PlaytestReport;
}

/**
 * Shows the playtest of `level`, and remedies if it is a slog. `level` may change only through `onEdit`. Removing the
 * element terminates its workers.
 */
@customElement('by-playtest')
export class PlaytestPanel extends AppElement {
  @property({ attribute: false }) plugin!: LevelPlugin;
  @property({ attribute: false }) level!: Level;
  @property({ attribute: false }) onMarks!: (marks: string) => void;
  /** Applies a remedy as one undo step. */
  @property({ attribute: false }) onEdit!: (level: Level) => void;
  @property({ attribute: false }) onClose!: () => void;
  @state() private report?: PlaytestReport;
  /** The report before the last remedy. */
  @state() private previousReport?: PlaytestReport;
  /** The remedies that help. Undefined until they have been playtested. */
  @state() private suggestions?: Suggestion[];
  @state() private hasFailed = false;

  protected override firstUpdated(): void {
    this.disconnectSignal.addEventListener(
      'abort',
      pushModal({ kind: 'inline', element: this, onBack: this.onClose }),
    );
  }

  protected override updated(changes: Map<string, unknown>): void {
    if (changes.has('level')) this.runPlaytest().catch(() => (this.hasFailed = true));
  }

  private showReport(report: PlaytestReport): void {
    this.report = report;
    this.onMarks(this.plugin.playtester.computeMarks(report.heatMap ?? ''));
  }

  private async runPlaytest(): Promise<void> {
    const { plugin, level, disconnectSignal: signal } = this;
    const cache = getPlaytestCache(plugin);
    const isUntested = (candidate: Level): boolean => !cache.findReport(candidate)?.heatMap;
    await runPlaytests(plugin, [level].filter(isUntested), {
      signal,
      onReport: (report) => this.showReport(report),
    });
    const report = cache.findReport(level);
    if (signal.aborted || !report?.heatMap) return;
    this.showReport(report);
    const remedies = (isSlog(report) ? plugin.playtester.listRemedies(level, report.heatMap) : []).filter(
      (remedy) => !isSameLevel(remedy.level, level),
    );
    await runPlaytests(plugin, remedies.map((remedy) => remedy.level).filter(isUntested), { signal });
    this.suggestions = remedies.flatMap((remedy) => {
      const remedyReport = cache.findReport(remedy.level);
      return remedyReport && isImprovement(report, remedyReport) ? { remedy, report: remedyReport } : [];
    });
  }

  private applySuggestion({ remedy, report }: Suggestion): void {
    this.previousReport = this.report;
    this.report = report;
    this.suggestions = undefined;
    this.onEdit(remedy.level);
    // The focused button is about to be removed.
    this.querySelector<HTMLElement>('.bar button')?.focus({ preventScroll: true });
  }

  private getHeading(completeReport?: PlaytestReport): string {
    if (this.hasFailed) return getFailureMessage();
    if (!completeReport) return msg('The bot is playing');
    if (this.previousReport)
      return msg(str`Before: ${formatReport(this.previousReport)}. Now: ${formatReport(completeReport)}.`);
    return this.suggestions?.length
      ? msg('This level drags. Try a remedy.')
      : msg(str`The bot played ${completeReport.runCount} games.`);
  }

  private renderStatistics(): TemplateResult {
    const { report } = this;
    const statistics = [
      [msg('Difficulty'), report && getRatingName(report.difficultyScore)],
      [msg('Cleared'), report && `${Math.round(report.clearRate * 100)}%`],
      [msg('Typical time'), report && formatTypicalTime(report)],
      [this.plugin.playtester.getLivesLostLabel(), report?.livesLost.toFixed(1)],
    ];
    return html`<dl>
      ${statistics.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value ?? '–'}</dd>
          </div>`,
      )}
    </dl>`;
  }

  private renderSuggestions(): unknown {
    const buttons = this.suggestions?.map(
      (suggestion) =>
        html`<button type="button" @click=${() => this.applySuggestion(suggestion)}>
          ${suggestion.remedy.getLabel()} <small>→ ${formatReport(suggestion.report)}</small>
        </button>`,
    );
    return buttons?.length ? html`<div class="remedies">${buttons}</div>` : nothing;
  }

  protected override render(): TemplateResult {
    const { report, hasFailed } = this;
    const { playtester } = this.plugin;
    const completeReport = report?.runCount === playtester.runCount ? report : undefined;
    const isRunning = !completeReport && !hasFailed;
    const isTestingRemedies = completeReport && isSlog(completeReport) && !this.suggestions && !hasFailed;
    const progressBar = html`<progress
      aria-label=${msg('Playtest')}
      max=${playtester.runCount}
      value=${isTestingRemedies ? nothing : report?.runCount ?? 0}
    ></progress>`;
    // Screen readers announce the result once, when `aria-busy` becomes false.
    return html`<div role="status" aria-busy=${isRunning}>
        <p class=${hasFailed ? '' : 'heading'}>${this.getHeading(completeReport)}</p>
        ${hasFailed ? nothing : this.renderStatistics()}
      </div>
      ${this.renderSuggestions()}
      <div class="bar">
        <div class="grow">
          ${completeReport && !isTestingRemedies ? playtester.renderLegend() : progressBar}
        </div>
        ${renderButton(isRunning ? msg('Cancel') : msg('Close'), this.onClose)}
      </div>`;
  }
}
