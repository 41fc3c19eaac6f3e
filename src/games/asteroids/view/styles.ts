// How each row of the rules' tables looks and sounds. A missing row is a type error.
import type { NoteSequence } from '../../../platform/audio/note-sequence';
import { palette } from '../../../platform/graphics/palette';
import type { TweenConfig } from '../../../platform/graphics/sprite-tweens';
import { sounds } from '../audio/sounds';
import type { PickupKindId, RockKindId, RockSizeId, WeaponId } from '../rules/tuning';

export interface RockSizeStyle {
  /** The base random seed of this size's outlines. */
  artSeed: number;
  spinMultiplier: number;
  /** Pitch shift of the explosion sound. */
  semitones: number;
  shakePx: number;
  shardCount: number;
  ringTween: TweenConfig;
}

export function createRingTween(toScale: number): TweenConfig {
  return { fromScale: toScale / 4, toScale, durationMs: 380, riseDistance: 0 };
}

export const ROCK_SIZE_STYLES: Record<RockSizeId, RockSizeStyle> = {
  small: {
    artSeed: 0,
    spinMultiplier: 3,
    semitones: 7,
    shakePx: 0,
    shardCount: 4,
    ringTween: createRingTween(0.65),
  },
  medium: {
    artSeed: 100,
    spinMultiplier: 2,
    semitones: 0,
    shakePx: 1.5,
    shardCount: 6,
    ringTween: createRingTween(1),
  },
  large: {
    artSeed: 200,
    spinMultiplier: 1,
    semitones: -7,
    shakePx: 3,
    shardCount: 8,
    ringTween: createRingTween(1.5),
  },
};

export const ROCK_COLORS: Record<RockKindId, string> = {
  teal: palette.teal,
  cobalt: palette.cobalt,
  plum: palette.plum,
  rose: palette.rose,
};

export const WEAPON_STYLES: Record<WeaponId, { shotSprite: 'bolt' | 'beam'; sound: NoteSequence }> = {
  cannon: { shotSprite: 'bolt', sound: sounds.shot },
  blaster: { shotSprite: 'bolt', sound: sounds.shot },
  spread: { shotSprite: 'bolt', sound: sounds.shot },
  rapid: { shotSprite: 'bolt', sound: sounds.shot },
  lance: { shotSprite: 'beam', sound: sounds.lance },
  nova: { shotSprite: 'beam', sound: sounds.shot },
};

/** SVG paths centered on (0, 0), in art pixels. */
export const PICKUP_ICON_PATHS: Record<PickupKindId, string> = {
  spread: 'M0 8V-9M-3 8-9-5M3 8 9-5',
  rapid: 'M-7 0 0-7 7 0M-7 8 0 1 7 8',
  lance: 'M3-10-5 1H5L-3 10',
  nova: 'M0-10V10M-10 0H10M-6-6 6 6M6-6-6 6',
  shield: 'M0-9 8-6Q8 6 0 10-8 6-8-6Z',
};
