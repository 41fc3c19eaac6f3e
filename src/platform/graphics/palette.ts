/** The shared colors. The theme defines a CSS variable of the same name for each. */
export const palette = {
  night: '#090d1f',
  navy: '#10172e',
  slate: '#1c2647',
  steel: '#35436f',
  mist: '#a7b2d6',
  kiln: '#ff8a3d',
  terracotta: '#e2603f',
  amber: '#f5b63d',
  moss: '#7fb94f',
  teal: '#2fbfb0',
  cobalt: '#4a7df0',
  plum: '#9b63d9',
  rose: '#f27ba5',
  chalk: '#f4eee1',
} as const;

export type PaletteColorName = keyof typeof palette;

const parseHexColor = (color: string): number => parseInt(color.slice(1, 7), 16);

export function parseRgb(color: string): number[] {
  return [16, 8, 0].map((shift) => (parseHexColor(color) >> shift) & 255);
}

/** Interpolates between two `#rrggbb` colors. Uses 10-bit fixed point, since a background needs hundreds. */
export function mixColors(from: string, to: string, fraction: number): string {
  const fromBits = parseHexColor(from);
  const toBits = parseHexColor(to);
  const weight = Math.round(fraction * 1024);
  // Bit 24 preserves the leading zeros in the hexadecimal string.
  let bits = 1 << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    const fromChannel = (fromBits >> shift) & 255;
    bits += (fromChannel + (((((toBits >> shift) & 255) - fromChannel) * weight + 512) >> 10)) << shift;
  }
  return `#${bits.toString(16).slice(1)}`;
}

/** Mixes `color` with white for a positive `amount`, or with `palette.night` for a negative one (-1 to 1). */
export function adjustLightness(color: string, amount: number): string {
  return mixColors(color, amount < 0 ? palette.night : '#ffffff', Math.abs(amount));
}

export function setAlpha(color: string, opacity: number): string {
  const alpha = Math.round(opacity * 255);
  return color + alpha.toString(16).padStart(2, '0');
}
