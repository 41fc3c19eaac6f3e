import { releaseCanvas } from '../../../platform/graphics/canvas-lifecycle';
import { getPixelRatio } from '../../../platform/graphics/drawing';
import {
  createRenderSurface,
  type RenderSurface,
  type Size,
} from '../../../platform/graphics/render-surface';
import type { VirtualControl } from '../../../platform/input/controls';
import { computeLayout, type Layout } from './layout';

/** Positions the playfield within the viewport element `host`, and sizes its canvases. */
export class PlayfieldSurface {
  layout?: Layout;
  private surface?: RenderSurface;
  /** The inputs of the current layout and surface, serialized to detect a resize that changes neither. */
  private layoutKey = '';
  private surfaceKey = '';

  constructor(private readonly host: HTMLElement) {}

  /** Sets `data-layout-mode` and the `--field-*` properties of the host. Returns true if the layout changed. */
  updateLayout(getFieldSize: (area: Size) => Size, virtualControls?: readonly VirtualControl[]): boolean {
    const { host } = this;
    const hudRow = host.querySelector('.top') as HTMLElement;
    host.dataset.layoutMode = 'stacked';
    const { left, top, width, height } = (hudRow.parentElement as HTMLElement).getBoundingClientRect();
    const availableArea = { left, top, width, height, virtualControls, hudHeight: hudRow.offsetHeight };
    const layout = (this.layout = computeLayout(availableArea, getFieldSize));
    const previousLayoutKey = this.layoutKey;
    this.layoutKey = JSON.stringify(availableArea);
    if (!(layout.scale > 0)) return true;

    host.dataset.layoutMode = layout.mode;
    const fieldMetrics = {
      left: layout.left,
      top: layout.top,
      width: layout.size.width * layout.scale,
      height: layout.size.height * layout.scale,
      // `top` as measured from the safe area, which a docked toast shortens.
      margin: layout.top - top,
    };
    for (const [name, pixels] of Object.entries(fieldMetrics))
      host.style.setProperty(`--field-${name}`, `${Math.round(pixels)}px`);
    return this.layoutKey !== previousLayoutKey;
  }

  /** Returns a new surface if the field's size has changed or `isForced`, and releases the previous one. */
  replaceSurface(isForced: boolean): RenderSurface | undefined {
    const { size, scale } = this.layout as Layout;
    const surfaceKey = JSON.stringify([size, scale, getPixelRatio()]);
    if (surfaceKey === this.surfaceKey && !isForced) return undefined;
    this.surfaceKey = surfaceKey;
    if (!(scale > 0)) return undefined;
    this.surface?.canvases.releaseCanvases();
    const [staticCanvas, dynamicCanvas] = this.host.querySelectorAll('canvas');
    return (this.surface = createRenderSurface(staticCanvas, dynamicCanvas, size, scale));
  }

  releaseCanvases(): void {
    this.surface?.canvases.releaseCanvases();
    this.host.querySelectorAll('canvas').forEach(releaseCanvas);
  }
}
