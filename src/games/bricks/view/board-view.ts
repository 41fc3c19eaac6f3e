import { BRICK_TYPES, NONE } from '../levels/brick-types';
import { getCellLeft, getCellTop, GRID_LIMITS, type BrickLevel } from '../levels/level';
import { Reachability } from '../levels/reachability';
import type { Sprite } from '../../../platform/graphics/atlas';
import { fillRoundRect, type Context2D } from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import type { RenderSurface } from '../../../platform/graphics/render-surface';
import type { Frame } from '../../types';
import { createBrickSpriteLookup } from './brick-sprites';
import type { ThemeView } from './themes/theme-view';
import type { State } from '../rules/state';

/** At the start of a level, rows drop into position from the lowest up, before a ball can reach them. */
const DROP_ANIMATION = { staggerTicks: 26, fallTicks: 12, height: 90 };

/** A cell's appearance is its kind, plus this offset if the brick is unreachable and so drawn dimmed. */
const DIMMED_OFFSET = BRICK_TYPES.length;
const DIMMED_OPACITY = 0.4;

function isVisibleBrick(kind: number): boolean {
  return kind !== NONE && !BRICK_TYPES[kind].isHidden;
}

function isSlidingCell(rowTracks: State['rowTracks'], { columns }: BrickLevel, cell: number): boolean {
  for (let index = 0; index < rowTracks.length; index++)
    if (rowTracks[index].row === Math.floor(cell / columns)) return true;
  return false;
}

/** Draws the background and the bricks on the static layer. Repaints only the cells that changed. */
export class BoardView {
  private readonly drawnAppearances = new Int16Array(GRID_LIMITS.rows[1] * GRID_LIMITS.columns[1]);
  /** The appearances of the cells of sliding rows, which the static layer omits. */
  private readonly slidingAppearances = new Int16Array(this.drawnAppearances.length);
  private getBrickSprite!: (symbol: string) => Sprite;
  /** The device-pixel coordinate at which each column and row starts, and at which the last ends. */
  private columnEdges: number[] = [];
  private rowEdges: number[] = [];
  private level?: BrickLevel;
  private levelNumber = NONE;
  private isDark = false;
  private revision = NONE;
  private firstLandedRow = NONE;

  constructor(
    private readonly surface: RenderSurface,
    private readonly themeView: ThemeView,
  ) {}

  draw(state: Readonly<State>, frame: Readonly<Frame>, reducedMotion: boolean): void {
    const { isDark } = state.modifiers;
    if (state.level !== this.level || state.levelNumber !== this.levelNumber || isDark !== this.isDark) {
      this.resetLayer(state, isDark);
    }
    if (isDark) return;

    const isDropping =
      !reducedMotion && state.levelTicks < DROP_ANIMATION.staggerTicks + DROP_ANIMATION.fallTicks;
    const firstLandedRow = isDropping ? this.drawFallingRows(state, frame) : 0;
    if (state.board.revision !== this.revision || firstLandedRow !== this.firstLandedRow) {
      this.revision = state.board.revision;
      this.firstLandedRow = firstLandedRow;
      this.drawChangedCells(state);
    }
    this.drawSlidingRows(state, frame);
  }

  /** Draws the sliding rows that have landed on the dynamic layer. */
  private drawSlidingRows({ level, board, rowTracks }: Readonly<State>, frame: Readonly<Frame>): void {
    const { dynamicLayer } = this.surface;
    for (let index = 0; index < rowTracks.length; index++) {
      const { row } = rowTracks[index];
      const previousOffset = board.previousRowOffsets[row];
      const offset = Math.round(previousOffset + (board.rowOffsets[row] - previousOffset) * frame.alpha);
      const y = getCellTop(level, row) + (level.brickHeight >> 1);
      for (let column = 0; column < level.columns; column++) {
        const appearance = this.slidingAppearances[row * level.columns + column];
        if (appearance === NONE) continue;
        dynamicLayer.setOpacity(appearance < DIMMED_OFFSET ? 1 : DIMMED_OPACITY);
        const sprite = this.getBrickSprite(BRICK_TYPES[appearance % DIMMED_OFFSET].symbol);
        dynamicLayer.draw(sprite, getCellLeft(level, column) + (level.brickWidth >> 1) + offset, y);
      }
    }
    dynamicLayer.setOpacity(1);
  }

  private resetLayer({ level, levelNumber }: Readonly<State>, isDark: boolean): void {
    const { staticLayer, width, height } = this.surface;
    if (level !== this.level || levelNumber !== this.levelNumber) {
      this.getBrickSprite = createBrickSpriteLookup(
        level,
        staticLayer.scale,
        this.themeView.theme.brickFinish,
      );
      const computeEdges = (count: number, getCellStart: typeof getCellLeft): number[] =>
        Array.from({ length: count + 1 }, (_, index) =>
          Math.round(getCellStart(level, index) * staticLayer.scale),
        );
      this.columnEdges = computeEdges(level.columns, getCellLeft);
      this.rowEdges = computeEdges(level.rows, getCellTop);
    }
    this.level = level;
    this.levelNumber = levelNumber;
    this.isDark = isDark;
    this.revision = NONE;
    this.drawnAppearances.fill(NONE);
    this.getPixelContext().drawImage(this.themeView.backdropCanvas, 0, 0);
    if (isDark) fillRoundRect(staticLayer.getContext(), setAlpha(palette.night, 0.88), 0, 0, width, height);
  }

  /** Returns the index of the topmost row that has landed. */
  private drawFallingRows({ level, board, levelTicks }: Readonly<State>, frame: Readonly<Frame>): number {
    const { dynamicLayer } = this.surface;
    let firstLandedRow = level.rows;
    for (let row = level.rows - 1; row >= 0; row--) {
      const startTick = (DROP_ANIMATION.staggerTicks * (level.rows - 1 - row)) / level.rows;
      const fallFraction = (levelTicks + frame.alpha - startTick) / DROP_ANIMATION.fallTicks;
      if (fallFraction >= 1) firstLandedRow = row;
      if (fallFraction >= 1 || fallFraction <= 0) continue;
      const y =
        (getCellTop(level, row) +
          level.brickHeight / 2 -
          DROP_ANIMATION.height * (1 - fallFraction * fallFraction)) |
        0;
      dynamicLayer.setOpacity(fallFraction);
      for (let column = 0; column < level.columns; column++) {
        const kind = board.bricks[row * level.columns + column];
        if (!isVisibleBrick(kind)) continue;
        dynamicLayer.draw(
          this.getBrickSprite(BRICK_TYPES[kind].symbol),
          getCellLeft(level, column) + (level.brickWidth >> 1) + Math.round(board.rowOffsets[row]),
          y,
        );
      }
    }
    dynamicLayer.setOpacity(1);
    return firstLandedRow;
  }

  private drawChangedCells({ level, board, rowTracks }: Readonly<State>): void {
    const { bricks, reachability } = board;
    // Hidden bricks are drawn once no visible brick is reachable.
    let hasVisibleBricks = false;
    for (let cell = 0; cell < bricks.length && !hasVisibleBricks; cell++) {
      hasVisibleBricks = reachability[cell] === Reachability.Reachable && isVisibleBrick(bricks[cell]);
    }
    const context = this.getPixelContext();
    for (let cell = 0; cell < bricks.length; cell++) {
      let appearance = bricks[cell];
      if (cell < this.firstLandedRow * level.columns || (hasVisibleBricks && !isVisibleBrick(appearance)))
        appearance = NONE;
      if (appearance !== NONE && reachability[cell] === Reachability.Unreachable) appearance += DIMMED_OFFSET;
      if (isSlidingCell(rowTracks, level, cell)) this.slidingAppearances[cell] = appearance;
      else if (appearance !== this.drawnAppearances[cell]) this.drawCell(context, level, cell, appearance);
    }
  }

  /** Draws in integer device pixels within the cell's edges, so that a repaint leaves its neighbors intact. */
  private drawCell(context: Context2D, level: BrickLevel, cell: number, appearance: number): void {
    const column = cell % level.columns;
    const row = (cell - column) / level.columns;
    const left = this.columnEdges[column];
    const top = this.rowEdges[row];
    const width = this.columnEdges[column + 1] - left;
    const height = this.rowEdges[row + 1] - top;
    if (this.drawnAppearances[cell] !== NONE)
      context.drawImage(this.themeView.backdropCanvas, left, top, width, height, left, top, width, height);
    this.drawnAppearances[cell] = appearance;
    if (appearance === NONE) return;
    context.globalAlpha = appearance < DIMMED_OFFSET ? 1 : DIMMED_OPACITY;
    context.drawImage(
      this.getBrickSprite(BRICK_TYPES[appearance % DIMMED_OFFSET].symbol).page,
      0,
      0,
      width,
      height,
      left,
      top,
      width,
      height,
    );
    context.globalAlpha = 1;
  }

  private getPixelContext(): Context2D {
    const context = this.surface.staticLayer.getContext();
    context.resetTransform();
    return context;
  }
}
