import { NO_POINTER } from '../../../core/simulation/input';
import type { Sprite } from '../../../platform/graphics/atlas';
import { palette } from '../../../platform/graphics/palette';
import { CapsuleKind } from '../levels/capsule-types';
import { BRICK_AREA_HEIGHT, FIELD_WIDTH } from '../levels/level';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import type { ViewServices, Frame, View } from '../../types';
import { BallView } from './ball-view';
import { BoardView } from './board-view';
import { VisualEffects } from './visual-effects';
import { drawEffectBadges } from './effect-badges';
import { getBossAssets } from '../asset-loader';
import { ComboMeter } from './combo-meter';
import { getStatusBand } from './layout';
import { interpolateX, interpolateY } from '../../shared/interpolation';
import { PullMeter } from './pull-meter';
import { PaddleView } from './paddle-view';
import { createEventEffects } from './event-effects';
import { EventEffectDispatcher } from '../../shared/event-effects';
import type { MessageId } from '../messages';
import { getPaddleXForPointer } from '../rules/entities/paddle';
import type { State } from '../rules/state';
import { getTimeScale } from '../rules/time-scale';
import { CAPSULE, PADDLE } from '../rules/tuning';
import { createSprites } from './sprites';
import { getTheme, ThemeView } from './themes/theme-view';

const FLOOR = { height: 5, fadeTicks: 90, minOpacity: 0.2 };
const EXIT_GATE = { x: FIELD_WIDTH - 28, y: PADDLE.top + PADDLE.height / 2 };

export function createView(surface: RenderSurface, services: ViewServices<MessageId>): View<State> {
  const { dynamicLayer, atlas } = surface;
  const sprites = createSprites(atlas, (id) => services.translate(`capsule.${id}`));
  const themeView = new ThemeView(surface);
  const boardView = new BoardView(surface, themeView);
  const ballView = new BallView(dynamicLayer, sprites);
  const paddleView = new PaddleView(dynamicLayer, sprites, themeView);
  const bossAssets = getBossAssets();
  const bossView = bossAssets && new bossAssets.BossView(dynamicLayer, atlas, services);
  const drifterView = bossAssets && new bossAssets.DrifterView(dynamicLayer, atlas);
  const statusBand = getStatusBand(surface.height);
  const comboMeter = new ComboMeter(dynamicLayer, atlas, statusBand);
  const pullMeter = new PullMeter(dynamicLayer, atlas, statusBand);
  const visualEffects = new VisualEffects(atlas);
  const { particles, flashes } = visualEffects;
  const eventEffects = createEventEffects({
    services,
    sprites,
    visualEffects,
    paddleView,
    bannerTopFraction: BRICK_AREA_HEIGHT / surface.height,
  });
  const bossEffects = bossView && bossAssets.createBossEffects(sprites, visualEffects, bossView);
  const dispatcher = new EventEffectDispatcher(
    { ...eventEffects, ...bossEffects, ...bossAssets?.createDrifterEffects(sprites) },
    { services, particles, flashes },
  );

  /** Fades the floor out as the floor capsule's timer ends. A floor from another source stays opaque. */
  function drawFloor({ effectTicks }: Readonly<State>): void {
    const remainingTicks = effectTicks[CapsuleKind.floor] || Infinity;
    dynamicLayer.setOpacity(Math.min(1, FLOOR.minOpacity + remainingTicks / FLOOR.fadeTicks));
    dynamicLayer.fillRect(palette.moss, 0, CAPSULE.floorY, FIELD_WIDTH, FLOOR.height);
    dynamicLayer.setOpacity(1);
  }

  function drawPool({ items, count }: State['shots'], sprite: Sprite): void {
    for (let index = 0; index < count; index++)
      dynamicLayer.draw(sprite, items[index].x | 0, items[index].y | 0);
  }

  /** Marks the weak point, the bolts and the drifters, if the boss assets failed to load. */
  function drawEnemyFallback({ boss, bolts, drifters }: Readonly<State>): void {
    if (boss.health > 0) dynamicLayer.draw(sprites.fireball, boss.x | 0, boss.y | 0);
    drawPool(bolts, sprites.shot);
    drawPool(drifters, sprites.ring);
  }

  function drawCapsulesAndShots({ capsules, shots }: Readonly<State>, frame: Readonly<Frame>): void {
    for (let index = 0; index < capsules.count; index++) {
      const capsule = capsules.items[index];
      const { kind, isAssist } = capsule;
      const x = interpolateX(capsule, frame);
      const y = interpolateY(capsule, frame);
      if (isAssist) dynamicLayer.draw(sprites.halo, x, y);
      dynamicLayer.draw(sprites.capsules[kind], x, y);
    }
    for (let index = 0; index < shots.count; index++) {
      const shot = shots.items[index];
      dynamicLayer.draw(sprites.shot, shot.x | 0, interpolateY(shot, frame));
    }
  }

  return {
    handleEvents(events, state) {
      services.playMusic(state.level.boss && bossAssets ? bossAssets.FULL_FIRE : getTheme(state.level).tune);
      dispatcher.dispatchEvents(events, state);
    },

    // Draws from back to front. The paddle and the balls are last, so that nothing hides them.
    draw(state, frame) {
      const paddleX =
        frame.pointer === NO_POINTER
          ? interpolateX(state.paddle, frame)
          : Math.round(getPaddleXForPointer(state, frame.pointer));
      dynamicLayer.clearDirtyRects();
      if (themeView.update(state, frame)) {
        if (!state.modifiers.isDark) themeView.drawAmbientLife(services.reducedMotion ? 0 : frame.elapsedMs);
        boardView.draw(state, frame, services.reducedMotion);
      }
      if (state.modifiers.hasFloor) drawFloor(state);
      comboMeter.draw(state, frame.elapsedMs, services.reducedMotion);
      if (state.modifiers.hasPull) pullMeter.draw(state.pullCharge);
      drawEffectBadges(dynamicLayer, sprites, state, statusBand);
      if (state.isExitOpen) dynamicLayer.draw(sprites.exitGate, EXIT_GATE.x, EXIT_GATE.y);
      drifterView?.draw(state, frame);
      if (bossView) bossView.draw(state, frame);
      else drawEnemyFallback(state);
      visualEffects.draw(dynamicLayer, frame.elapsedMs, state.paddle, getTimeScale(state));
      drawCapsulesAndShots(state, frame);
      paddleView.draw(state, paddleX, frame.elapsedMs);
      ballView.draw(state, frame, paddleX);
    },
  };
}
