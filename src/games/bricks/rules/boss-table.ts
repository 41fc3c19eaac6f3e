import type { BossId } from '../levels/boss-ids';
import type { BrickLevel } from '../levels/level';
import type { BossAttack, BossPart, BossPhase, BossRow } from './boss-types';
import { BOSS, RUN } from './tuning';

/** Saved bolts refer to their attack by id. */
const ATTACK_TABLE = {
  bolt: { width: 18, offsets: [0], boltSpeed: 330 },
  fan: { width: 18, offsets: [-170, 0, 170], boltSpeed: 330 },
  beam: { width: 64, offsets: [0], durationTicks: 30 },

  barrel: { width: 26, offsets: [0], source: 'parts', boltSpeed: 260 },
  tentacle: { width: 56, offsets: [0], durationTicks: 36 },
  tide: {
    width: 26,
    offsets: [-400, -330, -260, -190, -120, 120, 190, 260, 330, 400],
    source: 'row',
    boltSpeed: 230,
    hasGap: true,
  },

  sting: { width: 14, offsets: [0], boltSpeed: 480 },
  dive: { width: 14, offsets: [0], boltSpeed: 480, diveY: 470, durationTicks: 36 },
  seeds: { width: 18, offsets: [-190, 0, 190], source: 'parts', boltSpeed: 280 },

  snowball: { width: 52, offsets: [0], boltSpeed: 280 },
  icicles: { width: 16, source: 'parts', boltSpeed: 400 },
  avalanche: { width: 150, offsets: [0], durationTicks: 40 },

  cogs: { width: 26, offsets: [0, -190, 190], source: 'parts', boltSpeed: 320 },
  gates: { width: 90, offsets: [-150, 150], durationTicks: 36, hasGap: true },
  pendulum: { width: 44, offsets: [0], durationTicks: 48, sweepDistance: 130 },

  plasma: { width: 22, offsets: [0, 170], source: 'parts', boltSpeed: 340 },
  tractor: { width: 80, offsets: [0], durationTicks: 60, sweepDistance: -120 },
  lasers: { width: 26, offsets: [-180, 0, 180], durationTicks: 40 },
} satisfies Record<string, BossAttack>;

export type BossAttackId = keyof typeof ATTACK_TABLE;
export const BOSS_ATTACKS: Readonly<Record<BossAttackId, BossAttack>> = ATTACK_TABLE;

function createPhase(
  restTicks: number,
  warnTicks: number,
  swayPeriodTicks: number,
  ...attacks: BossAttackId[]
): BossPhase<BossAttackId> {
  return { attacks, restTicks, warnTicks, swayPeriodTicks };
}

/** Returns a row of crates that slides sideways. Successive phases' rows slide in opposite directions. */
function createCrateRow(firstPhase: number, xs: number[]): BossPart[] {
  const orbit = [70, 0, 420, firstPhase / 2] as const;
  const y = 230 + firstPhase * 48;
  return xs.map((x) => ({ type: 'crate', x, y, radius: 14, halfLength: 18, orbit, firstPhase }));
}

const DEFAULTS = {
  bobAmplitude: 0,
  verticalSpeed: 60,
  descentTimeoutTicks: 1200,
  assistDelayTicks: 9000,
  shotIntervalTicks: 90,
  hasSlowMotion: true,
  defeatTicks: 150,
};

export const BOSS_TABLE: Readonly<Record<BossId, BossRow<BossAttackId>>> = {
  kiln: {
    ...DEFAULTS,
    radius: 52,
    healthScale: 1,
    homeY: 120,
    swayAmplitude: 170,
    descentTimeoutTicks: 720,
    maxY: 530,
    assistDelayTicks: 0,
    shotIntervalTicks: BOSS.invulnerabilityTicks,
    hasSlowMotion: false,
    defeatTicks: RUN.nextLevelDelayTicks,
    phases: [
      createPhase(170, 60, 660, 'bolt'),
      createPhase(150, 60, 520, 'fan'),
      createPhase(120, 70, 400, 'beam'),
    ],
    parts: [],
  },
  // Each phase adds a sliding row of crates in front of it.
  kraken: {
    ...DEFAULTS,
    radius: 54,
    healthScale: 0.5,
    homeY: 112,
    swayAmplitude: 130,
    bobAmplitude: 10,
    maxY: 530,
    phases: [
      createPhase(260, 80, 800, 'barrel'),
      createPhase(250, 80, 700, 'tentacle', 'barrel'),
      createPhase(260, 90, 600, 'tide', 'tentacle'),
    ],
    parts: [
      ...createCrateRow(0, [105, 175, 385, 455]),
      ...createCrateRow(1, [210, 280, 350]),
      ...createCrateRow(2, [105, 280, 455]),
    ],
    regrowTicks: 720,
  },
  // Small and fast. A bumper dazes it: it stops, and takes double damage.
  hornet: {
    ...DEFAULTS,
    radius: 38,
    healthScale: 0.8,
    homeY: 150,
    swayAmplitude: 200,
    bobAmplitude: 45,
    verticalSpeed: 130,
    maxY: 546,
    phases: [
      createPhase(150, 65, 480, 'sting'),
      createPhase(140, 65, 420, 'dive', 'sting'),
      createPhase(130, 65, 360, 'seeds', 'dive'),
    ],
    parts: [
      { type: 'bumper', x: 110, y: 290, radius: 26 },
      { type: 'bumper', x: 280, y: 330, radius: 26, orbit: [60, 0, 540, 0], firstPhase: 1 },
      { type: 'bumper', x: 450, y: 290, radius: 26 },
    ],
    exposureTicks: 210,
    exposedDamage: 2,
  },
  // Its body covers the weak point from below. One-way ice keeps a ball above it.
  yeti: {
    ...DEFAULTS,
    radius: 34,
    healthScale: 0.55,
    homeY: 120,
    swayAmplitude: 160,
    maxY: 476,
    phases: [
      createPhase(140, 65, 900, 'snowball'),
      createPhase(120, 65, 700, 'icicles', 'snowball'),
      createPhase(110, 75, 520, 'avalanche', 'icicles'),
    ],
    parts: [
      { type: 'armor', x: 0, y: 56, radius: 52 },
      ...[50, 142, 234, 326, 418, 510].map(
        (x): BossPart => ({ type: 'oneWay', x, y: 262, radius: 13, halfLength: 32 }),
      ),
    ],
    regrowTicks: 600,
  },
  // A gate encloses its heart until every switch is on. Each phase adds a switch.
  automaton: {
    ...DEFAULTS,
    radius: 50,
    healthScale: 0.375,
    homeY: 160,
    swayAmplitude: 40,
    descentTimeoutTicks: 1800,
    maxY: 534,
    phases: [
      createPhase(190, 65, 900, 'cogs'),
      createPhase(190, 75, 700, 'gates', 'cogs'),
      createPhase(170, 70, 500, 'pendulum', 'gates', 'cogs'),
    ],
    parts: [
      { type: 'shield', x: 0, y: 0, radius: 58 },
      { type: 'switch', x: 280, y: 320, radius: 32, orbit: [170, 0, 420, 0] },
      { type: 'switch', x: 100, y: 200, radius: 32, orbit: [45, 70, 540, 0], firstPhase: 1 },
      { type: 'switch', x: 460, y: 200, radius: 32, orbit: [-45, 70, 540, 0.5], firstPhase: 2 },
    ],
    exposureTicks: 720,
  },
  // Only its portals lead inside its shield.
  mothership: {
    ...DEFAULTS,
    radius: 34,
    healthScale: 1.2,
    homeY: 140,
    swayAmplitude: 140,
    maxY: 534,
    phases: [
      createPhase(150, 65, 900, 'plasma'),
      createPhase(130, 70, 700, 'tractor', 'plasma'),
      createPhase(110, 65, 560, 'lasers', 'plasma', 'tractor'),
    ],
    parts: [
      { type: 'shield', x: 0, y: 0, radius: 104 },
      { type: 'armor', x: 0, y: 30, radius: 20, halfLength: 62 },
      { type: 'portal', x: 130, y: 330, radius: 28, orbit: [80, 36, 600, 0] },
      { type: 'exit', x: -44, y: -54, radius: 14 },
      { type: 'portal', x: 430, y: 330, radius: 28, orbit: [-80, 36, 760, 0.3] },
      { type: 'exit', x: 44, y: -54, radius: 14 },
    ],
    warpTurns: 0.37,
  },
};

/** Returns the row of the level's boss. A level without one has a kiln with no health. */
export function getBossRow(level: BrickLevel): BossRow<BossAttackId> {
  return BOSS_TABLE[level.boss || 'kiln'];
}
