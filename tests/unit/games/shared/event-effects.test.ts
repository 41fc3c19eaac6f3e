import { describe, expect, it, vi } from 'vitest';
import { GameEventBuffer } from '../../../../src/core/simulation/events';
import { EventEffectDispatcher } from '../../../../src/games/shared/event-effects';

const EventType = { Hit: 0, Unlisted: 1 };
const EVENT = { x: 10, y: 20, value: 3 };
const STATE = { combo: 5 };
const BURST = { frames: ['spark'], count: 4, emitter: { speed: 100 } };
const FLASH = { sprite: 'ring', tween: { durationMs: 100 } };

/** Dispatches `EVENT` once for each of `eventTypes`, and returns the mocks that receive the effects. */
function dispatchEffect(effect, { reducedMotion = false, eventTypes = [EventType.Hit], ...options } = {}) {
  const outputs = {
    services: { reducedMotion, playSound: vi.fn(), vibrate: vi.fn(), shake: vi.fn() },
    particles: { emitBurst: vi.fn() },
    flashes: { add: vi.fn() },
  };
  const events = new GameEventBuffer();
  for (const eventType of eventTypes) events.emit(eventType, EVENT.x, EVENT.y, EVENT.value);
  new EventEffectDispatcher({ [EventType.Hit]: effect }, { ...outputs, ...options }).dispatchEvents(
    events,
    STATE,
  );
  return outputs;
}

it('applies every field of a row', () => {
  const effect = {
    sound: 'hit',
    vibrationMs: 8,
    shakePx: 2,
    particles: [BURST],
    flashes: [FLASH],
    animate: vi.fn(),
    handle: vi.fn(),
  };
  const { services, particles, flashes } = dispatchEffect(effect);
  expect(services.playSound).toHaveBeenCalledWith(effect.sound, 0);
  expect(services.vibrate).toHaveBeenCalledWith(effect.vibrationMs);
  expect(services.shake).toHaveBeenCalledWith(effect.shakePx);
  expect(particles.emitBurst).toHaveBeenCalledWith(
    BURST.frames,
    EVENT.x,
    EVENT.y,
    BURST.count,
    BURST.emitter,
  );
  expect(flashes.add).toHaveBeenCalledWith(FLASH.sprite, FLASH.tween, EVENT.x, EVENT.y);
  expect(effect.animate).toHaveBeenCalledWith(expect.objectContaining(EVENT), STATE);
  expect(effect.handle).toHaveBeenCalledWith(expect.objectContaining(EVENT), STATE);
});

it('applies a row once for each event, and ignores event types without a row', () => {
  const handle = vi.fn();
  dispatchEffect({ handle }, { eventTypes: [EventType.Hit, EventType.Unlisted, EventType.Hit] });
  expect(handle).toHaveBeenCalledTimes(2);
});

it('computes function fields from the event and the state', () => {
  const { services } = dispatchEffect({
    sound: ({ value }) => `hit${value}`,
    semitones: (_event, { combo }) => combo,
  });
  expect(services.playSound).toHaveBeenCalledWith(`hit${EVENT.value}`, STATE.combo);
});

it('skips an undefined sound, and a vibration or shake of 0', () => {
  const { services } = dispatchEffect({ sound: () => undefined, vibrationMs: () => 0, shakePx: () => 0 });
  expect(services.playSound).not.toHaveBeenCalled();
  expect(services.vibrate).not.toHaveBeenCalled();
  expect(services.shake).not.toHaveBeenCalled();
});

it("emits a burst at the view position plus its offset, into the burst's own system", () => {
  const cellSize = 16;
  const [viewX, viewY] = [EVENT.x * cellSize, EVENT.y * cellSize];
  const burst = { ...BURST, offsetX: 1, offsetY: -2, system: { emitBurst: vi.fn() } };
  const handle = vi.fn();
  const { particles, flashes } = dispatchEffect(
    { particles: [burst], flashes: [FLASH], handle },
    { getViewX: ({ x }) => x * cellSize, getViewY: ({ y }) => y * cellSize },
  );
  expect(burst.system.emitBurst).toHaveBeenCalledWith(
    burst.frames,
    viewX + burst.offsetX,
    viewY + burst.offsetY,
    burst.count,
    burst.emitter,
  );
  expect(particles.emitBurst).not.toHaveBeenCalled();
  expect(flashes.add).toHaveBeenCalledWith(FLASH.sprite, FLASH.tween, viewX, viewY);
  expect(handle).toHaveBeenCalledWith({ ...EVENT, viewX, viewY }, STATE);
});

describe('reduced motion', () => {
  it('omits flashes and animate, and keeps sound, vibration and handle', () => {
    const effect = { sound: 'hit', vibrationMs: 8, flashes: [FLASH], animate: vi.fn(), handle: vi.fn() };
    const { services, flashes } = dispatchEffect(effect, { reducedMotion: true });
    expect(flashes.add).not.toHaveBeenCalled();
    expect(effect.animate).not.toHaveBeenCalled();
    expect(services.playSound).toHaveBeenCalledOnce();
    expect(services.vibrate).toHaveBeenCalledOnce();
    expect(effect.handle).toHaveBeenCalledOnce();
  });

  it('keeps, omits or substitutes each burst as it specifies', () => {
    const staticEmitter = { speed: 0 };
    const bursts = [
      { ...BURST, frames: 'kept' },
      { ...BURST, frames: 'omitted', reducedMotion: 'omit' },
      { ...BURST, frames: 'substituted', reducedMotion: staticEmitter },
    ];
    const getEmittersByFrames = (reducedMotion) => {
      const { calls } = dispatchEffect({ particles: bursts }, { reducedMotion }).particles.emitBurst.mock;
      return Object.fromEntries(calls.map(([frames, , , , emitter]) => [frames, emitter]));
    };
    const { emitter } = BURST;
    expect(getEmittersByFrames(true)).toEqual({ kept: emitter, substituted: staticEmitter });
    expect(getEmittersByFrames(false)).toEqual({ kept: emitter, omitted: emitter, substituted: emitter });
  });
});
