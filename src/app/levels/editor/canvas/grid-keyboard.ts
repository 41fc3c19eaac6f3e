import { msg } from '@lit/localize';
import { clamp } from '../../../../core/math/scalar';
import type { GridSelection } from '../../../../levels/editing/selection';
import type { Brush, Stroke, Tool } from '../../../../levels/editing/strokes';
import type { CellPosition, TileGrid } from '../../../../levels/editing/tile-grid';
import { ARROW_KEY_DIRECTIONS } from '../../../../ui/components/arrow-keys';

/** The part of the canvas element that the keyboard controls. */
export interface GridKeyboardHost {
  readonly grid: TileGrid;
  readonly brush: Brush;
  readonly stroke?: Stroke;
  readonly selection?: GridSelection;
  readonly readOnly: boolean;
  startStroke(position: CellPosition, isErasing?: boolean): void;
  continueStroke(position: CellPosition): void;
  finishStroke(): void;
  cancelStroke(): void;
  hideCursor(): void;
  /** Zooms by `zoomFactor`, scrolls to the cell, outlines it, and announces its content in `grid`. */
  focusCell(position: CellPosition, grid: TileGrid, zoomFactor?: number): void;
}

const ZOOM_KEY_FACTORS: Record<string, number | undefined> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5, '0': 0 };
const TWO_POINT_TOOLS: Tool[] = ['line', 'rectangle', 'ellipse', 'filledEllipse', 'shift', 'select'];

/** Moves a cell cursor, draws and zooms from the keyboard. */
export class GridKeyboardController {
  private position: CellPosition = { column: 0, row: 0 };
  /** A stroke of one of TWO_POINT_TOOLS has a start and no end yet. */
  private isAnchored = false;

  constructor(private readonly host: GridKeyboardHost) {}

  /** Returns the line that lists the keys. */
  getHelpText(): string {
    const { readOnly, selection, brush } = this.host;
    if (readOnly) return msg('Arrows move, + and − zoom.');
    if (selection) return msg('Arrows move it, H and V flip, R rotates, Enter deselects.');
    return brush.tool === 'select'
      ? msg('Shift and arrows select a box, Space twice an area.')
      : msg('Arrows move, Space draws, Delete erases, + and − zoom.');
  }

  onFocus(event: FocusEvent): void {
    // The arrows move a selection, and not the cursor.
    if (this.host.selection || !(event.target as Element).matches(':focus-visible')) return;
    this.moveCursor(0, 0);
    this.host.focusCell(this.position, this.host.grid);
  }

  onBlur(): void {
    if (this.isAnchored) this.host.cancelStroke();
    this.isAnchored = false;
    this.host.hideCursor();
  }

  onKeyDown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const { host } = this;
    const { key } = event;
    const [direction, zoomFactor] = [ARROW_KEY_DIRECTIONS[key], ZOOM_KEY_FACTORS[key]];
    // Clamps the cursor, since the grid may have shrunk.
    this.moveCursor(0, 0);
    let isStrokeComplete = false;
    if (direction) {
      if (event.shiftKey && !host.stroke) {
        host.startStroke(this.position);
        // A box is selected until Shift is released.
        isStrokeComplete = host.brush.tool !== 'select';
      }
      this.moveCursor(...direction);
      host.continueStroke(this.position);
    } else if (key === ' ' || key === 'Enter') {
      isStrokeComplete = Boolean(host.stroke) || !TWO_POINT_TOOLS.includes(host.brush.tool);
      if (!host.stroke) host.startStroke(this.position);
    } else if (key === 'Delete' || key === 'Backspace') {
      host.startStroke(this.position, true);
      isStrokeComplete = true;
    } else if (key === 'Escape') host.cancelStroke();
    else if (zoomFactor === undefined) return;

    event.preventDefault();
    // `host.grid` includes a finished stroke only after the next update.
    const editedGrid = host.stroke?.after ?? host.grid;
    if (isStrokeComplete) host.finishStroke();
    this.isAnchored = Boolean(host.stroke);
    host.focusCell(this.position, editedGrid, zoomFactor);
  }

  onKeyUp({ key }: KeyboardEvent): void {
    const { stroke } = this.host;
    if (key !== 'Shift' || !this.isAnchored || stroke?.brush.tool !== 'select') return;
    this.isAnchored = false;
    this.host.finishStroke();
  }

  private moveCursor(dx: number, dy: number): void {
    const { columns, rows } = this.host.grid;
    this.position = {
      column: clamp(this.position.column + dx, 0, columns - 1),
      row: clamp(this.position.row + dy, 0, rows - 1),
    };
  }
}
