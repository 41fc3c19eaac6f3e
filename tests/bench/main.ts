// npm run bench -- [--runs 3] [--only TEXT] [PART…]. The method is in docs/development/performance.md.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { DIST_DIRECTORY } from '../e2e/support/site';
import { SIZE_BUDGETS_KB, measureOfflineSizes } from '../support/bundle-size';
import { measureActions } from './actions';
import { median } from './browser';
import { measurePlay } from './frames';
import { measureTouchLatency } from './latency';
import { measureLongPlay, measureScreenChanges } from './memory';
import { measurePhysics } from './physics';
import { CONTROL_SCENE, BRICKYARD_SCENES, PHASER_SCENE } from './scenes';
import { measureStartup } from './startup';
import {
  areAllThumbnailsDrawn,
  buildBallStepsScript,
  serveControlPage,
  serveHomeMarkup,
  serveBrickyard,
  servePhaserBreakout,
} from './subjects';

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((argument) => argument !== '--'),
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
});

const [brickyard, phaser, control] = [
  await serveBrickyard(),
  await servePhaserBreakout(),
  await serveControlPage(),
];

/** Returns each metric's median over the runs. */
async function measureMedians(measure) {
  const runs = [];
  for (let run = 0; run < Number(values.runs); run++) runs.push(await measure());
  return Object.fromEntries(
    Object.keys(runs[0]).map((name) => [name, median(runs.map((metrics) => metrics[name]))]),
  );
}

const formatCell = (cell) => (typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell ?? '');
const printRow = (...cells) => console.log(`| ${cells.map(formatCell).join(' | ')} |`);
const formatRatio = (value, baseline) => `${(value / baseline).toFixed(2)}×`;

function printTableHeader(...headings) {
  console.log();
  printRow(...headings);
  printRow(...headings.map(() => '---'));
}

const BENCHMARKS = {
  async start() {
    const [brickyardMetrics, phaserMetrics, controlMetrics] = [
      await measureMedians(() => measureStartup(brickyard)),
      await measureMedians(() => measureStartup(phaser)),
      await measureMedians(() => measureStartup(control)),
    ];
    const sizes = measureOfflineSizes(DIST_DIRECTORY);
    printTableHeader('Download and start', 'Brickyard', 'Phaser', 'Control', 'To Phaser', 'Target');
    const printComparison = (label, name, target) =>
      printRow(
        label,
        brickyardMetrics[name],
        phaserMetrics[name],
        controlMetrics[name],
        formatRatio(brickyardMetrics[name], phaserMetrics[name]),
        target,
      );
    printComparison('gzip to the first screen, kB', 'firstScreenKb', SIZE_BUDGETS_KB.firstScreen);
    printRow(
      'gzip to playing Bricks in Russian, kB',
      sizes.playingBricks,
      '',
      '',
      '',
      SIZE_BUDGETS_KB.playingBricks,
    );
    printRow('gzip offline, whole, kB', sizes.total, '', '', '', SIZE_BUDGETS_KB.total);
    printComparison('Cold start, ms', 'coldMs', '0.4×');
    printRow('Offline start, ms', brickyardMetrics.offlineMs, '', controlMetrics.offlineMs, '', 370);
    const allThumbnailsMetrics = await measureMedians(() =>
      measureStartup({ ...brickyard, isReady: areAllThumbnailsDrawn }),
    );
    printRow(
      'Offline start to the last of five pictures, ms',
      allThumbnailsMetrics.offlineMs,
      '',
      '',
      '',
      '',
    );
    const markup = await serveHomeMarkup(brickyard);
    const markupMetrics = await measureMedians(() => measureStartup(markup));
    printRow('Offline start of its markup alone, ms', markupMetrics.offlineMs, '', '', '', '');
  },

  async play() {
    printTableHeader(
      'Play',
      'Script, ms',
      'To Phaser',
      'Main thread, ms',
      'To Phaser',
      'Frames missed, %',
      'Allocated, kB/s',
      'Wake-ups a second when stopped',
    );
    const phaserMetrics = await measureMedians(() => measurePlay(phaser, PHASER_SCENE));
    const printResult = (label, { scriptMs, mainMs, missedPercent, allocatedKb, idleWakeUps, idleAudio }) =>
      printRow(
        label,
        scriptMs,
        formatRatio(scriptMs, phaserMetrics.scriptMs),
        mainMs,
        formatRatio(mainMs, phaserMetrics.mainMs),
        missedPercent,
        allocatedKb,
        idleAudio ? 'audio runs' : idleWakeUps,
      );
    printResult('Phaser', phaserMetrics);
    printResult('Control', await measureMedians(() => measurePlay(control, CONTROL_SCENE)));
    for (const [label, createScene] of Object.entries(BRICKYARD_SCENES)) {
      if (!label.includes(values.only)) continue;
      const scene = await createScene();
      printResult(label, await measureMedians(() => measurePlay(brickyard, scene)));
    }
    printRow('Target', '', '0.5×', '', '0.75× (bricks)', 'under 1', '', 0);
  },

  async actions() {
    const runs = [];
    for (let run = 0; run < Number(values.runs); run++)
      runs.push(await measureActions(brickyard, values.only));
    printTableHeader('Action', 'First paint, ms', 'Done, ms', 'Longest frame, ms');
    for (const label of Object.keys(runs[0])) {
      printRow(
        label,
        ...['responseMs', 'doneMs', 'longestMs'].map((name) =>
          median(runs.map((timings) => timings[label][name])),
        ),
      );
    }
  },

  async latency() {
    printTableHeader('Touch', 'Frames', 'Target');
    printRow('From a move to the paddle drawn, worst of 20', await measureTouchLatency(brickyard), 1);
  },

  async memory() {
    printTableHeader(
      'Memory after a warm-up, halfway and at the end',
      'Data, kB',
      'Compiled code, kB',
      'Nodes',
      'Listeners',
    );
    const printResult = (label, samples) =>
      printRow(
        label,
        ...['dataKb', 'codeKb', 'nodes', 'listeners'].map((name) =>
          samples.map((sample) => Math.round(sample[name])).join(' → '),
        ),
      );
    printResult('30 minutes of play', await measureLongPlay(brickyard));
    printResult('200 changes of screen', await measureScreenChanges(brickyard));
  },

  async physics() {
    const { ours: brickyardMetrics, phaser: phaserMetrics } = await measurePhysics(
      phaser,
      await buildBallStepsScript(),
    );
    printTableHeader('Physics', 'Brickyard', 'Phaser', 'To Phaser', 'Target');
    for (const [ballCount, rate] of Object.entries(brickyardMetrics.perSecond)) {
      printRow(
        `Million ball-steps a second, ${ballCount} at once`,
        rate / 1e6,
        phaserMetrics.perSecond[ballCount] / 1e6,
        formatRatio(rate, phaserMetrics.perSecond[ballCount]),
        '2×',
      );
    }
    printRow(
      'Of 1000 balls at 6000 units/s, through a wall',
      brickyardMetrics.tunneled[6000],
      phaserMetrics.tunneled[6000],
      '',
      0,
    );
  },
};

console.log(`${cpus().length} cores, ${process.arch}, medians of ${values.runs}`);
for (const benchmarkName of positionals.length ? positionals : Object.keys(BENCHMARKS)) {
  if (!BENCHMARKS[benchmarkName])
    throw new Error(`No part named ${benchmarkName}. There are: ${Object.keys(BENCHMARKS).join(', ')}`);
  await BENCHMARKS[benchmarkName]();
}
