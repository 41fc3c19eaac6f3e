import { AXIS_MAX } from '../../core/simulation/input';
import { clamp, getMagnitude } from '../../core/math/scalar';
import type { VirtualControl } from './controls';
import type { InputBuffer } from './input-buffer';

/** The hit area extends this far beyond a control's visible edge. */
const HIT_MARGIN_PX = 22;

interface ControlLayout {
  control: VirtualControl;
  element: HTMLElement;
  x: number;
  y: number;
}

/** Converts touches on the virtual controls to buttons and axes. */
export class TouchControls {
  private readonly layouts: ControlLayout[];
  private readonly activeTouches = new Map<
    number,
    { target: ControlLayout; originX: number; originY: number }
  >();

  /** `elements[i]` is the element of `controls[i]`. */
  constructor(
    controls: readonly VirtualControl[],
    elements: HTMLElement[],
    private readonly inputBuffer: InputBuffer,
  ) {
    this.layouts = controls.map((control, index) => {
      const { left, top, width, height } = elements[index].getBoundingClientRect();
      return { control, element: elements[index], x: left + width / 2, y: top + height / 2 };
    });
  }

  /** Returns false if (`x`, `y`) hits no control. */
  handleDown(pointerId: number, x: number, y: number): boolean {
    const isOnRight = (clientX: number): boolean => clientX > innerWidth / 2;
    const isHit = ({ control, ...center }: ControlLayout): boolean =>
      control.action !== 'stick' &&
      getMagnitude(x - center.x, y - center.y) <= control.diameter / 2 + HIT_MARGIN_PX;
    const isFreeStick = (layout: ControlLayout): boolean =>
      layout.control.action === 'stick' && isOnRight(layout.x) === isOnRight(x) && !this.isHeld(layout);
    const target = this.findNearest(x, y, isHit) ?? this.layouts.find(isFreeStick);
    if (!target) return false;
    this.activeTouches.set(pointerId, { target, originX: x, originY: y });
    this.handleMove(pointerId, x, y, true);
    this.updateHeldButtons();
    return true;
  }

  handleMove(pointerId: number, x: number, y: number, shouldMoveBase = false): void {
    const touch = this.activeTouches.get(pointerId);
    if (!touch) return;
    const { control, element } = touch.target;
    if (control.action === 'stick') {
      // The base follows a touch that leaves its radius, so that reversing direction takes effect
      // immediately.
      const radius = control.diameter / 2;
      const overshootRatio = Math.max(1, getMagnitude(x - touch.originX, y - touch.originY) / radius);
      const offsetX = Math.round((x - touch.originX) / overshootRatio);
      const offsetY = Math.round((y - touch.originY) / overshootRatio);
      if (overshootRatio > 1 || shouldMoveBase) {
        touch.originX = Math.round(x) - offsetX;
        touch.originY = Math.round(y) - offsetY;
        element.style.translate = `${touch.originX - touch.target.x}px ${touch.originY - touch.target.y}px`;
      }
      this.inputBuffer.x = offsetToAxis(offsetX, radius);
      this.inputBuffer.y = offsetToAxis(offsetY, radius);
      getKnob(element).style.translate = `${offsetX}px ${offsetY}px`;
    } else if (control.isDpadButton) {
      const next = this.findNearest(
        x,
        y,
        ({ control: candidate }) => Boolean(candidate.isDpadButton) && candidate.side === control.side,
      );
      if (next && next !== touch.target) {
        touch.target = next;
        this.updateHeldButtons();
      }
    }
  }

  handleUp(pointerId: number): void {
    const target = this.activeTouches.get(pointerId)?.target;
    if (!target) return;
    this.activeTouches.delete(pointerId);
    if (target.control.action === 'stick') {
      this.inputBuffer.x = this.inputBuffer.y = 0;
      target.element.style.translate = getKnob(target.element).style.translate = '';
    }
    this.updateHeldButtons();
  }

  releaseAll(): void {
    for (const pointerId of this.activeTouches.keys()) this.handleUp(pointerId);
  }

  private isHeld(layout: ControlLayout): boolean {
    return [...this.activeTouches.values()].some(({ target }) => target === layout);
  }

  private findNearest(
    x: number,
    y: number,
    isEligible: (layout: ControlLayout) => boolean,
  ): ControlLayout | undefined {
    const getDistance = (layout: ControlLayout): number => getMagnitude(x - layout.x, y - layout.y);
    return this.layouts.filter(isEligible).sort((a, b) => getDistance(a) - getDistance(b))[0];
  }

  private updateHeldButtons(): void {
    let buttons = 0;
    for (const layout of this.layouts) {
      const isHeld = layout.element.classList.toggle('held', this.isHeld(layout));
      if (isHeld && layout.control.action !== 'stick') buttons |= layout.control.action;
    }
    this.inputBuffer.setHeldButtons('touch', buttons);
  }
}

function offsetToAxis(offset: number, radius: number): number {
  return clamp((offset * AXIS_MAX) / radius, -AXIS_MAX, AXIS_MAX) | 0;
}

function getKnob(element: HTMLElement): HTMLElement {
  return element.firstElementChild as HTMLElement;
}
