import { clamp } from '../../core/math/scalar';

export interface TiltSettings {
  /** The calibration at screen angle 0, unless `tiltCenterDegreesByAngle` has one. */
  tiltCenterDegrees: number;
  /** Calibrations by screen angle: 0, 90, 180 or 270. */
  tiltCenterDegreesByAngle?: Record<string, number>;
  /** From 1 to 10. */
  tiltSensitivity: number;
  isTiltInverted: boolean;
}

function getCenterDegrees(settings: TiltSettings, screenAngle: number): number {
  return (
    settings.tiltCenterDegreesByAngle?.[screenAngle] ?? (screenAngle === 0 ? settings.tiltCenterDegrees : 0)
  );
}

/** Returns an axis value from -1 to 1. Full scale is 36° at the lowest sensitivity and 9° at the highest. */
export function getTiltAxis(degrees: number, settings: TiltSettings, screenAngle = 0): number {
  const fullScaleDegrees = 39 - 3 * settings.tiltSensitivity;
  const axis = clamp((degrees - getCenterDegrees(settings, screenAngle)) / fullScaleDegrees, -1, 1);
  return settings.isTiltInverted ? -axis : axis;
}
