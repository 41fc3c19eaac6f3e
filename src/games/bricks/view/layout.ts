import { clamp } from '../../../core/math/scalar';
import type { Size } from '../../../platform/graphics/render-surface';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../levels/level';

/** On a tall screen the background extends below the field, as an area for the steering finger. */
export const MAX_SURFACE_HEIGHT = 1000;

export function getFieldSize(availableSize: Size): Size {
  return {
    width: FIELD_WIDTH,
    height: clamp(
      Math.floor((availableSize.height * FIELD_WIDTH) / availableSize.width),
      FIELD_HEIGHT,
      MAX_SURFACE_HEIGHT,
    ),
  };
}

/** The positions of the combo meter and the effect badges, under the paddle. */
export interface StatusBand {
  meterLeft: number;
  meterWidth: number;
  meterY: number;
  /** The badges are centered in this range. */
  badgesLeft: number;
  badgesWidth: number;
  badgesY: number;
  /** What the pull meter, if it is shown, takes from the left of that range. */
  pullMeterWidth: number;
}

const ONE_ROW_BAND: StatusBand = {
  meterLeft: 8,
  meterWidth: 288,
  meterY: 739,
  badgesLeft: 304,
  badgesWidth: 248,
  badgesY: 740,
  pullMeterWidth: 76,
};
const TWO_ROW_BAND: StatusBand = {
  meterLeft: 96,
  meterWidth: 368,
  meterY: 768,
  badgesLeft: 8,
  badgesWidth: 544,
  badgesY: 806,
  pullMeterWidth: 0,
};
const MIN_TWO_ROW_HEIGHT = 826;

export function getStatusBand(surfaceHeight: number): StatusBand {
  return surfaceHeight >= MIN_TWO_ROW_HEIGHT ? TWO_ROW_BAND : ONE_ROW_BAND;
}
