// Generates mirror-symmetric, fully reachable levels. The same arguments give the same level on every engine.
import { createRandom, getRandomItem, type Random } from '../../../../core/math/random';
import { EMPTY_CELL } from '../../../../levels/level';
import { BRICK_TYPES, BrickKind, getBrickSymbol, isBreakable, type BrickId } from '../brick-types';
import { placeCapsules, repeatToLength } from '../capsule-scatter';
import { BLANK_LEVEL, FIELD_WIDTH, getGridHeight, getGridWidth, type BrickLevel } from '../level';
import { HALF_WIDTH, stackParts, type Design } from './design';
import { DIFFICULTY_TABLE, OFFENSIVE_CAPSULES, RATING_TABLE, type DifficultyRow } from './difficulty-table';
import {
  BUILDING_PARTS,
  BUTTERFLY_PARTS,
  CREATURE_PARTS,
  PLANT_PARTS,
  SPACECRAFT_PARTS,
} from './figure-parts';
import { createEmblem, createMandala, createVault, createWeave } from './ornaments';

const FAMILIES = {
  creature: (random) => stackParts(random, CREATURE_PARTS),
  emblem: createEmblem,
  mandala: createMandala,
  building: (random) => stackParts(random, BUILDING_PARTS),
  butterfly: (random) => stackParts(random, BUTTERFLY_PARTS),
  weave: createWeave,
  plant: (random) => stackParts(random, PLANT_PARTS),
  spacecraft: (random) => stackParts(random, SPACECRAFT_PARTS),
  vault: createVault,
} satisfies Record<string, (random: Random) => Design>;

export type FamilyId = keyof typeof FAMILIES;
export const FAMILY_IDS = Object.keys(FAMILIES) as FamilyId[];
export const MAX_DIFFICULTY = DIFFICULTY_TABLE.length;
const SLIDING_FAMILY_IDS: readonly FamilyId[] = ['creature', 'butterfly', 'spacecraft'];

/** The main, secondary and accent colors: two neighboring hues and a contrasting one. */
const PALETTES: readonly (readonly [BrickId, BrickId, BrickId])[] = [
  ['cobalt', 'teal', 'amber'],
  ['teal', 'cobalt', 'rose'],
  ['plum', 'rose', 'amber'],
  ['rose', 'plum', 'teal'],
  ['terracotta', 'amber', 'teal'],
  ['terracotta', 'rose', 'amber'],
  ['cobalt', 'plum', 'rose'],
  ['plum', 'cobalt', 'teal'],
  ['teal', 'moss', 'amber'],
  ['cobalt', 'terracotta', 'amber'],
];

const CELL_LAYOUT = { columns: 2 * HALF_WIDTH - 1, brickWidth: 32, brickHeight: 28, gapX: 2, gapY: 2 };

/** Returns the family that `generateLevel` uses by default for `seed`. */
export function getFamilyId(seed: number): FamilyId {
  return getRandomItem(createRandom(~seed), FAMILY_IDS);
}

/** Mirrors `design` about its last column, and returns the roles in row-major order. */
function mirrorDesign(design: Design): string[] {
  return design.flatMap((row) => [...row, ...[...row].reverse().slice(1)]);
}

/** Returns the number of hits that break the brick, assuming that a healing brick heals once. */
function countHits(id: BrickId | undefined): number {
  if (!id) return 0;
  const { damagedInto, healsInto } = BRICK_TYPES[BrickKind[id]];
  return (healsInto ? 2 : 1) + countHits(damagedInto);
}

/**
 * Returns an untitled level with capsules. `seed` and `familyId` determine the picture; `difficulty`, an integer from
 * 1 to MAX_DIFFICULTY, determines its materials, its height above the paddle, its capsules and what moves.
 */
export function generateLevel(seed: number, difficulty: number, familyId = getFamilyId(seed)): BrickLevel {
  const tuning = DIFFICULTY_TABLE[difficulty - 1];
  if (!tuning)
    throw new RangeError(`difficulty must be an integer from 1 to ${MAX_DIFFICULTY}, got ${difficulty}`);
  return composeLevel(seed, tuning, familyId);
}

/** Like `generateLevel`, on the wider scale of a playtest: `rating` is an integer from 1 to MAX_RATING. */
export function generateRatedLevel(seed: number, rating: number, familyId = getFamilyId(seed)): BrickLevel {
  return composeLevel(seed, RATING_TABLE[rating - 1], familyId);
}

function composeLevel(seed: number, tuning: DifficultyRow, familyId: FamilyId): BrickLevel {
  const random = createRandom(seed);
  const design = FAMILIES[familyId](random);
  const [main, secondary, accent] = getRandomItem(random, PALETTES);
  // prettier-ignore
  const brickIdsByRole: Partial<Record<string, BrickId>> = {
    1: main, 2: secondary, 3: accent, w: 'chalk', y: 'amber', r: 'terracotta', '*': 'explosive',
    s: tuning.structure, m: tuning.armor, g: tuning.foliage, o: tuning.finial, k: tuning.lock,
  };
  const brickIds = mirrorDesign(design).map((role) => brickIdsByRole[role]);
  const symbols = brickIds.map((id) => (id ? getBrickSymbol(id) : EMPTY_CELL));
  const grid = { ...BLANK_LEVEL, ...CELL_LAYOUT, rows: design.length };
  const offsetX = (FIELD_WIDTH - getGridWidth(grid)) / 2;
  const speed = SLIDING_FAMILY_IDS.includes(familyId) ? tuning.slideSpeed : 0;
  const level: BrickLevel = {
    ...grid,
    offsetX,
    offsetY: tuning.gridBottomY - getGridHeight(grid),
    bricks: symbols.join(''),
    capsules: EMPTY_CELL.repeat(symbols.length),
    drifters: tuning.drifters,
    // A range within the margin is never clamped, so the rows stay aligned.
    ...(speed ? { slidingRows: design.map((_, row) => ({ row, range: offsetX, speed })) } : {}),
  };
  const cells = [...symbols.keys()].filter((cell) => isBreakable(symbols[cell]));
  const hitCount = cells.reduce((sum, cell) => sum + countHits(brickIds[cell]), 0);
  const offensiveCount = Math.max(1, Math.round((hitCount - tuning.unaidedHitCount) / tuning.hitsPerCapsule));
  const capsuleIds = [
    ...repeatToLength(OFFENSIVE_CAPSULES, offensiveCount),
    ...tuning.bonusCapsules,
    ...repeatToLength(tuning.harmfulCapsules, Math.round(cells.length * tuning.harmfulDensity)),
  ];
  return placeCapsules(level, cells, capsuleIds, random);
}
