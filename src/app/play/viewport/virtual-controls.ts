import { html, type TemplateResult } from 'lit';
import { Button } from '../../../core/simulation/input';
import type { VirtualControl } from '../../../platform/input/controls';
import { renderIcon } from '../../../ui/components/play-icons';

export function mirrorControls(controls: readonly VirtualControl[]): VirtualControl[] {
  // A group of direction buttons is translated instead of mirrored, so that Left stays left of Right.
  return controls.map((control) => {
    const sideOffsets = controls
      .filter(({ side }) => side === control.side)
      .map(({ offsetSide }) => offsetSide);
    const hasDirectionButtons = controls.some(
      ({ side, action }) => side === control.side && action === Button.Left,
    );
    const offsetSide = hasDirectionButtons
      ? Math.min(...sideOffsets) + Math.max(...sideOffsets) - control.offsetSide
      : control.offsetSide;
    return { ...control, side: control.side === 'left' ? 'right' : 'left', offsetSide };
  });
}

/** Renders the control's appearance only. `TouchControls` does the hit testing. */
export function renderVirtualControl(control: VirtualControl, label: string): TemplateResult {
  const { side, offsetSide, offsetBottom, diameter, action } = control;
  return html`<div
    class="virtual-control"
    role="img"
    aria-label=${label}
    ?data-stick=${action === 'stick'}
    .style=${`${side}:${offsetSide - diameter / 2}px;bottom:${offsetBottom - diameter / 2}px;width:${diameter}px`}
  >
    <span>${renderIcon(control.icon)}</span>
  </div>`;
}
