import { createSequence } from '../../../platform/audio/note-sequence';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { EventEffectTable } from '../../shared/event-effects';
import { interpolateX, interpolateY } from '../../shared/interpolation';
import type { Frame } from '../../types';
import { CLICK, RISING } from '../audio/sounds';
import { GameEventType } from '../rules/events';
import type { State } from '../rules/state';
import { DRIFTER } from '../rules/tuning';
import { drawDrifter, WING_FRAME_COUNT } from './drifter-art';
import { EMITTERS, TWEENS } from './effect-presets';
import type { Sprites } from './sprites';

const TICKS_PER_WING_FRAME = 4;
const DESTROYED_SOUND = createSequence(0.04, [RISING, 'E5 A5'], [CLICK, 'A6 .']);

export function createDrifterEffects(sprites: Sprites): EventEffectTable<State> {
  return {
    [GameEventType.DrifterSpawned]: { flashes: [{ sprite: sprites.ring, tween: TWEENS.shrink }] },
    [GameEventType.DrifterDestroyed]: {
      sound: DESTROYED_SOUND,
      particles: [{ frames: sprites.sparks, count: 10, emitter: EMITTERS.shards }],
    },
  };
}

export class DrifterView {
  private readonly wingFrames: Sprite[];

  constructor(
    private readonly layer: CanvasLayer,
    atlas: Atlas,
  ) {
    this.wingFrames = atlas.addFrames(WING_FRAME_COUNT, 44, 40, drawDrifter);
  }

  draw({ drifters }: Readonly<State>, frame: Readonly<Frame>): void {
    const { layer } = this;
    for (let index = 0; index < drifters.count; index++) {
      const drifter = drifters.items[index];
      if (drifter.ageTicks < DRIFTER.fadeInTicks) layer.setOpacity(drifter.ageTicks / DRIFTER.fadeInTicks);
      const sprite = this.wingFrames[Math.floor(drifter.ageTicks / TICKS_PER_WING_FRAME) % WING_FRAME_COUNT];
      layer.draw(sprite, interpolateX(drifter, frame), interpolateY(drifter, frame));
      layer.setOpacity(1);
    }
  }
}
