import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { secondsToTicks } from '../../src/core/simulation/rules';
import { BUILT_IN_LEVELS } from '../../src/games/bricks/levels/content/built-in-levels';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { GAME_REGISTRY } from '../../src/games/registry';
import { readLevelCode } from '../../src/levels/formats/level-code';
import { listGoldenRuns, openRecording } from '../contract/golden-run';
import { serveSite } from '../e2e/support/site';
import { recordBotRun, createReplayInputSource } from '../support/recording';
import { launchChromium } from './chromium';
import { launchFirefox } from './firefox';
import { createPageDriver } from './page-driver';
import {
  countCanvasColors,
  getEditorGrid,
  replayInputs,
  getRunState,
  installPlayProbe,
} from './page-scripts';
import { launchWebKit } from './webkit';

const ENGINES = { Chromium: launchChromium, WebKit: launchWebKit, Firefox: launchFirefox };
const VIEWPORT = { width: 480, height: 844 };
const RECORDED_TICKS = secondsToTicks(5 * 60);
const GAME_IDS = GAME_REGISTRY.map(({ id }) => id);

/** By game id: a bot's run in each mode, and the golden runs that are not of a mode. Every engine replays them. */
const recordings = new Map();

async function getRecordings(id) {
  const game = await GAME_REGISTRY.find((entry) => entry.id === id).loadGame();
  const recordMode = ({ id: mode }) =>
    recordBotRun(game, { mode, seed: 7, content: BUILT_IN_LEVELS }, RECORDED_TICKS);
  const replayGoldenRun = async ({ runId, mode }) => {
    const { inputs, session } = await openRecording(id, game, mode, runId);
    const saved = game.rules.save(session.state);
    session.run(inputs.length);
    return {
      mode: runId,
      saved,
      inputs,
      finalState: JSON.parse(JSON.stringify(game.rules.save(session.state).state)),
    };
  };
  if (!recordings.has(id)) {
    const extraRuns = (await listGoldenRuns(id, game)).filter(({ runId, mode }) => runId !== mode.id);
    recordings.set(id, await Promise.all([...game.modes.map(recordMode), ...extraRuns.map(replayGoldenRun)]));
  }
  return recordings.get(id);
}

describe.each(Object.keys(ENGINES))('%s', (name) => {
  let engine, site, tab;

  beforeAll(async () => {
    engine = await ENGINES[name](VIEWPORT);
    console.log(name, engine.version);
  });
  afterAll(() => engine?.close());
  beforeEach(visitNewSite);
  afterEach(async () => {
    site.stop();
    expect(await tab.takePageErrors()).toEqual([]);
  });

  /** Each site has its own port, and so its own storage. */
  async function visitNewSite() {
    site = await serveSite();
    tab = createPageDriver(engine, site);
    await tab.start();
  }

  async function startNewGame(id) {
    await tab.open(`/${id}`);
    await tab.click('New game');
    await tab.waitUntilPlaying();
  }

  async function reloadOffline() {
    await tab.waitUntil(() => navigator.serviceWorker.controller?.state === 'activated');
    site.stop();
    await tab.reload();
  }

  test('starts offline, and opens screens that it has never shown', async () => {
    await tab.waitForText('Ready to play offline');
    await reloadOffline();
    await tab.waitForText('Campaign');
    const screens = {
      '/settings': 'by-settings',
      '/bricks/library': 'by-library',
      '/bricks/help': 'by-help',
    };
    for (const [route, element] of Object.entries(screens)) {
      await tab.open(route);
      await tab.waitUntil((selector) => Boolean(document.querySelector(selector)), `${element} h1`);
    }
  });

  test.each(GAME_IDS)('plays %s, saves it, and loads it after an offline reload', async (id) => {
    await tab.evaluate(installPlayProbe);
    await startNewGame(id);
    await engine.keyDown('Space');
    await tab.waitUntil(() => probe.hasPress);
    await engine.keyUp('Space');
    await tab.waitUntil(() => probe.hasSound);
    expect(await tab.evaluate(countCanvasColors)).toBeGreaterThan(20);

    await tab.click('Pause');
    await tab.click('Save');
    await tab.waitForText('Saved');
    const saved = await tab.evaluate(getRunState);
    expect(saved).not.toEqual(await tab.evaluate(() => probe.initialState));

    await reloadOffline();
    await tab.evaluate(installPlayProbe);
    await tab.click('Load');
    expect(await tab.waitUntil(() => probe.initialState)).toEqual(saved);
    await tab.waitUntilPlaying();
  });

  test('does not pull back a player who leaves for another site during play', async () => {
    await startNewGame('bricks');
    const previousSite = site;
    await visitNewSite().finally(previousSite.stop);
    await tab.waitForText('Ready to play offline');
    expect(await tab.evaluate(() => location.href)).toBe(site.url);
  });

  test('edits a level, saves it, and has it to test and share after an offline reload', async () => {
    await tab.click('Editor');
    const [x, y] = await tab.findControlCenter('Level grid');
    const before = await tab.evaluate(getEditorGrid);
    await engine.stroke([-60, 0, 60].map((dx) => [x + dx, y]));
    await tab.click('Save level');
    await tab.waitForText('Level saved');
    const edited = await tab.evaluate(getEditorGrid);
    expect(edited.level).not.toEqual(before.level);
    expect(edited.pixels).not.toBe(before.pixels);

    await reloadOffline();
    await tab.waitForText('Saved');
    expect((await tab.evaluate(getEditorGrid)).level).toEqual(edited.level);
    await tab.click('Playtest');
    await tab.waitForText('The bot played');

    await tab.click('Share');
    const code = await tab.waitUntil(() => document.querySelector('[aria-label="Level code"]')?.value);
    expect((await readLevelCode(brickLevelType, code)).value.level).toEqual(edited.level);
    await tab.open(`/level/${code}`);
    await tab.click('Play');
    await tab.waitUntilPlaying();
  });

  test.each(GAME_IDS)('ends recorded runs of %s in the same state as Node', async (id) => {
    const runs = await getRecordings(id);
    await startNewGame(id);
    await tab.click('Pause');
    for (const { mode, saved, inputs, finalState } of runs) {
      expect(finalState, mode).not.toEqual(saved.state);
      const actualState = await tab.evaluate(
        `(...run) => (${replayInputs})(${createReplayInputSource}, ...run)`,
        saved,
        inputs,
      );
      expect(actualState, mode).toEqual(finalState);
    }
  });
});
