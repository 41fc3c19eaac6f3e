import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { BackgroundCache } from './background-cache';
import { CELL_SIZE, WELL_WIDTH, type Layout } from './layout';
import type { State } from '../rules/state';
import { COLUMN_COUNT, ROW_COUNT, tuning } from '../rules/tuning';
import { EMPTY, getStackTopRow } from '../rules/well';
import type { Sprites } from './sprites';

const COLLAPSE_DURATION_MS = 190;
/** After the game ends, the stack is recolored from the bottom up, one row per this many ticks. */
const TICKS_PER_ENDING_ROW = tuning.endingTicks / 30;

/** Draws the locked tiles on the static layer, repainting only when they change. */
export class StackRenderer {
  /** The stack's top row, as last painted. */
  topRow = ROW_COUNT;
  /** For each row, the number of rows that it falls in the collapse animation. */
  private readonly fallDistances = new Int32Array(ROW_COUNT);
  private collapseRemainingMs = 0;
  private paintedTopY: number;
  private paintedPieceCount = -1;
  private paintedEndingRowCount = 0;

  constructor(
    private readonly staticLayer: CanvasLayer,
    private readonly background: BackgroundCache,
    private readonly layout: Layout,
    private readonly sprites: Sprites,
  ) {
    this.paintedTopY = layout.floorY;
  }

  /** Forces a repaint and cancels the collapse offsets. */
  invalidate(): void {
    this.fallDistances.fill(0);
    this.paintedPieceCount = -1;
  }

  /** Starts the collapse animation of the rows above `clearedRow`. */
  startCollapse(clearedRow: number): void {
    for (let row = clearedRow; row > 0; row--) this.fallDistances[row] = this.fallDistances[row - 1] + 1;
    this.collapseRemainingMs = COLLAPSE_DURATION_MS;
  }

  draw(state: Readonly<State>, elapsedMs: number): void {
    const endingRowCount = Math.floor(state.endingTicks / TICKS_PER_ENDING_ROW);
    if (
      this.collapseRemainingMs === 0 &&
      state.pieceCount === this.paintedPieceCount &&
      endingRowCount === this.paintedEndingRowCount
    )
      return;
    this.collapseRemainingMs = Math.max(0, this.collapseRemainingMs - elapsedMs);
    this.paintedPieceCount = state.pieceCount;
    this.paintedEndingRowCount = endingRowCount;
    this.topRow = getStackTopRow(state.well);
    this.paintStack(state);
  }

  /** Returns the current upward offset of `row` in the collapse animation, in view units. */
  getRowOffset(row: number): number {
    const progress = 1 - this.collapseRemainingMs / COLLAPSE_DURATION_MS;
    return Math.round(this.fallDistances[row] * CELL_SIZE * (1 - progress * progress * progress));
  }

  /** Returns true if the game-over animation has recolored `row`. */
  isEndingRow(row: number): boolean {
    return row >= ROW_COUNT - this.paintedEndingRowCount;
  }

  private paintStack({ well, outcome }: Readonly<State>): void {
    const { layout, sprites } = this;
    const endingTiles = outcome === 'won' ? sprites.goldTiles : sprites.ashTiles;
    this.background.restoreRect(
      layout.wellLeft - 1,
      this.paintedTopY,
      WELL_WIDTH + 2,
      layout.floorY - this.paintedTopY + 1,
    );
    this.paintedTopY = layout.floorY;
    for (let row = ROW_COUNT - 1; row >= this.topRow; row--) {
      const y = layout.getRowY(row) - this.getRowOffset(row);
      const tiles = this.isEndingRow(row) ? endingTiles : sprites.tiles;
      for (let column = 0; column < COLUMN_COUNT; column++) {
        const kind = well[row * COLUMN_COUNT + column];
        if (kind !== EMPTY) this.staticLayer.draw(tiles[kind], layout.getColumnX(column), y);
      }
      this.paintedTopY = Math.max(0, y - CELL_SIZE);
    }
  }
}
