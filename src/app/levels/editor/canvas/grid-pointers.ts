import { getMagnitude } from '../../../../core/math/scalar';
import type { Point } from '../../../../platform/graphics/rect';
import { preventLongPress } from '../../../../platform/input/long-press';
import type { CameraMove } from './camera';

/** Points are in CSS pixels from the surface's top left corner. */
interface GridPointerHandlers {
  /** Whether a single pointer draws. Otherwise it pans. */
  canDraw(): boolean;
  onPress(point: Point, event: PointerEvent): void;
  onDrag(point: Point, event: PointerEvent): void;
  onRelease(): void;
  /** Must discard the stroke. */
  onCancel(): void;
  /** `point` is undefined when the pointer leaves the surface. */
  onHover(point?: Point): void;
  /** Returns a function that applies a move relative to the camera at the time of this call. */
  beginCameraGesture(): (move: CameraMove) => void;
  endCameraGesture(): void;
}

const MIDDLE_BUTTON = 1;
const WHEEL_PX_PER_DOUBLING = 300;
/** Browsers report a trackpad pinch as wheel events with `ctrlKey` and small deltas. */
const PINCH_PX_PER_DOUBLING = 70;

/** Returns the midpoint of the first two pointers and their distance, which is 1 for a single pointer. */
function computePointerSpan([a, b = a]: Iterable<Point>): Point & { distance: number } {
  const distance = getMagnitude(a.x - b.x, a.y - b.y) || 1;
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, distance };
}

/**
 * One pointer on `surface` draws. A second touch anywhere on the page cancels the stroke, and the pointers then
 * move the camera until the last one on `surface` is released.
 */
export function listenToGridPointers(
  surface: HTMLElement,
  handlers: GridPointerHandlers,
  signal: AbortSignal,
): void {
  /** Client coordinates of the pointers on `surface` and of all other touches, by pointer id. */
  const pointers = new Map<number, Point & { isOnSurface: boolean }>();
  /** Defined during a camera gesture. */
  let updateCamera: (() => void) | undefined;
  let surfaceOrigin = { x: 0, y: 0 };

  const isActive = (): boolean => [...pointers.values()].some(({ isOnSurface }) => isOnSurface);
  const toLocal = ({ x, y }: Point): Point => ({ x: x - surfaceOrigin.x, y: y - surfaceOrigin.y });
  const getSpan = (): ReturnType<typeof computePointerSpan> =>
    computePointerSpan([...pointers.values()].map(toLocal));
  // Not measured during a gesture, so that no move waits for layout.
  const measureSurface = (): void => {
    if (!isActive()) surfaceOrigin = surface.getBoundingClientRect();
  };

  // Each pointer reports separately, so the span fluctuates within a pan. Moves are therefore relative to the
  // gesture's start: incremental ones would accumulate the clamping of those intermediate states.
  const restartCameraGesture = (): void => {
    const from = getSpan();
    const applyMove = handlers.beginCameraGesture();
    updateCamera = () => {
      const to = getSpan();
      applyMove({ from, to, factor: to.distance / from.distance });
    };
  };
  const endCameraGesture = (): void => {
    if (updateCamera) handlers.endCameraGesture();
    updateCamera = undefined;
  };

  const onPointerDown = (event: PointerEvent): void => {
    const isOnSurface = event.target === surface;
    if (!isOnSurface && event.pointerType !== 'touch') return;
    // A primary pointer is the only one of its type. Other entries are stale, as when a control was disabled under one.
    if (event.isPrimary) {
      if (isActive()) handlers.onCancel();
      pointers.clear();
      endCameraGesture();
    }
    measureSurface();
    pointers.set(event.pointerId, { x: event.x, y: event.y, isOnSurface });
    if (!isActive()) return;
    if (isOnSurface) surface.setPointerCapture(event.pointerId);
    if (event.isPrimary && event.button !== MIDDLE_BUTTON && handlers.canDraw())
      return handlers.onPress(toLocal(event), event);
    handlers.onCancel();
    restartCameraGesture();
  };
  const onPointerMove = (event: PointerEvent): void => {
    const pointer = pointers.get(event.pointerId);
    if (pointer) {
      Object.assign(pointer, { x: event.x, y: event.y });
      if (updateCamera) updateCamera();
      else if (pointer.isOnSurface) handlers.onDrag(toLocal(event), event);
    } else if (event.target === surface) {
      measureSurface();
      handlers.onHover(toLocal(event));
    }
  };
  const onPointerEnd = (event: PointerEvent): void => {
    const wasActive = isActive();
    if (!pointers.delete(event.pointerId) || !wasActive) return;
    if (isActive()) restartCameraGesture();
    else if (updateCamera) endCameraGesture();
    else if (event.type === 'pointerup') handlers.onRelease();
    else handlers.onCancel();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    measureSurface();
    const point = toLocal(event);
    const pxPerDoubling = event.ctrlKey ? PINCH_PX_PER_DOUBLING : WHEEL_PX_PER_DOUBLING;
    handlers.beginCameraGesture()({ from: point, to: point, factor: 2 ** (-event.deltaY / pxPerDoubling) });
    if (updateCamera) restartCameraGesture();
    else handlers.endCameraGesture();
  };

  const options = { signal, capture: true };
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('pointermove', onPointerMove, options);
  addEventListener('pointerup', onPointerEnd, options);
  addEventListener('pointercancel', onPointerEnd, options);
  surface.addEventListener('pointerleave', () => handlers.onHover(), { signal });
  surface.addEventListener('wheel', onWheel, { signal, passive: false });
  preventLongPress(surface, signal);
}
