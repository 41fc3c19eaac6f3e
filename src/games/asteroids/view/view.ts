import { ParticleSystem } from '../../../platform/graphics/particles';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { SpriteTweens } from '../../../platform/graphics/sprite-tweens';
import { EventEffectDispatcher } from '../../shared/event-effects';
import { ScorePopups } from '../../shared/score-popups';
import type { ViewServices, View } from '../../types';
import { getMusicTrack } from '../audio/music';
import type { State } from '../rules/state';
import { PICKUP_KIND_IDS } from '../rules/tuning';
import { paintBackground } from './background';
import { drawPickups, drawRocks, drawSaucer, drawShip, drawShots } from './entities';
import { createEventEffects } from './event-effects';
import { LoopingEffects } from './looping-effects';
import { PickupCaption } from './pickup-caption';
import { createSprites } from './sprites';
import { drawTimerBars } from './timer-bars';
import { drawWrapWarnings } from './wrap-warnings';
import { WrappingRenderer } from './wrapping-renderer';
import type { MessageId } from '../messages';

const MAX_PARTICLE_COUNT = 32;
const MAX_FLASH_COUNT = 6;
const POPUP_FONT_SIZE = 170;
/** Points scored within this time share one popup, so that popups do not overlap. */
const POPUP_BATCH_WINDOW_MS = 150;

export function createView(surface: RenderSurface, services: ViewServices<MessageId>): View<State> {
  const sprites = createSprites(surface.atlas);
  const renderer = new WrappingRenderer(surface);
  const particles = new ParticleSystem(MAX_PARTICLE_COUNT);
  const flashes = new SpriteTweens(MAX_FLASH_COUNT);
  const scorePopups = new ScorePopups(surface.atlas, POPUP_FONT_SIZE, POPUP_BATCH_WINDOW_MS);
  const pickupCaption = new PickupCaption(
    surface,
    PICKUP_KIND_IDS.map((kind) => services.translate(kind)),
  );
  const loopingEffects = new LoopingEffects(services, sprites, particles);
  const dispatcher = new EventEffectDispatcher(
    createEventEffects({ viewSize: surface, services, sprites, scorePopups, pickupCaption }),
    { services, particles, flashes },
  );
  paintBackground(surface);

  return {
    handleEvents(events, state) {
      services.playMusic(getMusicTrack(state));
      dispatcher.dispatchEvents(events, state);
    },
    draw(state, frame) {
      const { elapsedMs } = frame;
      loopingEffects.update(state, elapsedMs);
      surface.dynamicLayer.clearDirtyRects();
      drawTimerBars(surface, sprites, state);
      flashes.draw(renderer, elapsedMs);
      particles.draw(renderer, elapsedMs);
      drawRocks(renderer, sprites, state, frame);
      drawPickups(renderer, sprites, state, frame);
      drawSaucer(renderer, sprites, state, frame);
      scorePopups.draw(surface.dynamicLayer, elapsedMs);
      pickupCaption.draw(elapsedMs);
      drawShots(renderer, sprites, state, frame);
      drawWrapWarnings(renderer, sprites, state);
      drawShip(renderer, sprites, state, frame);
    },
  };
}
