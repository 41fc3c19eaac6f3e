interface EnemyType {
  /** Its character in a map. Absent if only other enemies spawn it. */
  symbol?: string;
  halfWidth: number;
  height: number;
  maxHealth: number;
  speed: number;
  points: number;
  /** Damages a player who lands on it. */
  isStompProof?: boolean;
  isBoss?: boolean;
  /** The player's bullets pass through it. */
  isProjectile?: boolean;
  /** It has a wind-up and an attack, each with its own animation. */
  hasAttack?: boolean;
  /** It ignores gravity: `hover` oscillates around `spawnY`, and `steer` flies to targets at or above `spawnY`. */
  flight?: 'hover' | 'steer';
  /** As a child, it spawns at its parent's feet instead of its parent's center. */
  spawnsAtFeet?: boolean;
}

const DEFINITIONS = {
  pot: { symbol: 'p', halfWidth: 380, height: 700, maxHealth: 1, speed: 24, points: 100 },
  hopper: { symbol: 'h', halfWidth: 380, height: 700, maxHealth: 1, speed: 48, points: 150, hasAttack: true },
  moth: { symbol: 'm', halfWidth: 380, height: 650, maxHealth: 1, speed: 20, points: 150, flight: 'hover' },
  burr: {
    symbol: 'b',
    halfWidth: 360,
    height: 760,
    maxHealth: 2,
    speed: 34,
    points: 200,
    isStompProof: true,
  },
  rammer: { symbol: 'r', halfWidth: 460, height: 760, maxHealth: 2, speed: 18, points: 250, hasAttack: true },
  kettle: { symbol: 'k', halfWidth: 420, height: 850, maxHealth: 2, speed: 0, points: 250, hasAttack: true },
  slab: {
    symbol: '1',
    halfWidth: 900,
    height: 1700,
    maxHealth: 110,
    speed: 90,
    points: 3000,
    isBoss: true,
    hasAttack: true,
  },
  cinder: {
    symbol: '2',
    halfWidth: 750,
    height: 1500,
    maxHealth: 140,
    speed: 70,
    points: 5000,
    isBoss: true,
    hasAttack: true,
    flight: 'steer',
    isStompProof: true,
  },
  ember: {
    halfWidth: 170,
    height: 340,
    maxHealth: 1,
    speed: 0,
    points: 0,
    isStompProof: true,
    isProjectile: true,
  },
  tremor: {
    halfWidth: 250,
    height: 500,
    maxHealth: 1,
    speed: 85,
    points: 0,
    isStompProof: true,
    isProjectile: true,
    spawnsAtFeet: true,
  },
} satisfies Record<string, EnemyType>;

export type EnemyTypeId = keyof typeof DEFINITIONS;

export type BossTypeId = {
  [Id in EnemyTypeId]: (typeof DEFINITIONS)[Id] extends { isBoss: true } ? Id : never;
}[EnemyTypeId];

export const ENEMY_TYPES: Readonly<Record<EnemyTypeId, EnemyType>> = DEFINITIONS;
export const ENEMY_TYPE_IDS = Object.keys(DEFINITIONS) as EnemyTypeId[];

export function isBossTypeId(typeId: EnemyTypeId): typeId is BossTypeId {
  return ENEMY_TYPES[typeId].isBoss === true;
}
