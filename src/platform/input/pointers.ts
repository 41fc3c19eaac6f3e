import { getMagnitude } from '../../core/math/scalar';
import type { PointerState, PointerPhase } from './controls';
import { preventLongPress } from './long-press';
import type { Size } from '../graphics/render-surface';
import type { TouchControls } from './touch-controls';

/** A touch on a virtual control becomes a drag after moving this far. */
const DRAG_THRESHOLD_PX = 12;

/** The position of the field on the screen, in CSS pixels. */
export interface Viewport {
  left: number;
  top: number;
  /** CSS pixels per field unit. */
  scale: number;
  /** In field units. */
  size: Size;
}

/**
 * Routes each pointer to the virtual control that it hits, or otherwise to `onPointer` in field units. While
 * `acceptsDrag` returns true, a touch dragged from a virtual control is transferred to `onPointer`.
 */
export function listenToPointers(
  element: HTMLElement,
  viewport: Viewport,
  touchControls: TouchControls,
  onPointer: (phase: PointerPhase, pointer: PointerState) => void,
  acceptsDrag: () => boolean,
  signal: AbortSignal,
): void {
  const activePointers = new Map<number, PointerState>();
  /** The pointerdown event of each touch that holds a virtual control, by pointer id. */
  const controlDownEvents = new Map<number, PointerEvent>();
  const unitsPerPixel = 1 / viewport.scale;

  const updatePosition = (pointer: PointerState, event: PointerEvent): PointerState => {
    pointer.x = (event.clientX - viewport.left) * unitsPerPixel;
    pointer.y = (event.clientY - viewport.top) * unitsPerPixel;
    pointer.timeMs = event.timeStamp;
    return pointer;
  };
  const createPointerState = (event: PointerEvent): PointerState => {
    const { pointerId: id, timeStamp: startMs } = event;
    const isMouse = event.pointerType === 'mouse';
    const pointer = updatePosition(
      { id, isMouse, x: 0, y: 0, timeMs: 0, startX: 0, startY: 0, startMs, unitsPerPixel },
      event,
    );
    pointer.startX = pointer.x;
    pointer.startY = pointer.y;
    return pointer;
  };

  const startGesture = (event: PointerEvent, isFromControl?: boolean): void => {
    const pointer = createPointerState(event);
    pointer.isFromControl = isFromControl;
    activePointers.set(pointer.id, pointer);
    onPointer('down', pointer);
  };
  /** The gesture starts at the pointerdown position, so that it includes the movement so far. */
  const transferDrag = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const downEvent = controlDownEvents.get(pointerId);
    if (!downEvent || !acceptsDrag()) return;
    if (getMagnitude(clientX - downEvent.clientX, clientY - downEvent.clientY) <= DRAG_THRESHOLD_PX) return;
    controlDownEvents.delete(pointerId);
    touchControls.handleUp(pointerId);
    startGesture(downEvent, true);
  };

  const onDown = (event: PointerEvent): void => {
    if (event.button > 0) return;
    if (
      event.pointerType !== 'mouse' &&
      touchControls.handleDown(event.pointerId, event.clientX, event.clientY)
    )
      controlDownEvents.set(event.pointerId, event);
    else startGesture(event);
  };
  const onMove = (event: PointerEvent): void => {
    transferDrag(event);
    const pointer = activePointers.get(event.pointerId);
    if (pointer) onPointer('move', updatePosition(pointer, event));
    else if (event.pointerType === 'mouse') onPointer('hover', createPointerState(event));
    else touchControls.handleMove(event.pointerId, event.clientX, event.clientY);
  };
  const onEnd = (event: PointerEvent): void => {
    const pointer = activePointers.get(event.pointerId);
    activePointers.delete(event.pointerId);
    controlDownEvents.delete(event.pointerId);
    if (!pointer) touchControls.handleUp(event.pointerId);
    else if (event.type === 'pointerup') onPointer('up', updatePosition(pointer, event));
    else onPointer('cancel', pointer);
  };

  element.addEventListener('pointerdown', onDown, { signal });
  addEventListener('pointermove', onMove, { signal });
  addEventListener('pointerup', onEnd, { signal });
  addEventListener('pointercancel', onEnd, { signal });
  preventLongPress(element, signal);
}
