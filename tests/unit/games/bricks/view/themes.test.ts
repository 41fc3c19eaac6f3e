import { beforeAll, describe, expect, it, vi } from 'vitest';
import { NO_POINTER } from '../../../../../src/core/simulation/input';
import { GameEventBuffer } from '../../../../../src/core/simulation/events';
import { game } from '../../../../../src/games/bricks/game';
import { BUILT_IN_LEVELS } from '../../../../../src/games/bricks/levels/content/built-in-levels';
import { BRICK_AREA_HEIGHT } from '../../../../../src/games/bricks/levels/level';
import { startLevel } from '../../../../../src/games/bricks/rules/run';
import { AmbientLife } from '../../../../../src/games/bricks/view/themes/ambient-life';
import { THEME_TABLE } from '../../../../../src/games/bricks/view/themes/theme-table';
import { ThemeView } from '../../../../../src/games/bricks/view/themes/theme-view';
import { loadWorldAssets } from '../../../../../src/games/bricks/asset-loader';
import { createViewFixture } from '../../../../support/view-fixture';

const FRAME = { alpha: 1, elapsedMs: 16, pointer: NO_POINTER };

function createState(...themeIds) {
  const levels = themeIds.map((theme) => ({ ...BUILT_IN_LEVELS[0], theme }));
  return game.rules.create(1, { levels, difficulty: 'normal' });
}

function getPlayedTunes(state) {
  const { view, recorded } = createViewFixture(game);
  view.handleEvents(new GameEventBuffer(), state);
  view.draw(state, FRAME);
  return [...recorded.musicTracks];
}

function createThemeView() {
  const createView = (surface) => ({ surface, themeView: new ThemeView(surface) });
  return createViewFixture({ ...game, createView }).view;
}

it('loads the world assets once, only for a run that needs them, and uses the brickyard until then', async () => {
  const state = createState('ice', 'brickyard');
  expect(game.loadAssets(createState('brickyard'))).toBeUndefined();
  expect(getPlayedTunes(state)).toEqual([THEME_TABLE.brickyard.tune]);
  await expect(game.loadAssets(createState('brickyard', 'orbit'))).resolves.toBeDefined();
  expect(game.loadAssets(state)).toBeUndefined();
  expect(getPlayedTunes(state)).toEqual([THEME_TABLE.ice.tune]);
});

it.each([
  { reducedMotion: false, expectedTimesMs: [16, 32] },
  { reducedMotion: true, expectedTimesMs: [0, 0] },
])(
  'animates the backdrop unless reducedMotion is set ($reducedMotion)',
  ({ reducedMotion, expectedTimesMs }) => {
    const drawSpy = vi.spyOn(AmbientLife.prototype, 'draw');
    const createView = (surface, services) => game.createView(surface, { ...services, reducedMotion });
    const { view } = createViewFixture({ ...game, createView });
    const state = createState('brickyard');
    view.draw(state, FRAME);
    view.draw(state, FRAME);
    expect(drawSpy.mock.calls.map(([, timeMs]) => timeMs)).toEqual(expectedTimesMs);
    drawSpy.mockRestore();
  },
);

describe.each(Object.entries(THEME_TABLE))('the theme %s', (themeId, theme) => {
  beforeAll(loadWorldAssets);
  const otherThemeId = themeId === 'ice' ? 'orbit' : 'ice';

  it('replaces another theme over several frames, and releases its sprites', () => {
    const { surface, themeView } = createThemeView();
    const state = createState(otherThemeId, themeId);
    expect(themeView.update(state, FRAME)).toBe(true);
    const previousPage = themeView.paddleSprites.body.page;

    startLevel(state, 1);
    const results = [...theme.backdropLayers, 'sprites'].map(() => themeView.update(state, FRAME));
    expect(results).toEqual([...theme.backdropLayers.map(() => false), true]);
    expect(themeView.theme).toBe(theme);
    expect(previousPage.width).toBe(0);
    expect(themeView.paddleSprites.body.page.width).toBeGreaterThan(0);

    surface.canvases.releaseCanvases();
    expect(themeView.paddleSprites.body.page.width).toBe(0);
  });

  it('is complete in one still frame', () => {
    const { themeView } = createThemeView();
    const state = createState(otherThemeId, themeId);
    themeView.update(state, FRAME);
    startLevel(state, 1);
    expect(themeView.update(state, { ...FRAME, elapsedMs: 0 })).toBe(true);
  });

  it('animates at most eight sprites, and none over the bricks', () => {
    const atlas = { addFrames: (frameCount, size) => Array(frameCount).fill({ size }) };
    const ambientLife = new AmbientLife(atlas, theme.ambientSprites);
    const tops = [];
    for (let timeMs = 0; timeMs < 40_000; timeMs += 250) {
      const draw = ({ size }, _, y) => tops.push(y - size / 2);
      ambientLife.draw({ draw, setOpacity() {} }, timeMs, BRICK_AREA_HEIGHT);
    }
    expect(theme.ambientSprites.flatMap(({ origins }) => origins).length).toBeLessThanOrEqual(8);
    expect(tops).not.toEqual([]);
    expect(Math.min(...tops)).toBeGreaterThanOrEqual(BRICK_AREA_HEIGHT - 1);
  });
});
