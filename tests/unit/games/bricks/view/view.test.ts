import { beforeAll, describe, expect, it, vi } from 'vitest';
import { GameEventBuffer } from '../../../../../src/core/simulation/events';
import { NO_POINTER } from '../../../../../src/core/simulation/input';
import { drawBrick } from '../../../../../src/games/bricks/view/brick-art';
import { drawCapsule } from '../../../../../src/games/bricks/view/capsule-art';
import { game } from '../../../../../src/games/bricks/game';
import { GameEventType } from '../../../../../src/games/bricks/rules/events';
import { MECHANISM_SOUNDS } from '../../../../../src/games/bricks/audio/mechanism-sounds';
import { BRICK_SOUNDS, CAPSULE_SOUNDS } from '../../../../../src/games/bricks/audio/sounds';
import { BrickKind, BRICK_TYPES, NONE } from '../../../../../src/games/bricks/levels/brick-types';
import { BUILT_IN_LEVELS } from '../../../../../src/games/bricks/levels/content/built-in-levels';
import { CAPSULE_TYPES } from '../../../../../src/games/bricks/levels/capsule-types';
import { getMessages } from '../../../../../src/games/bricks/messages';
import { getLevelTitle } from '../../../../../src/games/bricks/level-titles';
import { needsWorldAssets, loadWorldAssets } from '../../../../../src/games/bricks/asset-loader';
import { createViewFixture } from '../../../../support/view-fixture';

beforeAll(() => Promise.all([game.loadAssets({ levels: BUILT_IN_LEVELS }), loadWorldAssets()]));

const FRAME = { alpha: 1, elapsedMs: 16, pointer: NO_POINTER };

const createState = (startLevelIndex = 0, levels = BUILT_IN_LEVELS) =>
  game.rules.create(1, { levels, difficulty: 'normal', startLevelIndex });

function createEventBuffer(...entries) {
  const events = new GameEventBuffer();
  for (const [eventType, value] of entries) events.emit(eventType, 280, 300, value);
  return events;
}

/** Returns the paths and texts that `draw` draws, without their colors. */
function recordShapes(draw) {
  const shapes = [];
  vi.stubGlobal('Path2D', String);
  const createMethodStub = (name) => (firstArgument) => {
    if (firstArgument && ['fill', 'stroke', 'fillText'].includes(name)) shapes.push(String(firstArgument));
    return { addColorStop() {} };
  };
  draw(new Proxy({}, { get: (_, name) => createMethodStub(name) }));
  return shapes.join();
}

describe('each brick and capsule', () => {
  it('has a unique shape, independent of color', () => {
    const bricks = BRICK_TYPES.map(({ symbol }) =>
      recordShapes((context) => drawBrick(context, symbol, 0, 0, 40, 27)),
    );
    const capsules = CAPSULE_TYPES.map(({ symbol }) =>
      recordShapes((context) => drawCapsule(context, symbol, 0, 0)),
    );
    expect(new Set([...bricks, ...capsules, '']).size).toBe(BRICK_TYPES.length + CAPSULE_TYPES.length + 1);
  });

  it('loads the world assets if, and only if, its art is among them', async () => {
    const drawMechanism = vi.spyOn(await loadWorldAssets(), 'drawMechanism');
    for (const { symbol } of BRICK_TYPES) {
      drawMechanism.mockClear();
      recordShapes((context) => drawBrick(context, symbol, 0, 0, 40, 27));
      expect(drawMechanism, symbol).toHaveBeenCalledTimes(Number(needsWorldAssets({ bricks: symbol })));
    }
  });

  it('has a unique sound, which the view plays', () => {
    const allSounds = [...Object.values({ ...BRICK_SOUNDS, ...MECHANISM_SOUNDS }), ...CAPSULE_SOUNDS];
    expect(new Set(allSounds.map((sound) => JSON.stringify(sound))).size).toBe(
      BRICK_TYPES.length + CAPSULE_TYPES.length,
    );
    const { view, recorded } = createViewFixture(game);
    const breakEvents = BRICK_TYPES.map((_, kind) => [GameEventType.BrickBroken, kind]);
    view.handleEvents(
      createEventBuffer(
        ...breakEvents,
        ...CAPSULE_TYPES.map((_, kind) => [GameEventType.CapsuleCollected, kind]),
      ),
      createState(),
    );
    expect(allSounds.filter((sound) => !recorded.sounds.has(sound))).toEqual([]);
    expect([...recorded.messageIds].filter((id) => !(id in getMessages()))).toEqual([]);
  });
});

describe('the view', () => {
  const silentEventNames = ['PointsAwarded', 'ComboIncreased', 'CapsuleDropped', 'DrifterSpawned'];
  it.each(Object.keys(GameEventType).filter((name) => !silentEventNames.includes(name)))(
    'plays a sound for %s',
    (name) => {
      const { view, recorded } = createViewFixture(game);
      const state = createState();
      view.handleEvents(
        createEventBuffer([GameEventType[name], name === 'PortalEntered' ? BrickKind.portal1 : 1]),
        state,
      );
      view.draw(state, FRAME);
      expect(recorded.sounds.size).toBeGreaterThan(0);
    },
  );

  it('repaints only the cell that changed', () => {
    const { view, getDrawCallCount } = createViewFixture(game);
    const state = Object.assign(createState(), { levelTicks: 100 });
    const countFrameDrawCalls = () => {
      const previousCount = getDrawCallCount();
      view.draw(state, FRAME);
      return getDrawCallCount() - previousCount;
    };
    expect(countFrameDrawCalls()).toBeGreaterThan(100);
    const idleCallCount = countFrameDrawCalls();
    expect(idleCallCount).toBeLessThan(40);
    state.board.bricks[state.board.bricks.findIndex((kind) => kind !== NONE)] = NONE;
    state.board.revision++;
    expect(countFrameDrawCalls() - idleCallCount).toSatisfy((extra) => extra > 0 && extra < 5);
  });

  it('makes as many draw calls after 1000 explosions as after 50', () => {
    const countDrawCallsAfter = (explosionCount) => {
      const { view, getDrawCallCount } = createViewFixture(game);
      const state = createState();
      view.draw(state, FRAME);
      view.handleEvents(
        createEventBuffer(
          ...Array(explosionCount).fill([GameEventType.Explosion, 0]),
          ...Array(explosionCount).fill([GameEventType.BrickBroken, 0]),
        ),
        state,
      );
      const previousCount = getDrawCallCount();
      view.draw(state, FRAME);
      return getDrawCallCount() - previousCount;
    };
    expect(countDrawCallsAfter(1000)).toBe(countDrawCallsAfter(50));
  });

  it('shows the title of a user level untranslated', () => {
    const { view, recorded } = createViewFixture(game);
    view.handleEvents(
      createEventBuffer([GameEventType.LevelStart]),
      createState(0, [{ ...BUILT_IN_LEVELS[0], title: '<b>', author: 'Ann' }]),
    );
    expect(recorded.banners).toEqual(['<b>']);
    expect(getLevelTitle({ title: 'constructor', author: 'Brickyard' })).toBe('constructor');
  });
});
