import type { GameEventBuffer } from '../../../core/simulation/events';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { interpolateX, interpolateY } from '../../shared/interpolation';
import type { ViewServices, Frame, View } from '../../types';
import type { MessageId } from '../messages';
import { Camera } from './camera';
import { EntityRenderer } from './entity-renderer';
import { TileChunkCache } from './tile-chunk-cache';
import { drawEnding } from './ending';
import { Overlay } from './overlay';
import { createPropSprites } from './prop-art';
import { EventEffects } from './event-effects';
import type { State } from '../rules/state';
import { isInRoom } from '../rules/terrain';
import { ParallaxBackground } from './parallax-background';
import { TileViewport } from './tile-viewport';
import { createSpriteSheet, type SpriteSheet } from './sprite-sheet';
import { THEMES, type ThemeId } from './themes';
import { createTileSet, type TileSet } from './tile-art';
import { getMusicTrack } from '../audio/music';

const FIREWORK_INTERVAL_TICKS = 36;
/** A view created more than this many ticks into a level does not show the level's title. */
const TITLE_TICKS = 30;

class PlatformerView implements View<State> {
  private readonly viewport: TileViewport;
  private readonly camera: Camera;
  private readonly background: ParallaxBackground;
  private readonly chunkCache: TileChunkCache;
  private readonly spriteSheet: SpriteSheet;
  private readonly entityRenderer: EntityRenderer;
  private readonly eventEffects: EventEffects;
  private readonly overlay: Overlay;
  private readonly tileSets: Partial<Record<ThemeId, TileSet>> = {};
  private announcedLevelIndex = -1;
  private previousFireworkIndex = 0;

  constructor(
    surface: RenderSurface,
    private readonly services: ViewServices<MessageId>,
  ) {
    const viewport = (this.viewport = new TileViewport(surface));
    const props = createPropSprites(viewport.atlas);
    this.camera = new Camera(viewport.toWorldUnits(viewport.width), viewport.toWorldUnits(viewport.height));
    this.background = new ParallaxBackground(viewport, viewport.toPixels(this.camera.maxTop));
    this.chunkCache = new TileChunkCache(viewport);
    this.spriteSheet = createSpriteSheet(viewport.atlas);
    this.entityRenderer = new EntityRenderer(viewport, this.spriteSheet, props);
    this.eventEffects = new EventEffects(viewport, props, services);
    this.overlay = new Overlay(viewport, props, services);
  }

  handleEvents(events: GameEventBuffer, state: Readonly<State>): void {
    const { services } = this;
    const { levelIndex, scene } = state;
    const { title } = state.levels[levelIndex];
    this.eventEffects.handleEvents(events, state);
    services.playMusic(getMusicTrack(state));
    if (levelIndex !== this.announcedLevelIndex && state.levelTicks < TITLE_TICKS)
      services.showBanner(services.translate('levelTitle', title));
    this.announcedLevelIndex = levelIndex;

    const fireworkIndex = Math.floor(state.sceneTicks / FIREWORK_INTERVAL_TICKS);
    if (fireworkIndex > this.previousFireworkIndex && (scene === 'clear' || scene === 'ending'))
      this.eventEffects.launchFirework();
    this.previousFireworkIndex = fireworkIndex;
  }

  draw(state: Readonly<State>, frame: Readonly<Frame>): void {
    const { viewport, camera, entityRenderer } = this;
    const { player, scene } = state;
    const x = interpolateX(player, frame);
    const y = interpolateY(player, frame);
    const isEnding = scene === 'ending' || scene === 'won';
    camera.followPlayer(state, x, y, frame.elapsedMs);
    viewport.left = viewport.toPixels(camera.left);
    viewport.top = viewport.toPixels(camera.top);

    const themeId = isInRoom(state) ? 'room' : state.levels[state.levelIndex].theme;
    const isInPipe = scene === 'pipe-enter' || scene === 'pipe-exit';
    // The ending uses the first theme's background.
    this.background.draw(isEnding ? 'yard' : themeId);
    if (isInPipe) entityRenderer.drawPlayer(state, x, y);
    this.chunkCache.draw(state, (this.tileSets[themeId] ??= createTileSet(viewport.atlas, THEMES[themeId])));
    entityRenderer.drawLevelObjects(state, frame);
    entityRenderer.drawEnemies(state, frame);
    if (isEnding) drawEnding(viewport, this.spriteSheet, state);
    else if (!isInPipe) entityRenderer.drawPlayer(state, x, y);
    entityRenderer.drawAttacks(state, x, y, frame);
    this.eventEffects.draw(frame.elapsedMs);
    this.overlay.draw(state);
  }
}

export function createView(surface: RenderSurface, services: ViewServices<MessageId>): View<State> {
  return new PlatformerView(surface, services);
}
