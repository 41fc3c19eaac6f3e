import { lerp } from '../../../core/math/scalar';
import { mixColors, palette } from '../../../platform/graphics/palette';

/** Daylight changes in discrete steps, so that most frames do not repaint the background. */
const TICKS_PER_STEP = 144;
const STEPS_PER_DAY = 42;

export interface Daylight {
  /** From the zenith down to the horizon. */
  skyColors: string[];
  landColor: string;
  cloudColor: string;
  /** 0 at the horizon and 1 at the highest. Negative values are below the horizon. */
  sunElevation: number;
  /** From 0 in daytime to 1 at night. It sets the opacity of the moon and stars. */
  darkness: number;
}

const AFTERNOON: Daylight = {
  skyColors: ['#1d3f96', '#2f7fe0', '#72d0ec', '#fff3cf'],
  landColor: '#126a78',
  cloudColor: '#fffaf0',
  sunElevation: 1,
  darkness: 0,
};
const GOLDEN_HOUR: Daylight = {
  skyColors: ['#232f7c', '#5266d0', '#f5a0ac', '#ffd98a'],
  landColor: '#3d3f86',
  cloudColor: '#ffe2c4',
  sunElevation: 0.55,
  darkness: 0,
};
const SUNSET: Daylight = {
  skyColors: ['#171a4a', '#54308a', '#d4527e', '#ffa648'],
  landColor: '#321d58',
  cloudColor: '#ff9e8a',
  sunElevation: 0.12,
  darkness: 0.1,
};
const NIGHT: Daylight = {
  skyColors: [palette.night, '#15215a', '#2a4494', '#4f7cc8'],
  landColor: '#141f52',
  cloudColor: '#566fb8',
  sunElevation: -0.5,
  darkness: 1,
};
const DAWN: Daylight = {
  skyColors: ['#16265e', '#34609e', '#9c9cd0', '#ffc2b0'],
  landColor: '#28376e',
  cloudColor: '#ffc9cf',
  sunElevation: 0.2,
  darkness: 0.15,
};

/** Evenly spaced over one day cycle. */
const KEYFRAMES = [AFTERNOON, GOLDEN_HOUR, SUNSET, NIGHT, NIGHT, NIGHT, DAWN];

export function getDaylightStep(tick: number): number {
  return Math.floor(tick / TICKS_PER_STEP) % STEPS_PER_DAY;
}

export function computeDaylight(step: number): Daylight {
  const keyframePosition = (step * KEYFRAMES.length) / STEPS_PER_DAY;
  const from = KEYFRAMES[Math.floor(keyframePosition)];
  const to = KEYFRAMES[Math.ceil(keyframePosition) % KEYFRAMES.length];
  const fraction = keyframePosition % 1;
  return {
    skyColors: from.skyColors.map((color, index) => mixColors(color, to.skyColors[index], fraction)),
    landColor: mixColors(from.landColor, to.landColor, fraction),
    cloudColor: mixColors(from.cloudColor, to.cloudColor, fraction),
    sunElevation: lerp(from.sunElevation, to.sunElevation, fraction),
    darkness: lerp(from.darkness, to.darkness, fraction),
  };
}
