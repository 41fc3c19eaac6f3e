import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { EditorPlugin, GridContent, GridGeometry } from '../../../../games/types';
import { getSelectionRect, type GridSelection } from '../../../../levels/editing/selection';
import {
  beginStroke,
  extendStroke,
  findMovedSelection,
  type Brush,
  type Stroke,
} from '../../../../levels/editing/strokes';
import {
  findCellIndex,
  isNearRect,
  type CellPosition,
  type TileGrid,
} from '../../../../levels/editing/tile-grid';
import { EMPTY_CELL, type Level } from '../../../../levels/level';
import { watchCanvasResets } from '../../../../platform/graphics/canvas-lifecycle';
import type { Point } from '../../../../platform/graphics/rect';
import type { Size } from '../../../../platform/graphics/render-surface';
import { AppElement } from '../../../../ui/components/app-element';
import { renderButton } from '../../../../ui/components/button';
import { getCellPositionAtPoint, getCellRect, type Camera } from './camera';
import { CameraController } from './camera-controller';
import { describeCell, describeSelection } from './cell-description';
import { isSameGeometry } from './grid-geometry';
import { GridKeyboardController, type GridKeyboardHost } from './grid-keyboard';
import { findSelectionOutline, getLinesOutline, OutlineOverlay, type Outline } from './grid-outline';
import { listenToGridPointers } from './grid-pointers';
import { GridRenderer } from './grid-renderer';
import { Magnifier } from './magnifier';
import { EdgeScroller, findDraggedSelection } from './selection-drag';

const ZOOM_OUT_ICON = 'M15 15l5 5M7 10h6M3 10a7 7 0 1014 0 7 7 0 10-14 0';
const RIGHT_BUTTON = 2;
/** The magnifier is shown for cells whose shorter side is below this. */
const FINGERTIP_SIZE_PX = 32;

/** Closes the on-screen keyboard. The canvas cancels `touchstart`, so a tap on it does not move the focus. */
function blurTextField(): void {
  document.querySelector<HTMLElement>('input[type=text]:focus')?.blur();
}

/** The editor's canvas. A stroke is drawn directly from its input events; only its result causes a Lit update. */
@customElement('by-level-grid')
export class LevelGrid extends AppElement implements GridKeyboardHost {
  /** Must not change after the first update. */
  @property({ attribute: false }) plugin!: EditorPlugin;
  @property({ attribute: false }) level!: Level;
  @property({ attribute: false }) brush!: Brush;
  @property({ attribute: false }) marks = '';
  /** See `CameraFrame.showsGridArea`. */
  @property({ attribute: false }) showsGridArea = false;
  /** Set while the tools are hidden. Input then only moves the camera and the cursor. */
  @property({ attribute: false }) readOnly = false;
  @property({ attribute: false }) selection?: GridSelection;
  /** The cell whose row and column are outlined for the `lines` tool. */
  @property({ attribute: false }) markedPosition!: CellPosition;
  @property({ attribute: false }) onStroke!: (stroke: Stroke) => void;
  @state() private isZoomed = false;
  @state() private screenReaderText = '';

  /** The cells of `level`. */
  grid!: TileGrid;
  stroke?: Stroke;
  readonly cameraController = new CameraController(
    () => {
      const { geometry, availableSize, showsGridArea } = this;
      return availableSize && { geometry, availableSize, showsGridArea };
    },
    () => {
      this.isZoomed = this.cameraController.isZoomed;
      this.hideCursor();
      this.drawGrid();
    },
  );
  private geometry!: GridGeometry;
  /** In CSS pixels. Undefined before the first layout and after disconnection. */
  private availableSize?: Size;
  private renderer?: GridRenderer;
  private magnifier!: Magnifier;
  private readonly cursor = Object.assign(document.createElement('div'), {
    className: 'cursor',
    hidden: true,
  });
  private readonly outlineOverlay = new OutlineOverlay();
  private readonly keyboard = new GridKeyboardController(this);

  private get gridContent(): GridContent {
    const { level, marks } = this;
    return { level, marks, grid: this.stroke?.after ?? this.grid, layerId: this.brush.layerId };
  }

  private get camera(): Camera {
    return this.cameraController.camera;
  }

  startStroke(position: CellPosition, isErasing = false, draggedSelection?: GridSelection): void {
    if (this.readOnly) return;
    const brush: Brush = isErasing ? { ...this.brush, tool: 'brush', symbol: EMPTY_CELL } : this.brush;
    this.stroke = beginStroke(
      this.grid,
      this.plugin.levelType.layers,
      brush,
      position,
      isErasing ? undefined : draggedSelection,
    );
    this.drawGrid();
  }

  /** Returns whether the stroke has entered another cell. */
  continueStroke(position: CellPosition): boolean {
    const { stroke } = this;
    if (
      !stroke ||
      (position.column === stroke.lastPosition.column && position.row === stroke.lastPosition.row)
    )
      return false;
    this.stroke = extendStroke(stroke, position);
    this.drawGrid();
    return true;
  }

  finishStroke(): void {
    if (this.stroke) this.onStroke(this.stroke);
    this.stroke = undefined;
    this.magnifier.hide();
    // If the edit was rejected, `level` does not change, and this update removes the stroke from the canvas.
    this.requestUpdate();
  }

  cancelStroke(): void {
    this.stroke = undefined;
    this.magnifier.hide();
    this.drawGrid();
  }

  focusCell(position: CellPosition, grid: TileGrid, zoomFactor = 1): void {
    this.cameraController.centerOnCell(position, zoomFactor);
    this.showCursor(position);
    this.screenReaderText = describeCell(this.plugin, { grid, marks: this.marks }, position);
  }

  hideCursor(): void {
    this.cursor.hidden = true;
  }

  /** Outlines a cell, for the mouse or the keyboard. */
  private showCursor(position: CellPosition): void {
    this.cursor.hidden = findCellIndex(this.grid, position) === undefined;
    const { x, y, width, height } = getCellRect(this.camera, this.geometry.cellLayout, position);
    Object.assign(this.cursor.style, {
      translate: `${x}px ${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  }

  private resizeCanvas(availableSize: Size): void {
    this.availableSize = availableSize;
    this.renderer?.resize(availableSize);
    this.cameraController.fitToFrame();
  }

  private drawGrid(): void {
    if (!this.availableSize) return;
    const { geometry, camera } = this;
    this.renderer?.render({
      ...this.gridContent,
      geometry,
      camera,
      isZooming: this.cameraController.isMoving,
      mirrorAxes: this.brush.mirrorAxes,
    });
    this.outlineOverlay.showOutline(this.findOutline(), camera, geometry.cellLayout);
  }

  private findOutline(): Outline | undefined {
    const { stroke } = this;
    if (this.readOnly) return undefined;
    return this.brush.tool === 'lines'
      ? getLinesOutline(this.grid, stroke?.lastPosition ?? this.markedPosition)
      : findSelectionOutline(this.selection, stroke);
  }

  /** Announces the selection, and scrolls to it if its center is outside the canvas. */
  private revealSelection(selection: GridSelection): void {
    const { column, row, columns, rows } = getSelectionRect(selection);
    this.screenReaderText = describeSelection(selection);
    this.cameraController.revealCell({ column: column + (columns - 1) / 2, row: row + (rows - 1) / 2 });
  }

  /** Shows the cursor for a mouse, and the magnifier for a touch on small cells or on a dragged selection. */
  private updatePointerFeedback(event: PointerEvent, hasEnteredCell: boolean): void {
    if (!this.stroke) return;
    if (event.pointerType === 'mouse') return this.showCursor(this.stroke.lastPosition);
    const { cellLayout } = this.geometry;
    const dragged = findMovedSelection(this.stroke);
    const needsMagnifier = dragged
      ? isNearRect(getSelectionRect(dragged), this.stroke.lastPosition, 0)
      : Math.min(cellLayout.cellWidth, cellLayout.cellHeight) * this.camera.scale < FINGERTIP_SIZE_PX;
    if (!needsMagnifier) return this.magnifier.hide();
    this.magnifier.followPointer(event);
    if (hasEnteredCell) this.magnifier.showCells(this.gridContent, cellLayout, this.stroke.lastPosition);
  }

  private listenToPointers(surface: HTMLElement): void {
    const { cameraController } = this;
    const getPositionAtPoint = (point: Point): CellPosition =>
      getCellPositionAtPoint(this.camera, this.geometry.cellLayout, point);
    const edgeScroller = new EdgeScroller((point, offset) => {
      const hasMoved = this.stroke?.brush.tool === 'select' && cameraController.panBy(offset);
      if (hasMoved) this.continueStroke(getPositionAtPoint(point));
      return hasMoved;
    });
    listenToGridPointers(
      surface,
      {
        canDraw: () => !this.readOnly,
        onPress: (point, event) => {
          const position = getPositionAtPoint(point);
          const draggedSelection = findDraggedSelection(this.selection, position, event.pointerType);
          this.startStroke(position, event.button === RIGHT_BUTTON, draggedSelection);
          this.updatePointerFeedback(event, true);
        },
        onDrag: (point, event) => {
          this.updatePointerFeedback(event, this.continueStroke(getPositionAtPoint(point)));
          if (this.availableSize) edgeScroller.followPointer(point, this.availableSize);
        },
        onRelease: () => this.finishStroke(),
        onCancel: () => this.cancelStroke(),
        onHover: (point) => (point ? this.showCursor(getPositionAtPoint(point)) : this.hideCursor()),
        beginCameraGesture: () => {
          const origin = this.camera;
          return (move) => cameraController.moveCamera(move, origin);
        },
        endCameraGesture: () => cameraController.finishMove(),
      },
      this.disconnectSignal,
    );
  }

  protected override firstUpdated(): void {
    const signal = this.disconnectSignal;
    const [backgroundCanvas, cellCanvas] = this.querySelectorAll('canvas');
    const renderer = (this.renderer = new GridRenderer(this.plugin, backgroundCanvas, cellCanvas));
    this.listenToPointers(cellCanvas);

    const resizeObserver = new ResizeObserver(([{ contentRect }]) => this.resizeCanvas(contentRect));
    resizeObserver.observe(this);
    watchCanvasResets(() => {
      this.magnifier.releaseCanvases();
      if (this.availableSize) renderer.resize(this.availableSize);
      this.drawGrid();
    }, signal);
    signal.addEventListener('abort', () => {
      resizeObserver.disconnect();
      this.availableSize = undefined;
      renderer.releaseCanvases();
      this.magnifier.releaseCanvases();
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.magnifier ??= new Magnifier(this.plugin);
    const previousGeometry: GridGeometry | undefined = this.geometry;
    if (changed.has('level')) {
      this.grid = this.plugin.levelType.getGrid(this.level);
      this.geometry = this.plugin.getGeometry(this.level);
    }
    // A stroke applies only to the level that it began on.
    if (changed.has('level') || this.readOnly) this.stroke = undefined;
    const hasGeometryChanged = previousGeometry && !isSameGeometry(previousGeometry, this.geometry);
    if (hasGeometryChanged || changed.has('showsGridArea')) this.cameraController.resetZoom();
    else this.drawGrid();
    if (changed.has('selection') && this.selection) this.revealSelection(this.selection);
  }

  protected override render(): TemplateResult {
    return html`<div class="viewport">
        <canvas></canvas>
        <canvas
          class=${this.readOnly ? 'read-only' : ''}
          tabindex="0"
          role="application"
          aria-label=${msg('Level grid')}
          aria-describedby="grid-keys"
          @pointerdown=${blurTextField}
          @keydown=${(event: KeyboardEvent) => this.keyboard.onKeyDown(event)}
          @keyup=${(event: KeyboardEvent) => this.keyboard.onKeyUp(event)}
          @focus=${(event: FocusEvent) => this.keyboard.onFocus(event)}
          @blur=${() => this.keyboard.onBlur()}
        ></canvas>
        ${this.outlineOverlay.element}${this.cursor}
        <p id="grid-keys">${this.keyboard.getHelpText()}</p>
      </div>
      ${this.isZoomed
        ? renderButton(msg('Zoom out'), () => this.cameraController.resetZoom(), {
            icon: ZOOM_OUT_ICON,
            variant: 'round',
          })
        : nothing}
      ${this.magnifier.canvas}
      <p class="visually-hidden" aria-live="polite">${this.screenReaderText}</p>`;
  }
}
