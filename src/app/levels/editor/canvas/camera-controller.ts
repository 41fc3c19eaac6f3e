import type { CellPosition } from '../../../../levels/editing/tile-grid';
import type { Point } from '../../../../platform/graphics/rect';
import {
  applyCameraMove,
  getCellPositionAtPoint,
  getCellRect,
  getDefaultCamera,
  getScrollingAxes,
  isCameraZoomed,
  type Camera,
  type CameraFrame,
  type CameraMove,
} from './camera';

const ORIGIN: Point = { x: 0, y: 0 };

function getCanvasCenter({ availableSize: { width, height } }: CameraFrame): Point {
  return { x: width / 2, y: height / 2 };
}

/** Holds the camera of the editor's canvas. Its methods do nothing while `getFrame` returns undefined. */
export class CameraController {
  camera: Camera = { ...ORIGIN, scale: 1 };
  /** The scale is above the default. */
  isZoomed = false;
  /** Set from `moveCamera` until `finishMove`. */
  isMoving = false;
  private hasLayout = false;

  /** `onChange` is called after each change of `camera` or `isMoving`. */
  constructor(
    private readonly getFrame: () => CameraFrame | undefined,
    private readonly onChange: () => void,
  ) {}

  /** Returns the cell at the center of the canvas, or undefined if the canvas shows the whole grid. */
  findViewCenter(): CellPosition | undefined {
    const frame = this.findPannableFrame();
    return frame && getCellPositionAtPoint(this.camera, frame.geometry.cellLayout, getCanvasCenter(frame));
  }

  /** Zooms by `factor`, and moves the cell as close to the canvas's center as the camera's limits allow. */
  centerOnCell(position: CellPosition, factor: number): void {
    const frame = factor > 1 ? this.getFrame() : this.findPannableFrame();
    if (!frame) return;
    const { x, y, width, height } = getCellRect(this.camera, frame.geometry.cellLayout, position);
    this.moveCamera({ from: { x: x + width / 2, y: y + height / 2 }, to: getCanvasCenter(frame), factor });
    this.finishMove();
  }

  /** Centers on the cell if it is outside the canvas. */
  revealCell(position: CellPosition): void {
    const frame = this.getFrame();
    if (!frame) return;
    const { x, y } = getCellRect(this.camera, frame.geometry.cellLayout, position);
    const { width, height } = frame.availableSize;
    if (x < 0 || y < 0 || x > width || y > height) this.centerOnCell(position, 1);
  }

  /** `offset` is in CSS pixels. Returns true if the camera moved. */
  panBy(offset: Point): boolean {
    const { camera } = this;
    const frame = this.findPannableFrame();
    if (frame) this.setCamera(applyCameraMove(camera, frame, { from: ORIGIN, to: offset, factor: 1 }), frame);
    return camera.x !== this.camera.x || camera.y !== this.camera.y;
  }

  /** Applies `move` to `origin`. Call `finishMove` after the last move of a gesture. */
  moveCamera(move: CameraMove, origin = this.camera): void {
    const frame = this.getFrame();
    if (!frame) return;
    this.isMoving = true;
    this.setCamera(applyCameraMove(origin, frame, move), frame);
  }

  finishMove(): void {
    this.isMoving = false;
    if (this.isZoomed) this.onChange();
    else this.resetZoom();
  }

  resetZoom(): void {
    const frame = this.getFrame();
    if (frame) this.setCamera(getDefaultCamera(frame, this.hasLayout ? this.camera : undefined), frame);
  }

  /** Call it after the canvas is resized. It keeps the zoom. */
  fitToFrame(): void {
    if (this.isZoomed) this.panBy(ORIGIN);
    this.finishMove();
  }

  /** Returns the frame if the canvas may show only a part of the grid. */
  private findPannableFrame(): CameraFrame | undefined {
    const frame = this.getFrame();
    return frame && (this.isZoomed || Object.values(getScrollingAxes(frame)).includes(true))
      ? frame
      : undefined;
  }

  private setCamera(camera: Camera, frame: CameraFrame): void {
    this.camera = camera;
    this.hasLayout = true;
    this.isZoomed = isCameraZoomed(camera, frame);
    this.onChange();
  }
}
