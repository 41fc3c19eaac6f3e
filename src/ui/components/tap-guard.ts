// Filters pointer input for the whole page, in the capture phase on `window`:
// - The second tap of a double tap is dropped if the first changed the controls around it, or if it would
//   activate the same button again. A button with `data-repeatable` accepts every tap.
// - A click is dropped if its target appeared after the pointer went down.
// Intervals come from event timestamps, so a blocked main thread does not change the result.

/** The maximum interval from one tap's `pointerup` to the next tap's `pointerdown`, and their maximum distance. */
interface RepeatLimits {
  intervalMs: number;
  distancePx: number;
}

const DOUBLE_TAP_LIMITS: RepeatLimits = { intervalMs: 350, distancePx: 40 };
/** Taps that control a game are slower than a double tap, and two fingers may alternate at any distance. */
export const GAMEPLAY_LIMITS: RepeatLimits = { intervalMs: 700, distancePx: Infinity };
/** A pointer that moves further than this is dragging. */
const DRAG_THRESHOLD_PX = 16;
/** Enough for two alternating fingers. */
const MAX_RECENT_TAPS = 4;
/** The hit-test grid around a tap. Its spacing is less than the minimum target size of 44 px. */
const SAMPLE_OFFSETS_PX = [-40, 0, 40];
/** A touch's `click` is dispatched in a later task than its `pointerup`. */
const CLICK_DELAY_MS = 100;

const GAMEPLAY_SELECTOR = 'by-game-viewport .surface, by-panel.input-locked';
const SINGLE_ACTION_SELECTOR = ':is(button, a, label:has([type=checkbox])):not([data-repeatable])';

interface Position {
  clientX: number;
  clientY: number;
}

interface Sample extends Position {
  control: Element | undefined;
  text: string | null | undefined;
}

/** What was under and around a pointer when it went down. */
interface Snapshot {
  control: Element | undefined;
  samples: Sample[];
  limits: RepeatLimits;
}

interface Press extends Snapshot {
  downEvent: PointerEvent;
  /** Set while the press is suppressed: the earlier tap that it repeats. */
  repeatedTap?: Tap;
}

interface Tap extends Snapshot {
  upEvent: PointerEvent;
}

const activePresses = new Map<number, Press>();
const releaseCallbacks = new Set<() => void>();
/** True from a second pointer's `pointerdown` until the next gesture starts. */
let isMultiTouch = false;
let recentTaps: Tap[] = [];
/** The last press that ended, until its `click` arrives. */
let releasedPress: Press | undefined;

function getDistance(a: Position, b: Position): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** A `dialog` stands for its backdrop, and a `label` for the input inside it. */
function findControl(target: EventTarget | null): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  const isControl = target.matches(`input, select, textarea, canvas, dialog, ${GAMEPLAY_SELECTOR}`);
  return target.closest('button, a, label') ?? (isControl ? target : undefined);
}

function takeSample({ clientX, clientY }: Position): Sample {
  const control = findControl(document.elementFromPoint(clientX, clientY));
  // Lit reuses a list's buttons for other items, which only their text shows.
  return { clientX, clientY, control, text: control?.closest('button, a')?.textContent };
}

function takeSnapshot({ target, clientX, clientY }: PointerEvent): Snapshot {
  const control = findControl(target);
  const samples = SAMPLE_OFFSETS_PX.flatMap((dx) =>
    SAMPLE_OFFSETS_PX.map((dy) => takeSample({ clientX: clientX + dx, clientY: clientY + dy })),
  );
  const limits = control?.matches(GAMEPLAY_SELECTOR) ? GAMEPLAY_LIMITS : DOUBLE_TAP_LIMITS;
  return { control, samples, limits };
}

function hasSampleChanged(sample: Sample): boolean {
  const { control, text } = takeSample(sample);
  return control !== sample.control || text !== sample.text;
}

/** Returns the recent tap that `downEvent` repeats, if the repeat must not reach `control`. */
function findRepeatedTap(downEvent: PointerEvent, control: Element | undefined): Tap | undefined {
  return recentTaps.find((tap) => {
    if (downEvent.timeStamp - tap.upEvent.timeStamp > tap.limits.intervalMs) return false;
    if (getDistance(downEvent, tap.upEvent) > tap.limits.distancePx) return false;
    if (control && control === tap.control) return control.matches(SINGLE_ACTION_SELECTOR);
    return tap.samples.some(hasSampleChanged);
  });
}

function removePress(pointerId: number): void {
  activePresses.delete(pointerId);
  if (activePresses.size) return;
  for (const callback of releaseCallbacks) setTimeout(runWhenPointersAreUp, CLICK_DELAY_MS, callback);
  releaseCallbacks.clear();
}

function handlePointerDown(event: PointerEvent): void {
  if (!event.isTrusted) return;
  // A primary pointer means that no other is down, even if its `pointerup` was never delivered.
  if (event.isPrimary) activePresses.clear();
  isMultiTouch = activePresses.size > 0;
  releasedPress = undefined;
  const snapshot = takeSnapshot(event);
  const repeatedTap = findRepeatedTap(event, snapshot.control);
  activePresses.set(event.pointerId, { ...snapshot, downEvent: event, repeatedTap });
  if (repeatedTap) event.stopImmediatePropagation();
}

/** A suppressed press that becomes a drag gets its `pointerdown` late, so that it can steer or draw. */
function handlePointerMove(event: PointerEvent): void {
  const press = activePresses.get(event.pointerId);
  if (!press?.repeatedTap || getDistance(event, press.downEvent) <= DRAG_THRESHOLD_PX) return;
  press.repeatedTap = undefined;
  press.downEvent.target?.dispatchEvent(new PointerEvent('pointerdown', press.downEvent));
}

function handlePointerUp(event: PointerEvent): void {
  const press = activePresses.get(event.pointerId);
  if (!press) return;
  removePress(event.pointerId);
  releasedPress = press;
  if (press.repeatedTap) event.stopImmediatePropagation();
  // A suppressed tap extends its series, except on a running game, which must not stay unresponsive.
  if (press.repeatedTap && press.control?.closest('by-game-viewport')) return;
  const { control, samples, limits } = press.repeatedTap ?? press;
  // The fingers of a pinch are not taps, but two fingers on a game are.
  if (isMultiTouch && limits !== GAMEPLAY_LIMITS) return;
  recentTaps = [{ control, samples, limits, upEvent: event }, ...recentTaps].slice(0, MAX_RECENT_TAPS);
}

/** Handles `mousedown` and `click`, for which a touch is hit-tested again after its `pointerup`. */
function handleMouseEvent(event: MouseEvent): void {
  // Keys and scripts click with a `detail` of 0. A mouse's `mousedown` precedes its `pointerup`.
  const press = event.detail ? releasedPress ?? [...activePresses.values()].pop() : undefined;
  if (event.type === 'click') releasedPress = undefined;
  // A screen reader clicks without pointer events, so `press` may be unrelated.
  if (!press || getDistance(event, press.downEvent) > DOUBLE_TAP_LIMITS.distancePx) return;
  const control = findControl(event.target);
  const isNewControl =
    control && control !== press.control && !press.samples.some((sample) => sample.control === control);
  if (!press.repeatedTap && !isNewControl) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Calls `callback` now, or else after the last pointer is up and its click has been dispatched. */
export function runWhenPointersAreUp(callback: () => void): void {
  if (activePresses.size) releaseCallbacks.add(callback);
  else callback();
}

/** Call before any other pointer listener is added to `window`. */
export function installTapGuard(): void {
  addEventListener('pointerdown', handlePointerDown, true);
  addEventListener('pointermove', handlePointerMove, true);
  addEventListener('pointerup', handlePointerUp, true);
  addEventListener('pointercancel', ({ pointerId }) => removePress(pointerId), true);
  addEventListener('mousedown', handleMouseEvent, true);
  addEventListener('click', handleMouseEvent, true);
  // A native menu or picker takes the pointer without a `pointerup`.
  addEventListener('blur', () => [...activePresses.keys()].forEach(removePress));
}
