import { renameKeys } from '../../../core/schema';

/** The keys that version 2 of the save renamed, by their names in version 1. */
const VERSION_2_KEYS = {
  lastX: 'previousX',
  lastY: 'previousY',
  grounded: 'isGrounded',
  thrown: 'isFixedHeightJump',
  hearts: 'heartCount',
  bufferTicks: 'jumpBufferTicks',
  mercyTicks: 'invulnerabilityTicks',
  kind: 'typeId',
  homeX: 'spawnX',
  homeY: 'spawnY',
  summoned: 'isSummoned',
  move: 'moveIndex',
  assist: 'isAssistEnabled',
  level: 'levelIndex',
  clock: 'clockTicks',
  times: 'clearTimesTicks',
  coins: 'coinCount',
  gems: 'gemCount',
  secretOpen: 'isSecretOpen',
  fighting: 'isBossFightActive',
  lanterns: 'checkpointCount',
  taken: 'collectedRowMasks',
  hero: 'player',
};

const VERSION_2_SCENES = new Map<unknown, string>([
  ['sink', 'pipe-enter'],
  ['rise', 'pipe-exit'],
]);

/** The width of each level of release 1.1.0, room included. Version 1 saves contain no levels. */
export const VERSION_1_COLUMN_COUNTS = [570, 548, 526];

export function migrateStateFromVersion1(state: unknown): unknown {
  const renamed = renameKeys(state, VERSION_2_KEYS) as { scene?: unknown } | undefined;
  const scene = VERSION_2_SCENES.get(renamed?.scene);
  return scene ? { ...renamed, scene } : renamed;
}
