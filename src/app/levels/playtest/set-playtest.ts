import './set-playtest.css';
import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LevelPlugin } from '../../../games/types';
import type { Level } from '../../../levels/level';
import { AppElement } from '../../../ui/components/app-element';
import { renderButton } from '../../../ui/components/button';
import { renderDifficultyChart } from './difficulty-chart';
import { sortIndexesByScore, type Scores } from './difficulty-curve';
import { getPlaytestCache, runPlaytests } from './playtest-pool';
import { getFailureMessage } from './report-labels';

/** The number of levels that one task hashes, so that a large set does not block the page. */
const SCAN_BATCH_SIZE = 200;
const REFRESH_INTERVAL_MS = 250;

/** A set's Playtest all, difficulty curve and Sort by difficulty. Removing the element cancels the playtest. */
@customElement('by-set-playtest')
export class SetPlaytest extends AppElement {
  @property({ attribute: false }) plugin!: LevelPlugin;
  @property({ attribute: false }) levels: readonly Level[] = [];
  /** Receives the current indexes in their new order. Undefined if the levels cannot be reordered. */
  @property({ attribute: false }) onSort?: (indexes: number[]) => unknown;
  /** Called when more levels have a report. */
  @property({ attribute: false }) onChange?: () => void;
  /** Defined while the playtest runs. */
  @state() private runController?: AbortController;
  @state() private hasFailed = false;
  /** The last `levels` that were scanned completely, with each unplayable level replaced by undefined. */
  @state() private playableLevels: readonly (Level | undefined)[] = [];
  private scan?: Promise<void>;
  /** Set by Sort by difficulty: the set is sorted when the running playtest completes. */
  private isSortRequested = false;

  protected override willUpdate(changes: PropertyValues<this>): void {
    if (changes.has('levels')) this.scan = this.scanLevels();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runController?.abort();
  }

  /** The lookups memoize each level's hash, which makes the lookups of later renders cheap. */
  private async scanLevels(): Promise<void> {
    const { plugin, levels } = this;
    const playableLevels = [];
    for (const [index, level] of levels.entries()) {
      if (index && index % SCAN_BATCH_SIZE === 0) await new Promise((resolve) => setTimeout(resolve));
      if (levels !== this.levels) return this.scan;
      getPlaytestCache(plugin).findReport(level);
      playableLevels.push(plugin.levelType.isPlayable(level) ? level : undefined);
    }
    this.playableLevels = playableLevels;
  }

  private getScores(): Scores {
    const cache = getPlaytestCache(this.plugin);
    return this.playableLevels.map((level) => level && cache.findReport(level)?.difficultyScore);
  }

  private listUntestedLevels(scores = this.getScores()): Level[] {
    return this.playableLevels.filter((level, index): level is Level => Boolean(level) && !scores[index]);
  }

  /** Playtests the levels that have no report. Then sorts the set, if that is requested. */
  private async playtestAll(): Promise<void> {
    const { signal } = (this.runController = new AbortController());
    const refresh = (): void => {
      this.requestUpdate();
      this.onChange?.();
    };
    const refreshTimer = setInterval(refresh, REFRESH_INTERVAL_MS);
    this.hasFailed = false;
    await this.scan;
    await runPlaytests(this.plugin, this.listUntestedLevels(), { signal }).catch(
      () => (this.hasFailed = true),
    );
    await this.scan;
    clearInterval(refreshTimer);
    this.runController = undefined;
    refresh();
    const shouldSort = this.isSortRequested && !signal.aborted && !this.listUntestedLevels().length;
    this.isSortRequested = false;
    if (shouldSort) this.onSort?.(sortIndexesByScore(this.getScores()));
  }

  private requestSort(): void {
    this.isSortRequested = true;
    if (!this.runController) void this.playtestAll();
  }

  protected override render(): TemplateResult {
    const { runController, playableLevels } = this;
    const scores = this.getScores();
    const testedCount = scores.filter(Boolean).length;
    const playableCount = playableLevels.filter(Boolean).length;
    const progressText = `${testedCount} / ${playableCount}`;
    const progress = html`<div class="bar">
      <progress
        class="grow"
        aria-label=${msg('Playtest')}
        max=${playableCount}
        value=${testedCount}
      ></progress>
      <small>${progressText}</small>
    </div>`;
    // One button starts and cancels, so that it keeps the focus.
    const toggleRun = (): void => (runController ? runController.abort() : void this.playtestAll());
    return html`<div class="row">
        ${renderButton(runController ? msg('Cancel') : msg('Playtest all'), toggleRun, {
          disabled: !playableCount,
        })}
        ${this.onSort
          ? renderButton(msg('Sort by difficulty'), () => this.requestSort(), {
              disabled: playableCount < 2,
            })
          : nothing}
      </div>
      ${testedCount || runController ? renderDifficultyChart(scores) : nothing}
      ${runController ? progress : nothing}
      <p role="status">${this.hasFailed ? getFailureMessage() : nothing}</p>`;
  }
}
