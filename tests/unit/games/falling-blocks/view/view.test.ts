import { describe, expect, it, vi } from 'vitest';
import { game } from '../../../../../src/games/falling-blocks/game';
import { CELL_SIZE, getFieldSize, Layout } from '../../../../../src/games/falling-blocks/view/layout';
import { CLEAR_TYPES } from '../../../../../src/games/falling-blocks/rules/clear-types';
import { getLitLampCount } from '../../../../../src/games/falling-blocks/view/side-panels';
import { PIECE_COLORS, PIECE_PATTERNS } from '../../../../../src/games/falling-blocks/view/tile-art';
import { getMessages } from '../../../../../src/games/falling-blocks/messages';
import { PIECE_KIND_COUNT } from '../../../../../src/games/falling-blocks/rules/pieces';
import { SPAWN_ROW } from '../../../../../src/games/falling-blocks/rules/tuning';
import { createViewFixture } from '../../../../support/view-fixture';
import { playClear } from '../clear-setups';
import { createFixture } from '../fixture';

/** Plays the clears in `ids`, passing each one's events to a view, and returns the last banner. */
function getLastBanner(ids) {
  const fixture = createFixture();
  let banner;
  const messages = getMessages();
  const createView = (surface, services) =>
    game.createView(surface, {
      ...services,
      translate: (id, value) => (value === undefined ? messages[id] : messages[id](value)),
      showBanner: (headline, detail) => (banner = { headline, detail }),
    });
  const { view } = createViewFixture({ ...game, createView });
  for (const id of ids) {
    playClear(fixture, id);
    view.handleEvents(fixture.session.events, fixture.state);
  }
  return banner;
}

describe('the banner', () => {
  it.each(CLEAR_TYPES.filter(({ id }) => id !== 'single'))('names a $id', ({ id }) => {
    expect(getLastBanner([id])).toEqual({ headline: getMessages()[id], detail: '' });
    expect(getMessages()[id]).toBeTypeOf('string');
  });

  it.each([
    { ids: ['single'], headline: '', detail: 'Single' },
    { ids: ['single', 'single', 'single'], headline: 'Single', detail: 'Combo ×2' },
    { ids: ['quad', 'spinDouble'], headline: 'T-spin double', detail: 'Back-to-back ×1 · Combo ×1' },
    { ids: ['perfect2'], headline: 'Perfect clear', detail: 'Double' },
    { ids: ['quad', 'quad', 'nothing', 'double'], headline: 'Double', detail: 'Level 2' },
  ])('after $ids shows $headline and $detail', ({ ids, headline, detail }) => {
    expect(getLastBanner(ids)).toEqual({ headline, detail });
  });
});

describe('the view', () => {
  it('has a distinct color and pattern for each piece kind', () => {
    expect(new Set(PIECE_COLORS).size).toBe(PIECE_KIND_COUNT);
    expect(new Set(PIECE_PATTERNS).size).toBe(PIECE_KIND_COUNT);
  });

  it.each([
    [360, 490],
    [390, 690],
    [844, 390],
    [1280, 800],
  ])(
    'fits the spawn rows, the floor and both panels in %i×%i px, with whole-pixel tiles',
    (width, height) => {
      vi.stubGlobal('devicePixelRatio', 2);
      const size = getFieldSize({ width, height });
      const layout = new Layout(size);
      const tileSizePx = Math.min(width / size.width, height / size.height) * CELL_SIZE * 2;
      expect(tileSizePx).toBeCloseTo(Math.round(tileSizePx));
      expect(layout.getRowY(SPAWN_ROW) - CELL_SIZE / 2).toBeGreaterThan(0);
      expect(layout.floorY).toBeLessThan(size.height);
      expect(layout.holdPanel.x).toBeGreaterThan(0);
      expect(layout.nextPanel.x + layout.nextPanel.width).toBeLessThan(size.width);
    },
  );

  it.each([
    ['marathon', { lineCount: 23 }, 3],
    ['sprint', { lineCount: 23 }, 5],
    ['ultra', { ticks: 1800 }, 8],
    ['zen', { lineCount: 109 }, 9],
  ])('in %s at %j lights %i progress lamps', (mode, progress, expectedLampCount) => {
    expect(getLitLampCount({ ...createFixture({ mode }).state, ...progress })).toBe(expectedLampCount);
  });

  it('does not repaint an unchanged stack', () => {
    const { view, getDrawCallCount } = createViewFixture(game);
    const countSecondFrameDraws = (rows) => {
      const { state } = createFixture().setBoard(rows, 'T');
      state.pieceCount = rows.length;
      view.draw(state, { elapsedMs: 0 });
      const previousCount = getDrawCallCount();
      view.draw(state, { elapsedMs: 0 });
      return getDrawCallCount() - previousCount;
    };
    expect(countSecondFrameDraws(Array(14).fill('#########.'))).toBe(countSecondFrameDraws([]));
  });
});
