import { createRandom, getRandomItem } from '../../src/core/math/random';
import { secondsToTicks } from '../../src/core/simulation/rules';
import { GAME_REGISTRY } from '../../src/games/registry';
import { BUILT_IN_LEVELS } from '../../src/games/bricks/levels/content/built-in-levels';
import { BOSS_IDS } from '../../src/games/bricks/levels/boss-ids';
import { BLANK_LEVEL } from '../../src/games/bricks/levels/level';
import { THEME_IDS } from '../../src/games/bricks/levels/theme-ids';
import { resumeRecording } from '../e2e/support/resume-recording';
import { LARGEST_GRID } from '../support/largest-grid';
import { recordBotRun, startSession } from '../support/recording';
import { sumValues } from './browser';
import { PHASE_SECONDS } from './frames';

const getOscillatingPosition = () => [195 + 60 * Math.sin(performance.now() / 500), 640];

export const CONTROL_SCENE = {
  start: ({ touchscreen }) => touchscreen.down(195, 640),
  aim: getOscillatingPosition,
  stop: ({ touchscreen }) => touchscreen.up(),
};

export const PHASER_SCENE = {
  ...CONTROL_SCENE,
  aim: () => [(window.breakout.ball.x * 390) / 480, 600],
  start: ({ touchscreen }) => touchscreen.down(195, 600),
};

/** Pausing also verifies that the run had not ended. */
async function pauseGame(tab) {
  await tab.touchscreen.up();
  await tab.tap('Pause');
}

/** The same scene as Phaser's: the first level, with a touch that follows the ball. */
const FIRST_LEVEL_SCENE = {
  async start(tab) {
    await tab.open('/bricks');
    await tab.tap('Settings');
    await tab.page.getByRole('radio', { name: 'Follow finger' }).tap();
    await tab.tap('Close');
    await tab.startNewGame('bricks');
    await tab.evaluate("void (window.state = document.querySelector('by-game-viewport').run.state)");
    await tab.touchscreen.tap(195, 640);
    await tab.touchscreen.down(195, 640);
  },
  aim: () => [((window.state.balls.items[0].x + 12) * 390) / 560, 640],
  stop: pauseGame,
};

/** The largest grid, with explosive bricks and multi-ball capsules. */
export function createLargestLevel(seed = 1) {
  const random = createRandom(seed);
  const createRandomCells = (symbols) =>
    Array.from({ length: 28 * 40 }, () => getRandomItem(random, symbols)).join('');
  return {
    ...BLANK_LEVEL,
    ...LARGEST_GRID,
    bricks: createRandomCells('defghijkbc*'),
    capsules: createRandomCells('MMp+w...............'),
    drifters: true,
  };
}

const SCENE_SECONDS = sumValues(Object.values(PHASE_SECONDS)) + 8;

/** Returns the start tick of the interval with the most events, in ten minutes of bot play. */
async function findBusiestStartTick(game, runOptions) {
  const createBot = await game.loadBot();
  const session = startSession(game, { ...runOptions, inputSource: createBot(runOptions.seed, 1) });
  const eventCounts = Array.from({ length: 600 }, () => {
    if (session.isOver) return undefined;
    session.events.clear();
    for (let tick = 0; tick < 60; tick++) session.tick();
    return session.events.count;
  }).filter((count) => count !== undefined);
  const windowEventCounts = eventCounts
    .slice(0, -SCENE_SECONDS)
    .map((_, second) =>
      sumValues(eventCounts.slice(second + PHASE_SECONDS.warmUp).slice(0, PHASE_SECONDS.timed)),
    );
  return secondsToTicks(windowEventCounts.indexOf(Math.max(...windowEventCounts)));
}

/**
 * An ordinary run with sound and autosave, resumed from a save. The bot's inputs are precomputed,
 * so that the bot's own cost is not measured.
 */
async function createReplayScene(id, mode, content) {
  const game = await GAME_REGISTRY.find((entry) => entry.id === id).loadGame();
  const runOptions = { mode, seed: 7, content };
  const recording = await recordBotRun(
    game,
    runOptions,
    secondsToTicks(SCENE_SECONDS),
    await findBusiestStartTick(game, runOptions),
  );
  return {
    async start(tab) {
      await resumeRecording(tab, id, recording);
      await tab.touchscreen.down(195, 640);
    },
    aim: getOscillatingPosition,
    stop: pauseGame,
  };
}

export const BRICKYARD_SCENES = {
  bricks: async () => FIRST_LEVEL_SCENE,
  'bricks, busiest built-in': () => createReplayScene('bricks', 'normal', BUILT_IN_LEVELS),
  'bricks, 28×40 with blasts': () => createReplayScene('bricks', 'normal', [1, 2, 3].map(createLargestLevel)),
  'bricks, bosses': () =>
    createReplayScene(
      'bricks',
      'normal',
      BOSS_IDS.map((boss) => ({ ...BUILT_IN_LEVELS[9], boss })),
    ),
  'bricks, themes': () =>
    createReplayScene(
      'bricks',
      'normal',
      BUILT_IN_LEVELS.map((level, index) => ({ ...level, theme: THEME_IDS[1 + (index % 5)] })),
    ),
  'bricks, every row sliding': () =>
    createReplayScene(
      'bricks',
      'normal',
      BUILT_IN_LEVELS.map((level) => ({
        ...level,
        allowsPull: true,
        slidingRows: Array.from({ length: level.rows }, (_, row) => ({
          row,
          range: 80,
          speed: row % 2 ? 60 : -60,
        })),
      })),
    ),
  'falling-blocks': () => createReplayScene('falling-blocks', 'marathon'),
  platformer: () => createReplayScene('platformer', 'adventure'),
  asteroids: () => createReplayScene('asteroids', 'arcade'),
  jumper: () => createReplayScene('jumper', 'endless'),
};
