import type { BrickId } from '../brick-types';
import type { CapsuleId } from '../capsule-types';

export interface DifficultyRow {
  /** The bricks of the roles `s`, `m`, `g`, `o` and `k`. */
  structure: BrickId;
  armor: BrickId;
  foliage: BrickId;
  finial: BrickId;
  lock: BrickId;
  /** The speed at which the pictures of some families slide from side to side, in units per second, or 0. */
  slideSpeed: number;
  /** The y of the bottom of the grid. A lower grid leaves less time to react. */
  gridBottomY: number;
  drifters: boolean;
  /**
   * A level gets one of OFFENSIVE_CAPSULES for each `hitsPerCapsule` hits that it takes beyond `unaidedHitCount`, so
   * that large and small designs take about the same time.
   */
  unaidedHitCount: number;
  hitsPerCapsule: number;
  /** Every level gets each of these once. */
  bonusCapsules: readonly CapsuleId[];
  /** Harmful capsules per breakable brick. */
  harmfulDensity: number;
  harmfulCapsules: readonly CapsuleId[];
}

/** The capsules that shorten a level, used cyclically. */
export const OFFENSIVE_CAPSULES: readonly CapsuleId[] = ['multiBall', 'laser', 'blast', 'energy'];

/** The rows of difficulties 1 to 5. Measure a change with scripts/playtest-generator.ts. */
// prettier-ignore
export const DIFFICULTY_TABLE: readonly DifficultyRow[] = [
  {
    structure: 'stone1', armor: 'stone1', foliage: 'moss', finial: 'amber', lock: 'amber',
    slideSpeed: 0, gridBottomY: 450, drifters: false,
    unaidedHitCount: 20, hitsPerCapsule: 24,
    bonusCapsules: ['wide', 'wide', 'wide', 'floor', 'floor', 'slow', 'seeker', 'seeker', 'life', 'points500', 'points1000'],
    harmfulDensity: 0, harmfulCapsules: [],
  },
  {
    structure: 'stone2', armor: 'stone2', foliage: 'moss', finial: 'amber', lock: 'amber',
    slideSpeed: 0, gridBottomY: 460, drifters: false,
    unaidedHitCount: 48, hitsPerCapsule: 22,
    bonusCapsules: ['wide', 'catch', 'seeker', 'points500', 'points1000', 'points1000', 'points2000'],
    harmfulDensity: 0.06, harmfulCapsules: ['narrow', 'fast'],
  },
  {
    structure: 'stone2', armor: 'metal', foliage: 'moss', finial: 'bumper', lock: 'amber',
    slideSpeed: 0, gridBottomY: 490, drifters: false,
    unaidedHitCount: 50, hitsPerCapsule: 22,
    bonusCapsules: ['seeker', 'goldRush', 'points1000', 'points2000', 'points2000'],
    harmfulDensity: 0.14, harmfulCapsules: ['narrow', 'fast', 'narrow', 'wild'],
  },
  {
    structure: 'stone2', armor: 'metal', foliage: 'healing1', finial: 'bumper', lock: 'key',
    slideSpeed: 20, gridBottomY: 520, drifters: true,
    unaidedHitCount: 62, hitsPerCapsule: 25,
    bonusCapsules: ['seeker', 'points2000', 'points2000', 'points5000'],
    harmfulDensity: 0.3, harmfulCapsules: ['narrow', 'fast', 'narrow', 'freeze', 'wild'],
  },
  {
    structure: 'stone3', armor: 'chaos', foliage: 'healing1', finial: 'bumper', lock: 'key',
    slideSpeed: 35, gridBottomY: 550, drifters: true,
    unaidedHitCount: 70, hitsPerCapsule: 26,
    bonusCapsules: ['seeker', 'points2000', 'points5000'],
    harmfulDensity: 0.45, harmfulCapsules: ['narrow', 'fast', 'badMagnet', 'narrow', 'freeze'],
  },
];

const [GENTLE_ROW, , EASY_ROW, , FAIR_ROW] = DIFFICULTY_TABLE;

const HARD_ROW: DifficultyRow = {
  ...FAIR_ROW,
  slideSpeed: 50,
  unaidedHitCount: 130,
  hitsPerCapsule: 60,
  bonusCapsules: ['points5000'],
  harmfulDensity: 0.7,
};
const BRUTAL_ROW: DifficultyRow = {
  ...HARD_ROW,
  foliage: 'healing3',
  finial: 'stone3',
  slideSpeed: 90,
  gridBottomY: 560,
  unaidedHitCount: Infinity,
  harmfulDensity: 0.95,
  harmfulCapsules: ['freeze', 'fast', 'freeze', 'fast', 'narrow'],
};

/** The rows whose levels a playtest typically rates 1 to 5. */
export const RATING_TABLE: readonly DifficultyRow[] = [GENTLE_ROW, EASY_ROW, FAIR_ROW, HARD_ROW, BRUTAL_ROW];
