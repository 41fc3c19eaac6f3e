import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { clamp } from '../../../../core/math/scalar';
import { ARROW_KEY_DIRECTIONS } from '../../../../ui/components/arrow-keys';

/** The edges of a crop rectangle, as fractions of the image's width and height. */
export interface Crop {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const FULL_CROP: Crop = { left: 0, top: 0, right: 1, bottom: 1 };

const MIN_CROP_FRACTION = 0.1;
const KEY_STEP_FRACTION = 0.02;

type CropTransform = (crop: Crop, dx: number, dy: number) => Crop;

const dragTopLeft: CropTransform = (crop, dx, dy) => ({
  ...crop,
  left: clamp(crop.left + dx, 0, crop.right - MIN_CROP_FRACTION),
  top: clamp(crop.top + dy, 0, crop.bottom - MIN_CROP_FRACTION),
});

const dragBottomRight: CropTransform = (crop, dx, dy) => ({
  ...crop,
  right: clamp(crop.right + dx, crop.left + MIN_CROP_FRACTION, 1),
  bottom: clamp(crop.bottom + dy, crop.top + MIN_CROP_FRACTION, 1),
});

const dragFrame: CropTransform = ({ left, top, right, bottom }, dx, dy) => {
  const [x, y] = [clamp(dx, -left, 1 - right), clamp(dy, -top, 1 - bottom)];
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
};

/** Renders `source` under a crop frame. A pointer or the arrow keys move the frame and two of its corners. */
export function renderCropFrame(
  source: HTMLCanvasElement,
  crop: Crop,
  onCrop: (crop: Crop) => void,
): TemplateResult {
  const renderHandle = (className: string, label: string, drag: CropTransform): TemplateResult => {
    const onPointerDown = (downEvent: PointerEvent): void => {
      const target = downEvent.target as HTMLElement;
      const { width, height } = source.getBoundingClientRect();
      target.setPointerCapture(downEvent.pointerId);
      target.onpointermove = ({ x, y }) =>
        onCrop(drag(crop, (x - downEvent.x) / width, (y - downEvent.y) / height));
      target.onpointerup = target.onpointercancel = () => (target.onpointermove = null);
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const direction = ARROW_KEY_DIRECTIONS[event.key];
      if (!direction) return;
      event.preventDefault();
      onCrop(drag(crop, direction[0] * KEY_STEP_FRACTION, direction[1] * KEY_STEP_FRACTION));
    };
    return html`<button
      type="button"
      class=${className}
      aria-label=${label}
      @pointerdown=${onPointerDown}
      @keydown=${onKeyDown}
    ></button>`;
  };
  const cssProperties = Object.entries(crop).map(([side, fraction]) => `--${side}: ${fraction * 100}%`);
  return html`<div class="crop" .style=${cssProperties.join(';')}>
    ${source}
    <div class="overlay"></div>
    ${renderHandle('crop-rect', msg('Crop'), dragFrame)}${renderHandle(
      'top-left',
      msg('Top left corner'),
      dragTopLeft,
    )}
    ${renderHandle('bottom-right', msg('Bottom right corner'), dragBottomRight)}
  </div>`;
}
