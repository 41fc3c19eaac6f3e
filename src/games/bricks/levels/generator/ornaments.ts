// The families that are computed from geometry.
import { getRandomBoolean, getRandomItem, type Random } from '../../../../core/math/random';
import { getMagnitude } from '../../../../core/math/scalar';
import { createDesign, getRole, parseDesign, type Design } from './design';

// prettier-ignore
const EMBLEM_OUTLINES = [
  // Shield, heart, gem, star, crown and cup. `1` is the field, which receives a division and a charge.
  'm33333 311111 311111 311111 311111 311111 311111 s1111 s111 s11 s1 m',
  '333.. 31113. 3111113 3111111 3111111 311111 31111 s111 s11 s1 m',
  '33w33 311111 3111111 m1111111 3111111 311111 31111 s111 s11 s1 s',
  '3 33 31 311 m3331111 311111 31111 3111 31111 311s. 3ss... m......',
  'w.....w 3..w..3 33.3.31 3131311 3111111 311111 311111 311111 333333 msysys',
  '33333 3331111 3..31111 3..31111 3331111 31111 3111 s1 3 33 mssss',
];
/** Each returns whether a cell of the field takes the secondary color. */
const EMBLEM_DIVISIONS: ((distanceX: number, row: number) => boolean)[] = [
  (distanceX, row) => (row + distanceX) % 4 < 2,
  (distanceX, row) => row - distanceX > 3,
  (distanceX) => distanceX % 4 > 1,
  (_, row) => row % 4 < 2,
  (distanceX, row) => distanceX + Math.abs(row - 5) < 4,
];
const EMBLEM_CHARGES = ['w w www w w', 'w ww ww* ww w', '. ww w* ww', '. w.w www ww', 'w w. w.* w. w'];
const EMBLEM_CHARGE_TOP_ROW = 3;

export function createEmblem(random: Random): Design {
  const outline = parseDesign(getRandomItem(random, EMBLEM_OUTLINES));
  const isSecondary = getRandomItem(random, EMBLEM_DIVISIONS);
  const charge = parseDesign(getRandomItem(random, EMBLEM_CHARGES));
  return createDesign(outline.length, (distanceX, row) => {
    const outlineRole = getRole(outline, distanceX, row);
    const chargeRole = getRole(charge, distanceX, row - EMBLEM_CHARGE_TOP_ROW);
    if (outlineRole !== '1') return outlineRole;
    if (chargeRole !== '.') return chargeRole;
    return isSecondary(distanceX, row) ? '2' : '1';
  });
}

/**
 * Each maps the larger and the smaller of a cell's distances from the two axes to a ring index, which gives the
 * symmetry of a square. The constants were chosen for appearance.
 */
const MANDALA_METRICS: ((major: number, minor: number) => number)[] = [
  (major, minor) => getMagnitude(major, minor) + 0.45,
  (major, minor) => major + minor,
  (major, minor) => Math.min(major + minor, major * 1.5 + 0.5),
  (major, minor) => major + Math.min(minor, major - minor) * 1.4,
  (major, minor) => major * 1.5 - minor * 0.5,
  (major, minor) => major + Math.max(0, minor - 1) * 1.5,
];
/** Roles from the center outward. */
const MANDALA_RINGS = ['*w32.11', 'w33.113', '*3.11w3', 'w*21.31', '3w2.11w', '*w11.13', 'w323.1s'];
const MANDALA_RADIUS = 6;

export function createMandala(random: Random): Design {
  const getRingIndex = getRandomItem(random, MANDALA_METRICS);
  const rings = getRandomItem(random, MANDALA_RINGS);
  const corner = parseDesign(getRandomItem(random, ['m......', '33..... m......', 's...... m.....']));
  const hasSpokes = getRandomBoolean(random, 0.4);
  const hasDiagonalPetals = getRandomBoolean(random, 0.5);
  return createDesign(2 * MANDALA_RADIUS + 1, (distanceX, row) => {
    const distanceY = Math.abs(row - MANDALA_RADIUS);
    const major = Math.max(distanceX, distanceY);
    const minor = Math.min(distanceX, distanceY);
    if (major > MANDALA_RADIUS) return '.';
    const role = rings[Math.floor(getRingIndex(major, minor))];
    if (role === '.' && hasSpokes && (minor === 0 || minor === major)) return 's';
    if (role === '1' && (hasDiagonalPetals ? major - minor : minor) < 2) return '2';
    return role ?? getRole(corner, major, MANDALA_RADIUS - minor);
  });
}

/** Returns a triangle wave of `value`, from 0 to `amplitude`. */
function getTriangleWave(value: number, amplitude: number): number {
  return amplitude - Math.abs((value % (2 * amplitude)) - amplitude);
}

/** Each returns the role of a cell of a weave's seven rows. */
const WEAVE_MOTIFS: ((distanceX: number, row: number) => string)[] = [
  (distanceX, row) => '*w21.33'[getTriangleWave(distanceX, 3) + Math.abs(row - 3)],
  (distanceX, row) => 'w3.11.22'[getTriangleWave(distanceX, 4) + Math.abs(row - 3)],
  (distanceX, row) => '.112w33..'[row + getTriangleWave(distanceX, 2)],
  (distanceX, row) => '..3w2211..'[row + getTriangleWave(distanceX, 3)],
  (distanceX, row) => '3w.11.2'[getTriangleWave(distanceX + 3, 3) + Math.abs(row - 3)],
  (distanceX, row) => '11.w3.22'[getTriangleWave(distanceX, 4) + 3 - Math.abs(row - 3)],
  (distanceX, row) => '*w.221.33.1'[distanceX + Math.abs(row - 3)],
];
const WEAVE_MOTIF_ROW_COUNT = 7;
/** Each has the rows of a border, from the outside inward. */
const WEAVE_BORDERS = ['m.3.3.3. 22222222 .', 's.s.m.s. 11111111 .', 'm3s3s3s3 .', '3.m.3.3. wwwwwwww .'];

export function createWeave(random: Random): Design {
  const border = parseDesign(getRandomItem(random, WEAVE_BORDERS));
  const motif = createDesign(WEAVE_MOTIF_ROW_COUNT, getRandomItem(random, WEAVE_MOTIFS));
  return [...border, ...motif, ...[...border].reverse()];
}

// prettier-ignore
const VAULT_FRAMES = [
  'm2121212 111..... 2....... 1....... 2....... 1....... 2....... 1....... 2....... 111..... mssm22*k',
  '222w 22211. 2111... 211..... 21...... 21...... 21...... 21...... 21...... 21...... smsss22k',
  '3.3.s111 111111.. 22...... 11...... 22...... 1*...... 22...... 11...... 22...... 111111.. m.s.s22k',
  'm22m 111... 211.... 211..... 21...... 2*...... 21...... 211..... 211.... s11... mssk',
  '3...222 22222222 w.w..... w.w..... w.w..... w.w..... w.w..... w.w..... w.w..... 1111111k mss.sss.',
];
// prettier-ignore
const VAULT_TREASURES = [
  'y..y yy.yy yyyyy y3yw yyyy', '3w3 33w3w 3333 33 3', 'yyyy y.yw yy y yyy', 'yyy y333 yyy* y333 yyyy',
  'www w.ww w.w3 www w.', '3.. 333. 3w33 333 3',
];
const VAULT_TREASURE_TOP_ROW = 3;

export function createVault(random: Random): Design {
  const frame = parseDesign(getRandomItem(random, VAULT_FRAMES));
  const treasure = parseDesign(getRandomItem(random, VAULT_TREASURES));
  return createDesign(frame.length, (distanceX, row) => {
    const frameRole = getRole(frame, distanceX, row);
    return frameRole === '.' ? getRole(treasure, distanceX, row - VAULT_TREASURE_TOP_ROW) : frameRole;
  });
}
