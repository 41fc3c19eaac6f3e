import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { QUAD_LINE_COUNT } from '../rules/clear-types';
import { TILES_PER_PIECE } from '../rules/pieces';
import { CELL_SIZE, WELL_WIDTH, type Layout } from './layout';
import { TRAIL_HEIGHT, type Sprites } from './sprites';

const LOCK_FLASH_MS = 170;
const BEAM_MS = 280;
const MAX_TRAIL_ROWS = 8;

/** Animates the most recently locked piece: its flash, its hard drop trail and a beam on each cleared row. */
export class LockAnimation {
  /** The length of the hard drop that is locking the current piece. Reset to 0 after its last tile. */
  hardDropRowCount = 0;
  private readonly lockedPiece = {
    xs: new Int32Array(TILES_PER_PIECE),
    ys: new Int32Array(TILES_PER_PIECE),
    tileCount: 0,
    kind: 0,
    remainingMs: 0,
  };
  private trailRowCount = 0;
  private readonly beams = { ys: new Int32Array(QUAD_LINE_COUNT), count: 0, remainingMs: 0 };

  constructor(
    private readonly dynamicLayer: CanvasLayer,
    private readonly layout: Layout,
    private readonly sprites: Sprites,
  ) {}

  /** Records a tile at view position (`x`, `y`). The last tile of a piece starts the animation. */
  addTile(x: number, y: number, kind: number): void {
    const { lockedPiece } = this;
    lockedPiece.xs[lockedPiece.tileCount] = x;
    lockedPiece.ys[lockedPiece.tileCount] = y;
    if (++lockedPiece.tileCount < TILES_PER_PIECE) return;
    lockedPiece.kind = kind;
    lockedPiece.remainingMs = LOCK_FLASH_MS;
    this.trailRowCount = Math.min(this.hardDropRowCount, MAX_TRAIL_ROWS);
    lockedPiece.tileCount = this.hardDropRowCount = this.beams.count = 0;
  }

  addBeam(y: number): void {
    const { beams } = this;
    if (beams.count < QUAD_LINE_COUNT) beams.ys[beams.count++] = y;
    beams.remainingMs = BEAM_MS;
  }

  draw(elapsedMs: number): void {
    if (this.lockedPiece.remainingMs > 0) this.drawFlashAndTrails(elapsedMs);
    if (this.beams.remainingMs > 0) this.drawBeams(elapsedMs);
  }

  private drawFlashAndTrails(elapsedMs: number): void {
    const { dynamicLayer, sprites, lockedPiece } = this;
    const { xs, ys } = lockedPiece;
    const remainingFraction = lockedPiece.remainingMs / LOCK_FLASH_MS;
    const trailHeight = Math.round(this.trailRowCount * CELL_SIZE * remainingFraction);
    lockedPiece.remainingMs -= elapsedMs;
    dynamicLayer.setOpacity(remainingFraction * 0.7);
    for (let tileIndex = 0; tileIndex < TILES_PER_PIECE; tileIndex++) {
      if (this.beams.count === 0) dynamicLayer.draw(sprites.lockFlash, xs[tileIndex], ys[tileIndex]);
      let isTopmost = trailHeight > 0;
      for (let otherIndex = 0; otherIndex < TILES_PER_PIECE; otherIndex++)
        if (xs[otherIndex] === xs[tileIndex] && ys[otherIndex] < ys[tileIndex]) isTopmost = false;
      if (!isTopmost) continue;
      const y = ys[tileIndex] - ((CELL_SIZE + trailHeight) >> 1);
      dynamicLayer.drawScaled(
        sprites.trails[lockedPiece.kind],
        xs[tileIndex],
        y,
        1,
        trailHeight / TRAIL_HEIGHT,
      );
    }
    dynamicLayer.setOpacity(1);
  }

  private drawBeams(elapsedMs: number): void {
    const { dynamicLayer, beams } = this;
    const remainingFraction = beams.remainingMs / BEAM_MS;
    beams.remainingMs -= elapsedMs;
    for (let beamIndex = 0; beamIndex < beams.count; beamIndex++) {
      dynamicLayer.drawScaled(
        this.sprites.beam,
        this.layout.wellLeft + WELL_WIDTH / 2,
        beams.ys[beamIndex],
        1,
        remainingFraction * remainingFraction,
      );
    }
  }
}
