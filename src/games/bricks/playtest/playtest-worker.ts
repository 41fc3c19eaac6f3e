// Receives a level, and posts the cumulative report after each run of the bot.
import type { PlaytestReport } from '../../../levels/playtest-report';
import type { BrickLevel } from '../levels/level';
import { playFairRun, PLAYTEST_RUN_COUNT, summarizeRuns, type PlaytestResult } from '../rules/playtest';
import { encodeHeatMap } from './heat-map';

onmessage = ({ data: level }: MessageEvent<BrickLevel>): void => {
  const runs: PlaytestResult[] = [];
  // The seeds are fixed, so that the result depends only on the level.
  for (let seed = 1; seed <= PLAYTEST_RUN_COUNT; seed++) {
    runs.push(playFairRun(level, seed));
    const { difficultyScore, medianSeconds, clearRate, ballsLost, heatMap } = summarizeRuns(runs);
    const report: PlaytestReport = {
      runCount: runs.length,
      difficultyScore,
      medianSeconds,
      clearRate,
      livesLost: ballsLost,
      heatMap: encodeHeatMap(heatMap),
    };
    postMessage(report);
  }
};
