import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { getRating, MAX_RATING } from '../../../levels/playtest-report';
import { computeBuckets, type CurveBucket, type Scores } from './difficulty-curve';
import { getRatingName } from './report-labels';

const MAX_BAR_COUNT = 30;
/** The approximate number of labels that fit under the bars on a phone, for level numbers of one or two digits. */
const MAX_AXIS_LABEL_COUNT = 15;
/** Palette colors by rating. */
const RATING_COLORS = ['teal', 'moss', 'amber', 'kiln', 'rose'];

function describeBucket({ startIndex, endIndex, score }: CurveBucket): string {
  const range = endIndex - startIndex > 1 ? `${startIndex + 1}–${endIndex}` : endIndex;
  return `${range}: ${score ? getRatingName(score) : '–'}`;
}

/** Renders `scores` as a bar chart, with one band for each rating. Its accessible name lists every bar. */
export function renderDifficultyChart(scores: Scores): TemplateResult {
  const buckets = computeBuckets(scores, MAX_BAR_COUNT);
  const maxLabelCount = scores.length < 100 ? MAX_AXIS_LABEL_COUNT : MAX_AXIS_LABEL_COUNT / 3;
  const labelInterval = Math.ceil(buckets.length / maxLabelCount);
  const bars = buckets.map((bucket, index) => {
    const { score = 1, startIndex } = bucket;
    const heightFraction = Math.min(1, (score - 1) / MAX_RATING);
    const color = bucket.score ? RATING_COLORS[getRating(score) - 1] : 'steel';
    return html`<i
      title=${describeBucket(bucket)}
      .style=${`height: ${heightFraction * 100}%; background: var(--${color})`}
    >
      <small>${index % labelInterval ? '' : startIndex + 1}</small>
    </i>`;
  });
  const label = `${msg('Difficulty curve')}. ${buckets.map(describeBucket).join(', ')}`;
  return html`<div class="difficulty-chart" role="img" aria-label=${label}>
    <div class="ratings">
      ${RATING_COLORS.map((_, index) => html`<small>${getRatingName(index + 1)}</small>`)}
    </div>
    <div class="bars">${bars}</div>
  </div>`;
}
