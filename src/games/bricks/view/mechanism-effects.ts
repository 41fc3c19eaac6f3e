import type { EventEffectTable } from '../../shared/event-effects';
import { GATE_OPENED_SOUND, MECHANISM_SOUNDS } from '../audio/mechanism-sounds';
import { sounds } from '../audio/sounds';
import { BRICK_TYPES } from '../levels/brick-types';
import { GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import { EMITTERS, TWEENS, VIBRATION_MS } from './effect-presets';
import type { Sprites } from './sprites';

/** Returns the effects of bumpers, portals and gates. */
export function createMechanismEffects(sprites: Sprites): EventEffectTable<State> {
  const expandingRing = { sprite: sprites.ring, tween: TWEENS.burst };
  return {
    [GameEventType.BumperHit]: {
      sound: MECHANISM_SOUNDS.bumper,
      vibrationMs: VIBRATION_MS.light,
      flashes: [expandingRing],
    },
    [GameEventType.PortalEntered]: {
      sound: ({ value }) => MECHANISM_SOUNDS[BRICK_TYPES[value].id],
      flashes: [{ sprite: sprites.ring, tween: TWEENS.shrink }],
    },
    [GameEventType.PortalExited]: { sound: sounds.wall, semitones: 12, flashes: [expandingRing] },
    [GameEventType.GateOpened]: {
      sound: GATE_OPENED_SOUND,
      vibrationMs: VIBRATION_MS.medium,
      particles: [{ frames: ({ value }) => sprites.shards[value], count: 4, emitter: EMITTERS.shards }],
    },
  };
}
