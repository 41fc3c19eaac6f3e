import './heat-legend.css';
import { msg } from '@lit/localize';
import { html } from 'lit';
import type { Playtester } from '../../playtester';
import type { BrickLevel } from '../levels/level';
import { addCapsules, softenBricks } from '../levels/remedies';
import { PLAYTEST_RUN_COUNT } from '../rules/playtest';
import { HEAT_MAP_COLORS } from './heat-colors';
import { decodeHeatMap } from './heat-map';
import workerUrl from './playtest-worker.ts?worker&url';

/** Returns an index into HEAT_MAP_COLORS for each cell. Values are normalized and squared to emphasize the last bricks. */
function computeHeatMarks(heatMap: string): string {
  const heats = decodeHeatMap(heatMap);
  const minHeat = Math.min(...heats.filter(Boolean), 1);
  const range = Math.max(...heats) - minHeat || 1;
  const getColorIndex = (heat: number): number =>
    Math.round((Math.max(0, heat - minHeat) / range) ** 2 * (HEAT_MAP_COLORS.length - 1));
  return heats.map(getColorIndex).join('');
}

export const playtester: Playtester<BrickLevel> = {
  // In a build, the worker's file name has a hash of its code and of all that it imports, the rules included.
  rulesVersion: import.meta.env.DEV ? String(Date.now()) : workerUrl,
  runCount: PLAYTEST_RUN_COUNT,
  createWorker: () => new Worker(workerUrl, { type: 'module' }),
  computeMarks: computeHeatMarks,
  renderLegend: () =>
    html`<p class="heat-legend" .style=${`--heat-colors: ${HEAT_MAP_COLORS.join()}`}>
      ${msg('Goes first')}<i></i>${msg('Goes last')}
    </p>`,
  getLivesLostLabel: () => msg('Balls lost'),
  listRemedies(level, heatMap) {
    const heats = decodeHeatMap(heatMap);
    return [
      { level: addCapsules(level, heats), getLabel: () => msg('More capsules') },
      { level: softenBricks(level, heats), getLabel: () => msg('Softer bricks') },
    ];
  },
};
