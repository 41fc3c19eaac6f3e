// The field is always landscape. A portrait screen shows it rotated 90 degrees counterclockwise, so the
// device orientation does not affect the simulation.
import type { Size } from '../../../platform/graphics/render-surface';
import { FIELD } from '../rules/tuning';

export function isPortrait({ width, height }: Size): boolean {
  return height > width;
}

export function getFieldSize(availableSize: Size): Size {
  return isPortrait(availableSize) ? { width: FIELD.height, height: FIELD.width } : FIELD;
}

export function toScreenX(portrait: boolean, x: number, y: number): number {
  return portrait ? y : x;
}

export function toScreenY(portrait: boolean, x: number, y: number): number {
  return portrait ? FIELD.width - x : y;
}

/** Returns the field-space x component of a screen-space direction. */
export function toFieldDirectionX(portrait: boolean, screenDx: number, screenDy: number): number {
  return portrait ? -screenDy : screenDx;
}

export function toFieldDirectionY(portrait: boolean, screenDx: number, screenDy: number): number {
  return portrait ? screenDx : screenDy;
}
