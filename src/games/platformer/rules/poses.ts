// Maps the state of the player and of enemies to the poses that the view animates.
import { EnemyMove } from './enemy-behaviors';
import { ENEMY_TYPES } from '../levels/enemy-types';
import { getBossAction } from './bosses';
import { isStunned } from './movement';
import type { Enemy, Player } from './state';
import { tuning } from './tuning';

export type PlayerPose = 'idle' | 'run' | 'jump' | 'fall' | 'shoot' | 'hurt';
export type EnemyPose = 'walk' | 'windUp' | 'attack' | 'dazed' | 'hurt' | 'squashed';

/** A moving player shows the shoot pose for only this long, so that the run animation stays visible. */
const RUNNING_SHOT_TICKS = 5;

export function getPlayerPose(player: Readonly<Player>): PlayerPose {
  if (player.heartCount === 0 || isStunned(player)) return 'hurt';
  const isStanding = player.isGrounded && player.speedX === 0;
  if (player.reloadTicks > (isStanding ? 0 : tuning.reloadTicks - RUNNING_SHOT_TICKS)) return 'shoot';
  if (player.speedY !== 0) return player.speedY < 0 ? 'jump' : 'fall';
  return player.speedX === 0 ? 'idle' : 'run';
}

export function getEnemyPose(enemy: Readonly<Enemy>): EnemyPose {
  if (enemy.health === 0) return 'squashed';
  if (!ENEMY_TYPES[enemy.typeId].isBoss) {
    if (enemy.hurtTicks > 0) return 'hurt';
    return enemy.moveIndex === EnemyMove.WindUp
      ? 'windUp'
      : enemy.moveIndex === EnemyMove.Attack
        ? 'attack'
        : 'walk';
  }
  // A boss has no hurt pose, so that its wind-up stays visible while it takes damage.
  const action = getBossAction(enemy);
  if (action === 'dazed') return action;
  if (action === 'crouch' || action === 'perch' || action === 'summon') return 'windUp';
  return action === 'glare' || (action === 'leap' && enemy.isGrounded) ? 'walk' : 'attack';
}
