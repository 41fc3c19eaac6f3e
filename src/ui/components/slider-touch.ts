// Chrome sets a range input's value as soon as it is touched, before it knows whether the touch scrolls.

/** A touch has a direction once it has moved this far. */
const DIRECTION_THRESHOLD_PX = 8;

interface SliderTouch {
  startX: number;
  startY: number;
  direction?: 'horizontal' | 'vertical';
  /** Called if the touch turns out to be a tap. */
  applyValue?: () => unknown;
}

let activeTouch: SliderTouch | undefined;

/** Listens for `touchstart`, `touchmove`, `touchend` and `touchcancel` on a range input. */
export const sliderTouchListener = {
  passive: true,
  handleEvent({ type, targetTouches: [touch] }: TouchEvent): void {
    if (!touch) activeTouch = undefined;
    else if (type === 'touchstart') activeTouch = { startX: touch.clientX, startY: touch.clientY };
    else if (activeTouch) {
      const dx = Math.abs(touch.clientX - activeTouch.startX);
      const dy = Math.abs(touch.clientY - activeTouch.startY);
      if (Math.max(dx, dy) > DIRECTION_THRESHOLD_PX)
        activeTouch.direction ??= dx > dy ? 'horizontal' : 'vertical';
    }
  },
};

/** Passes the value of `input` to `onChange`, or resets it to `currentValue` while a touch may be a scroll. */
export function handleSliderInput(
  input: HTMLInputElement,
  currentValue: number,
  onChange: (value: number) => unknown,
): void {
  const newValue = input.valueAsNumber;
  if (!activeTouch || activeTouch.direction === 'horizontal') return void onChange(newValue);
  input.valueAsNumber = currentValue;
  activeTouch.applyValue = () => onChange(newValue);
}

/** Applies a tap's value. No `pointerup` arrives after a scroll, or for the second tap of a double tap. */
export function handleSliderPointerUp(): void {
  if (!activeTouch?.direction) activeTouch?.applyValue?.();
}
