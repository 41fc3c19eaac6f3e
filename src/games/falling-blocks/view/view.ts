import type { GameEventBuffer } from '../../../core/simulation/events';
import type { Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import { ParticleSystem } from '../../../platform/graphics/particles';
import { EventEffectDispatcher } from '../../shared/event-effects';
import { ScorePopups } from '../../shared/score-popups';
import type { ViewServices, Frame, View } from '../../types';
import { BackgroundCache } from './background-cache';
import { ClearAnnouncer } from './clear-announcer';
import { createEventEffects } from './event-effects';
import { HearthFlames } from './hearth-flames';
import { LockAnimation } from './lock-animation';
import { CELL_SIZE, Layout, WELL_WIDTH } from './layout';
import { getShape, SHAPES, TILES_PER_PIECE, type Shape } from '../rules/pieces';
import type { State } from '../rules/state';
import { getSpawnColumn } from '../rules/spawn';
import { RIM_ROW, SPAWN_ROW, tuning } from '../rules/tuning';
import { getDropDistance } from '../rules/well';
import { paintBackground } from './background';
import { SidePanels } from './side-panels';
import { createSprites, type Sprites } from './sprites';
import { StackRenderer } from './stack-renderer';
import { getMusicTrack } from '../audio/music';
import type { MessageId } from '../messages';

/** The danger warning is shown while the stack is within this many rows of the top. */
const DANGER_ROW_COUNT = 4;
const DANGER_PULSE_RADIANS_PER_TICK = 0.1;
const MAX_PARTICLE_COUNT = 72;
const POPUP_FONT_SIZE = 22;

class FallingBlocksView implements View<State> {
  private readonly dynamicLayer: CanvasLayer;
  private readonly layout: Layout;
  private readonly sprites: Sprites;
  private readonly stackRenderer: StackRenderer;
  private readonly sidePanels: SidePanels;
  private readonly particles = new ParticleSystem(MAX_PARTICLE_COUNT);
  private readonly scorePopups: ScorePopups;
  private readonly lockAnimation: LockAnimation;
  private readonly hearthFlames: HearthFlames;
  private readonly clearAnnouncer: ClearAnnouncer;
  private readonly dispatcher: EventEffectDispatcher<State>;

  constructor(
    surface: RenderSurface,
    private readonly services: ViewServices<MessageId>,
  ) {
    const layout = new Layout(surface);
    const sprites = createSprites(surface.atlas, layout, services);
    const background = new BackgroundCache(surface, (context) =>
      paintBackground(context, surface, layout, services),
    );
    this.dynamicLayer = surface.dynamicLayer;
    this.layout = layout;
    this.sprites = sprites;
    this.stackRenderer = new StackRenderer(surface.staticLayer, background, layout, sprites);
    this.sidePanels = new SidePanels(surface.staticLayer, background, layout, sprites);
    this.scorePopups = new ScorePopups(surface.atlas, POPUP_FONT_SIZE);
    this.lockAnimation = new LockAnimation(surface.dynamicLayer, layout, sprites);
    this.hearthFlames = new HearthFlames(surface.dynamicLayer, layout, sprites, this.particles);
    this.clearAnnouncer = new ClearAnnouncer(services);

    const { particles, scorePopups, stackRenderer, lockAnimation, clearAnnouncer } = this;
    this.dispatcher = new EventEffectDispatcher(
      createEventEffects({
        services,
        layout,
        sprites,
        particles,
        scorePopups,
        stackRenderer,
        lockAnimation,
        clearAnnouncer,
      }),
      {
        services,
        particles,
        getViewX: ({ x }) => layout.getColumnX(x),
        getViewY: ({ y }) => layout.getRowY(y),
      },
    );
  }

  handleEvents(events: GameEventBuffer, state: Readonly<State>): void {
    this.services.playMusic(getMusicTrack(state));
    this.dispatcher.dispatchEvents(events, state);
    this.clearAnnouncer.flush();
  }

  draw(state: Readonly<State>, frame: Readonly<Frame>): void {
    const { piece, outcome } = state;
    const { elapsedMs } = frame;
    this.stackRenderer.draw(state, elapsedMs);
    this.sidePanels.draw(state);
    this.dynamicLayer.clearDirtyRects();
    this.lockAnimation.draw(elapsedMs);
    this.hearthFlames.draw(this.services.reducedMotion ? 0 : elapsedMs);
    this.particles.draw(this.dynamicLayer, elapsedMs);
    this.scorePopups.draw(this.dynamicLayer, elapsedMs);
    if (outcome === 'playing') {
      if (this.stackRenderer.topRow < RIM_ROW + DANGER_ROW_COUNT) this.drawDangerWarning(state);
      this.drawPiece(state);
    } else if (outcome === 'lost') {
      const tiles = this.stackRenderer.isEndingRow(piece.y) ? this.sprites.ashTiles : this.sprites.tiles;
      this.drawShape(tiles[piece.kind], getShape(piece), piece.x, piece.y);
    }
  }

  /** The piece is not interpolated, so that it is always drawn in the cells that it occupies. */
  private drawPiece({ well, piece }: Readonly<State>): void {
    const { dynamicLayer, sprites } = this;
    const { kind, x, y, lockTicks } = piece;
    const shape = getShape(piece);
    this.drawShape(sprites.glows[kind], shape, x, y);
    if (this.services.settings.ghost) {
      // During the collapse animation, the ghost follows the offset of the stack.
      const dropDistance = getDropDistance(well, piece);
      const offsetY = Math.min(
        dropDistance * CELL_SIZE,
        this.stackRenderer.getRowOffset(y + dropDistance + shape.bottom),
      );
      this.drawShape(sprites.ghosts[kind], shape, x, y + dropDistance, offsetY);
    }
    this.drawShape(sprites.tiles[kind], shape, x, y);
    if (lockTicks === 0) return;
    // The white overlay becomes more opaque as the lock delay elapses.
    dynamicLayer.setOpacity((0.5 * lockTicks) / tuning.lockDelayTicks);
    this.drawShape(sprites.lockFlash, shape, x, y);
    dynamicLayer.setOpacity(1);
  }

  /** Draws a line at the top of the playfield, and a marker on each cell where the next piece will spawn. */
  private drawDangerWarning({ ticks, queue }: Readonly<State>): void {
    const { dynamicLayer, layout, sprites } = this;
    if (!this.services.reducedMotion)
      dynamicLayer.setOpacity(0.7 + 0.3 * Math.sin(ticks * DANGER_PULSE_RADIANS_PER_TICK));
    dynamicLayer.draw(sprites.dangerLine, layout.wellLeft + WELL_WIDTH / 2, layout.rimY);
    dynamicLayer.setOpacity(1);
    this.drawShape(sprites.spawnMarker, SHAPES[queue[0]][0], getSpawnColumn(queue[0]), SPAWN_ROW);
  }

  private drawShape(sprite: Sprite, { xs, ys }: Shape, column: number, row: number, offsetY = 0): void {
    for (let tileIndex = 0; tileIndex < TILES_PER_PIECE; tileIndex++) {
      this.dynamicLayer.draw(
        sprite,
        this.layout.getColumnX(column + xs[tileIndex]),
        this.layout.getRowY(row + ys[tileIndex]) - offsetY,
      );
    }
  }
}

export function createView(surface: RenderSurface, services: ViewServices<MessageId>): View<State> {
  return new FallingBlocksView(surface, services);
}
