import { expect, it } from 'vitest';
import { getTiltDegrees } from '../../../../src/platform/input/tilt';
import { getTiltAxis } from '../../../../src/platform/input/tilt-axis';

const toRadians = (degrees) => (degrees * Math.PI) / 180;
const toDegrees = (angle) => (angle * 180) / Math.PI;

/** Returns [beta, gamma] for a screen raised by `pitch` degrees, with its right edge lowered by `tilt`. */
function getSensorAngles(pitch, tilt, screenAngle) {
  const upRight = -Math.sin(toRadians(tilt));
  const upTop = Math.cos(toRadians(tilt)) * Math.sin(toRadians(pitch));
  const z = Math.cos(toRadians(tilt)) * Math.cos(toRadians(pitch));
  const [cos, sin] = [Math.cos(toRadians(screenAngle)), Math.sin(toRadians(screenAngle))];
  const [x, y] = [upRight * cos + upTop * sin, upTop * cos - upRight * sin];
  // Gamma spans only ±90°, so beta encodes a screen that faces down.
  const facing = z < 0 ? -1 : 1;
  return [
    toDegrees(Math.atan2(y, facing * Math.hypot(x, z))),
    toDegrees(Math.atan2(-x * facing, z * facing)),
  ];
}

it.each([0, 90, 180, 270, -90])(
  'measures the same tilt at any pitch, at a screen angle of %i°',
  (screenAngle) => {
    for (const pitch of [0, 30, 70, 85, 95, 130, 175]) {
      for (const tilt of [-20, -5, 0, 5, 20]) {
        expect(getTiltDegrees(...getSensorAngles(pitch, tilt, screenAngle), screenAngle)).toBeCloseTo(
          tilt,
          5,
        );
      }
    }
  },
);

const SETTINGS = { tiltCenterDegrees: 12, tiltSensitivity: 5, isTiltInverted: false };
/** At the sensitivity of `SETTINGS`. */
const FULL_SCALE_DEGREES = 24;
const MAX_SENSITIVITY = 10;
const MIN_FULL_SCALE_DEGREES = 9;

it('uses the calibration of the current screen angle', () => {
  const degrees = SETTINGS.tiltCenterDegrees;
  const uncalibratedAxis = degrees / FULL_SCALE_DEGREES;
  const getAxesByAngle = (settings) =>
    Object.fromEntries([0, 90, 270].map((angle) => [angle, getTiltAxis(degrees, settings, angle)]));
  expect(getAxesByAngle(SETTINGS)).toEqual({ 0: 0, 90: uncalibratedAxis, 270: uncalibratedAxis });
  const tiltCenterDegreesByAngle = { 0: degrees / 2, 90: degrees };
  expect(getAxesByAngle({ ...SETTINGS, tiltCenterDegreesByAngle })).toEqual({
    0: uncalibratedAxis / 2,
    90: 0,
    270: uncalibratedAxis,
  });
});

it('applies calibration, sensitivity and inversion', () => {
  const getAxis = (offsetDegrees, overrides) =>
    getTiltAxis(SETTINGS.tiltCenterDegrees + offsetDegrees, { ...SETTINGS, ...overrides });
  expect(getAxis(0)).toBe(0);
  expect(getAxis(FULL_SCALE_DEGREES / 2)).toBe(0.5);
  expect(getAxis(FULL_SCALE_DEGREES * 2)).toBe(1);
  expect(getAxis(MIN_FULL_SCALE_DEGREES, { tiltSensitivity: MAX_SENSITIVITY, isTiltInverted: true })).toBe(
    -1,
  );
});
