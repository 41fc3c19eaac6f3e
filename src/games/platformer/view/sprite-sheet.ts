import { TAU } from '../../../core/math/trig';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import { strokePath, type Context2D } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { createRecord } from '../../shared/create-record';
import { ENEMY_PAINTERS } from './enemy-art';
import { paintPlayer } from './player-art';
import { ENEMY_TYPES, ENEMY_TYPE_IDS, type EnemyTypeId } from '../levels/enemy-types';
import type { EnemyPose, PlayerPose } from '../rules/poses';
import { TILE } from '../levels/units';
import { TILE_SIZE_POINTS } from './layout';

/** The distance from a character's feet up to the center of its sprite, in world units. */
export const FEET_OFFSET = TILE * 0.75;
export const BOSS_FEET_OFFSET = TILE * 1.25;

const PLAYER_FRAME_COUNTS: Record<PlayerPose, number> = {
  idle: 6,
  run: 8,
  jump: 2,
  fall: 2,
  shoot: 2,
  hurt: 1,
};
const ENEMY_POSES: Record<EnemyPose, { frameCount: number; scaleY: number }> = {
  walk: { frameCount: 4, scaleY: 1 },
  windUp: { frameCount: 4, scaleY: 0.82 },
  attack: { frameCount: 4, scaleY: 1.05 },
  dazed: { frameCount: 4, scaleY: 0.9 },
  hurt: { frameCount: 1, scaleY: 0.85 },
  squashed: { frameCount: 1, scaleY: 0.35 },
};

/** The frames of a pose facing right, then the same frames facing left. */
type AnimationStrip = Sprite[];

export interface SpriteSheet {
  player: Record<PlayerPose, AnimationStrip>;
  enemies: Record<EnemyTypeId, Record<EnemyPose, AnimationStrip>>;
}

export function getFrame(strip: AnimationStrip, facing: number, frameIndex: number): Sprite {
  const frameCount = strip.length >> 1;
  return strip[(frameIndex % frameCount) + (facing < 0 ? frameCount : 0)];
}

function paintStrip(
  atlas: Atlas,
  frameCount: number,
  isBoss: boolean,
  paint: (context: Context2D, phase: number) => void,
): AnimationStrip {
  const sizePoints = isBoss ? 100 : 60;
  return atlas.addFrames(frameCount * 2, sizePoints, sizePoints, (context, index) => {
    context.translate(0, ((isBoss ? BOSS_FEET_OFFSET : FEET_OFFSET) * TILE_SIZE_POINTS) / TILE);
    context.scale(index < frameCount ? 1 : -1, 1);
    paint(context, (index * TAU) / frameCount);
  });
}

function paintEnemy(context: Context2D, typeId: EnemyTypeId, pose: EnemyPose, phase: number): void {
  const { scaleY } = ENEMY_POSES[pose];
  const sway = Math.sin(phase);
  if (pose === 'dazed') {
    for (const side of [-1, 1])
      strokePath(
        context,
        palette.amber,
        2,
        `M${side * (22 + sway * 5) - 4} ${-62 + side * sway * 4}h8m-4-4v8`,
      );
  }
  context.scale(1 + (1 - scaleY) / 3, scaleY);
  ENEMY_PAINTERS[typeId](context, pose, sway);
}

/** Returns true if `pose` needs its own frames. Other poses reuse the walk strip. */
function hasPose(typeId: EnemyTypeId, pose: EnemyPose): boolean {
  const { isBoss = false, hasAttack = false, maxHealth } = ENEMY_TYPES[typeId];
  if (pose === 'dazed') return isBoss;
  if (pose === 'hurt') return !isBoss && maxHealth > 1;
  if (pose === 'squashed') return true;
  return pose !== 'walk' && hasAttack;
}

export function createSpriteSheet(atlas: Atlas): SpriteSheet {
  return {
    player: createRecord(Object.keys(PLAYER_FRAME_COUNTS) as PlayerPose[], (pose) =>
      paintStrip(atlas, PLAYER_FRAME_COUNTS[pose], false, (context, phase) =>
        paintPlayer(context, pose, phase),
      ),
    ),
    enemies: createRecord(ENEMY_TYPE_IDS, (typeId) => {
      const { isBoss = false } = ENEMY_TYPES[typeId];
      const paintPoseStrip = (pose: EnemyPose): AnimationStrip =>
        paintStrip(atlas, ENEMY_POSES[pose].frameCount, isBoss, (context, phase) =>
          paintEnemy(context, typeId, pose, phase),
        );
      const walkStrip = paintPoseStrip('walk');
      return createRecord(Object.keys(ENEMY_POSES) as EnemyPose[], (pose) =>
        hasPose(typeId, pose) ? paintPoseStrip(pose) : walkStrip,
      );
    }),
  };
}
