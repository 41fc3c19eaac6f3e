import { clamp } from '../../../core/math/scalar';
import { getPixelRatio } from '../../../platform/graphics/drawing';
import type { Size } from '../../../platform/graphics/render-surface';
import { COLUMN_COUNT, RIM_ROW, ROW_COUNT, SPAWN_ROW, tuning } from '../rules/tuning';

/** The side length of a tile, in view units. */
export const CELL_SIZE = 26;
export const WELL_WIDTH = COLUMN_COUNT * CELL_SIZE;
export const WALL_WIDTH = 6;
export const PROGRESS_LAMP_COUNT = 10;

const VISIBLE_HEIGHT = (ROW_COUNT - SPAWN_ROW) * CELL_SIZE;
const MIN_HEIGHT = VISIBLE_HEIGHT + CELL_SIZE * 0.8;
const PORTRAIT_WIDTH = 15 * CELL_SIZE;
const LANDSCAPE_WIDTH = 21 * CELL_SIZE;
const TITLE_HEIGHT = 22;
const MIN_ARCH_HEIGHT = 34;

/** Returns the view size for `availableSize`, scaled so that a tile is a whole number of device pixels. */
export function getFieldSize(availableSize: Size): Size {
  const isLandscape = availableSize.width > availableSize.height;
  const fitScale = Math.min(
    availableSize.width / (isLandscape ? LANDSCAPE_WIDTH : PORTRAIT_WIDTH),
    availableSize.height / MIN_HEIGHT,
  );
  const tileSizePx = CELL_SIZE * getPixelRatio();
  const scale = Math.max(1, Math.floor(fitScale * tileSizePx)) / tileSizePx;
  return {
    width: isLandscape ? LANDSCAPE_WIDTH : availableSize.width / scale,
    height: availableSize.height / scale,
  };
}

export interface Rect extends Size {
  x: number;
  y: number;
}

/** The positions of the well, panels and decorations, in view units. */
export class Layout {
  readonly wellLeft: number;
  readonly floorY: number;
  readonly rimY: number;
  /** The side length of a tile in the hold and next panels. */
  readonly previewCellSize: number;
  readonly holdPanel: Rect;
  readonly nextPanel: Rect;
  /** The center x of the hold panel, the back-to-back badge and the chimney. */
  readonly chimneyX: number;
  readonly badgeY: number;
  /** The arches below the well. `xs` is empty if less than MIN_ARCH_HEIGHT is available. */
  readonly arches: { xs: number[]; y: number; scale: number };
  private readonly slotHeight: number;

  constructor({ width, height }: Size) {
    this.wellLeft = Math.round((width - WELL_WIDTH) / 2);
    this.floorY = Math.round(height - clamp((height - VISIBLE_HEIGHT) * 0.66, 14, 76));
    this.rimY = this.floorY - (ROW_COUNT - RIM_ROW) * CELL_SIZE;

    const hearthHeight = height - this.floorY;
    this.arches = {
      xs:
        hearthHeight < MIN_ARCH_HEIGHT
          ? []
          : [1.5, 5, 8.5].map((column) => this.wellLeft + column * CELL_SIZE),
      y: Math.round(this.floorY + hearthHeight * 0.72),
      scale: hearthHeight / 70,
    };

    const margin = this.wellLeft - WALL_WIDTH;
    const gap = Math.round(clamp((margin - 50) / 4, 3, 14));
    const panelWidth = Math.min(margin - gap * 2, 104);
    this.previewCellSize = Math.floor((panelWidth - gap) / 4.1);
    this.slotHeight = this.previewCellSize * 2 + 18;
    const createPanelRect = (x: number, slotCount: number): Rect => ({
      x,
      y: this.rimY,
      width: panelWidth,
      height: TITLE_HEIGHT + slotCount * this.slotHeight + 4,
    });
    this.holdPanel = createPanelRect(margin - gap - panelWidth, 1);
    this.nextPanel = createPanelRect(this.wellLeft + WELL_WIDTH + WALL_WIDTH + gap, tuning.previewCount);
    this.chimneyX = this.holdPanel.x + (panelWidth >> 1);
    this.badgeY = this.rimY + this.holdPanel.height + 22;
  }

  /** Returns the center x of `column`. */
  getColumnX(column: number): number {
    return this.wellLeft + column * CELL_SIZE + CELL_SIZE / 2;
  }

  /** Returns the center y of `row`. */
  getRowY(row: number): number {
    return this.floorY - (ROW_COUNT - row) * CELL_SIZE + CELL_SIZE / 2;
  }

  getSlotY(slotIndex: number): number {
    return this.rimY + TITLE_HEIGHT + slotIndex * this.slotHeight + this.slotHeight / 2;
  }

  /** Returns the center y of a progress lamp. Index 0 is the lowest. */
  getLampY(lampIndex: number): number {
    return this.floorY - 34 - lampIndex * 24;
  }
}
