import type { BrickLevel } from './level';

type Version1Level = Omit<BrickLevel, 'boss'> & { readonly boss: boolean };

/** The brick and capsule symbols of release 1.1.0, and the empty cell. */
const VERSION_1_BRICKS = /^[.a-kvxyz*!#@E]*$/;
const VERSION_1_CAPSULES = /^[.+Mbps<lm*Sw}gj&?X0-5\-f>dc~!{W]*$/;

/** Returns `level` as release 1.1.0 stores it, or undefined if it uses a feature that that release lacks. */
export function toVersion1({
  theme,
  slidingRows,
  allowsPull,
  ...level
}: BrickLevel): Version1Level | undefined {
  const isCompatible =
    (theme ?? slidingRows ?? allowsPull) === undefined &&
    (!level.boss || level.boss === 'kiln') &&
    VERSION_1_BRICKS.test(level.bricks) &&
    VERSION_1_CAPSULES.test(level.capsules);
  return isCompatible ? { ...level, boss: Boolean(level.boss) } : undefined;
}
