import { moveTowards } from '../../../core/math/scalar';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { drawBeveledTile, drawGlow, fillRoundRect, type Context2D } from '../../../platform/graphics/drawing';
import { palette, setAlpha } from '../../../platform/graphics/palette';
import { drawOutlinedText } from '../../shared/outlined-text';
import { getComboMultiplier } from '../rules/scoring';
import type { State } from '../rules/state';
import { SCORE } from '../rules/tuning';
import type { StatusBand } from './layout';

const CELL_COUNT = (SCORE.maxMultiplier - 1) * SCORE.bricksPerMultiplier;
/** Indexed by multiplier - 1. The cells that earn a multiplier have its color. */
const MULTIPLIER_COLORS = [palette.mist, palette.teal, palette.moss, palette.amber, palette.kiln];
const CELL = { height: 18, gap: 2, groupGap: 5, drainPerMs: 0.025 };
const LABEL = { width: 54, popMs: 350, popScale: 0.9 };
const PADDING = 6;

/** A row of small bricks, one for each brick of the combo, which ends in the multiplier. */
export class ComboMeter {
  /** The first also has the label ×1, so that an idle meter is one sprite. */
  private readonly trackSprites: Sprite[];
  private readonly cellSprites: Sprite[];
  private readonly labelSprites: Sprite[];
  private readonly cellPitch: number;
  /** Follows a combo at once as it grows, and drains when it ends. */
  private shownCellCount = 0;
  private shownMultiplier = 1;
  private popRemainingMs = 0;

  constructor(
    private readonly layer: CanvasLayer,
    atlas: Atlas,
    private readonly band: StatusBand,
  ) {
    const { meterWidth } = band;
    const groupGaps = (SCORE.maxMultiplier - 2) * CELL.groupGap;
    this.cellPitch = Math.floor((meterWidth - LABEL.width - PADDING - groupGaps) / CELL_COUNT);
    const cellWidth = this.cellPitch - CELL.gap;
    this.trackSprites = atlas.addFrames(2, meterWidth, CELL.height + 2 * PADDING, (context, index) => {
      this.drawTrack(context);
      context.translate(meterWidth - LABEL.width / 2, 0);
      if (index === 0) drawLabel(context, 0);
    });
    this.cellSprites = atlas.addFrames(SCORE.maxMultiplier - 1, cellWidth, CELL.height, (context, index) =>
      drawBeveledTile(
        context,
        MULTIPLIER_COLORS[index + 1],
        -cellWidth / 2,
        -CELL.height / 2,
        cellWidth,
        CELL.height,
      ),
    );
    this.labelSprites = atlas.addFrames(SCORE.maxMultiplier, 64, 64, drawLabel);
  }

  draw(state: Readonly<State>, elapsedMs: number, reducedMotion: boolean): void {
    const { layer } = this;
    const { meterLeft, meterWidth, meterY } = this.band;
    const cellCount = Math.min(CELL_COUNT, state.combo);
    const multiplier = getComboMultiplier(state);
    this.shownCellCount = Math.max(
      cellCount,
      moveTowards(this.shownCellCount, 0, elapsedMs * CELL.drainPerMs),
    );
    this.popRemainingMs =
      multiplier > this.shownMultiplier && !reducedMotion
        ? LABEL.popMs
        : Math.max(0, this.popRemainingMs - elapsedMs);
    this.shownMultiplier = multiplier;

    layer.draw(this.trackSprites[multiplier > 1 ? 1 : 0], meterLeft + meterWidth / 2, meterY);
    for (let index = 0; index < this.shownCellCount; index++)
      layer.draw(this.cellSprites[getGroupIndex(index)], meterLeft + this.getCellX(index), meterY);
    if (multiplier === 1) return;
    const label = this.labelSprites[multiplier - 1];
    const labelX = meterLeft + meterWidth - LABEL.width / 2;
    if (this.popRemainingMs === 0) layer.draw(label, labelX, meterY);
    else layer.drawScaled(label, labelX, meterY, 1 + (LABEL.popScale * this.popRemainingMs) / LABEL.popMs);
  }

  /** Returns the center of the cell at `index`, relative to the meter's left edge. */
  private getCellX(index: number): number {
    return PADDING + (this.cellPitch >> 1) + index * this.cellPitch + getGroupIndex(index) * CELL.groupGap;
  }

  private drawTrack(context: Context2D): void {
    const { meterWidth } = this.band;
    const height = CELL.height + 2 * PADDING;
    const cellWidth = this.cellPitch - CELL.gap;
    context.translate(-meterWidth / 2, 0);
    fillRoundRect(context, setAlpha(palette.night, 0.8), 0, -height / 2, meterWidth, height, 9);
    for (let index = 0; index < CELL_COUNT; index++) {
      const color = setAlpha(MULTIPLIER_COLORS[getGroupIndex(index) + 1], 0.2);
      fillRoundRect(
        context,
        color,
        this.getCellX(index) - cellWidth / 2,
        -CELL.height / 2,
        cellWidth,
        CELL.height,
        3,
      );
    }
  }
}

function getGroupIndex(cellIndex: number): number {
  return Math.floor(cellIndex / SCORE.bricksPerMultiplier);
}

/** Draws the multiplier `index` + 1. A higher one is larger and glows more. */
function drawLabel(context: Context2D, index: number): void {
  const maxIndex = SCORE.maxMultiplier - 1;
  const color = index === maxIndex ? palette.chalk : MULTIPLIER_COLORS[index];
  drawGlow(context, MULTIPLIER_COLORS[index], 0, 0, 32, index / maxIndex);
  drawOutlinedText(context, `×${index + 1}`, { color, fontSize: 20 + index * 2, shadowOffsets: [[0, 2]] });
}
