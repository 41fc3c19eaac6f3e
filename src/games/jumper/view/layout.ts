import type { Size } from '../../../platform/graphics/render-surface';
import { CLASSIC } from '../rules/tuning';

/** Fits Classic's field and its highest jump. Other aspect ratios extend the background. */
const MIN_SIZE = { width: CLASSIC.fieldWidth, height: 390 };
const MAX_SIZE = { width: 960, height: 1400 };
const MIN_TRACK_Y = 322;

export function getFieldSize(availableSize: Size): Size {
  const scale = Math.min(availableSize.width / MIN_SIZE.width, availableSize.height / MIN_SIZE.height);
  return {
    width: Math.min(Math.round(availableSize.width / scale), MAX_SIZE.width),
    height: Math.min(Math.round(availableSize.height / scale), MAX_SIZE.height),
  };
}

export interface Layout extends Size {
  trackY: number;
  horizonY: number;
  /** The scale factor of the background, which grows with the field's height. */
  sceneryScale: number;
}

export function computeLayout({ width, height }: Size): Layout {
  const extraHeight = height - MIN_SIZE.height;
  const trackY = Math.round(MIN_TRACK_Y + extraHeight * 0.6);
  return {
    width,
    height,
    trackY,
    horizonY: Math.round(trackY - 62 - extraHeight * 0.1),
    sceneryScale: 1 + extraHeight / 900,
  };
}
