import { mixColors, palette, adjustLightness } from '../../../platform/graphics/palette';
import type { PlatformerLevel } from '../levels/level';

const { night, navy, steel, cobalt, teal, moss, plum, rose, terracotta, kiln, amber, mist } = palette;

export type ThemeId = PlatformerLevel['theme'] | 'room';

export interface Theme {
  /** From the zenith to the horizon. */
  skyColors: string[];
  /** The silhouette colors of the far and near background layers. */
  farColor: string;
  nearColor: string;
  wallColor: string;
  /** The color of the ground's top surface. */
  capColor: string;
  pipeColor: string;
}

export const THEMES = {
  yard: {
    skyColors: [navy, adjustLightness(cobalt, -0.55), mixColors(cobalt, teal, 0.55)],
    farColor: adjustLightness(cobalt, -0.5),
    nearColor: adjustLightness(cobalt, -0.73),
    wallColor: adjustLightness(terracotta, -0.22),
    capColor: moss,
    pipeColor: teal,
  },
  canal: {
    skyColors: [navy, adjustLightness(plum, -0.5), mixColors(plum, rose, 0.75)],
    farColor: adjustLightness(plum, -0.48),
    nearColor: adjustLightness(plum, -0.74),
    wallColor: adjustLightness(teal, -0.42),
    capColor: adjustLightness(mist, 0.3),
    pipeColor: rose,
  },
  kiln: {
    skyColors: [night, adjustLightness(terracotta, -0.72), adjustLightness(kiln, -0.2)],
    farColor: adjustLightness(terracotta, -0.62),
    nearColor: adjustLightness(terracotta, -0.84),
    wallColor: mixColors(steel, plum, 0.3),
    capColor: amber,
    pipeColor: teal,
  },
  room: {
    skyColors: [night, navy, night],
    farColor: navy,
    nearColor: night,
    wallColor: steel,
    capColor: adjustLightness(teal, -0.25),
    pipeColor: amber,
  },
} satisfies Record<ThemeId, Theme>;
