import { vi } from 'vitest';
import { getDefaultSettings } from '../../src/games/types';
import { createRenderSurface } from '../../src/platform/graphics/render-surface';

/**
 * A canvas whose context accepts and counts any call, and throws on a non-finite number or a missing image.
 */
class FakeCanvas {
  callCount = 0;

  constructor(
    public width = 0,
    public height = 0,
  ) {}

  getContext() {
    const createMethodStub =
      (name) =>
      (...args) => {
        this.callCount++;
        if (args.some((value) => value === undefined && name === 'drawImage'))
          throw new Error('drawImage received an undefined argument');
        if (args.some((value) => typeof value === 'number' && !Number.isFinite(value))) {
          throw new Error(`Non-finite argument in ${name}(${args.join(', ')})`);
        }
        return { addColorStop() {}, width: 10 };
      };
    return new Proxy({ canvas: this }, { get: (target, name) => (target[name] ??= createMethodStub(name)) });
  }
}

/** Returns the game's view on fake canvases, and a record of its ViewServices calls. */
export function createViewFixture(game, availableSize = { width: 390, height: 640 }) {
  vi.stubGlobal('OffscreenCanvas', FakeCanvas);
  vi.stubGlobal('Path2D', Object);
  vi.stubGlobal('devicePixelRatio', 2);
  const canvases = [new FakeCanvas(), new FakeCanvas()];
  const size = game.getFieldSize(availableSize);
  const recorded = {
    sounds: new Set(),
    musicTracks: new Set(),
    messageIds: new Set(),
    banners: [],
    announcements: [],
  };
  const view = game.createView(createRenderSurface(...canvases, size, availableSize.width / size.width), {
    reducedMotion: false,
    settings: getDefaultSettings(game),
    playSound: (sound) => recorded.sounds.add(sound),
    playMusic: (track) => recorded.musicTracks.add(track),
    vibrate() {},
    shake() {},
    translate: (id) => (recorded.messageIds.add(id), id),
    announceToScreenReader: (text) => recorded.announcements.push(text),
    showBanner: (headline) => recorded.banners.push(headline),
  });
  return { view, recorded, getDrawCallCount: () => canvases[0].callCount + canvases[1].callCount };
}
