import { sinTurns } from '../../../core/math/trig';
import type { EnemyTypeId } from '../levels/enemy-types';
import type { State } from '../rules/state';
import { TILE } from '../levels/units';
import type { TileViewport } from './tile-viewport';
import { FEET_OFFSET, getFrame, type SpriteSheet } from './sprite-sheet';

const DANCER_TYPE_IDS: EnemyTypeId[] = ['pot', 'hopper', 'kettle', 'rammer', 'burr', 'moth'];
const ARRIVAL_SPEED = 60;
const DANCE_PERIOD_TICKS = 70;

/** Draws the ending: enemies enter from both sides and hop around the goal with the player. */
export function drawEnding(viewport: TileViewport, spriteSheet: SpriteSheet, state: Readonly<State>): void {
  const { goal } = state.map;
  const { sceneTicks } = state;
  for (let index = 0; index <= DANCER_TYPE_IDS.length; index++) {
    const side = index % 2 ? -1 : 1;
    const targetOffsetX = TILE + (index >> 1) * 1300 + (index % 2) * 500;
    const remainingDistance = index === 0 ? 0 : Math.max(0, 8 * TILE - sceneTicks * ARRIVAL_SPEED);
    const hopHeight = (Math.abs(sinTurns(sceneTicks / DANCE_PERIOD_TICKS + index / 5)) * 700) | 0;
    const strip =
      index === 0 ? spriteSheet.player.jump : spriteSheet.enemies[DANCER_TYPE_IDS[index - 1]].walk;
    viewport.drawSprite(
      getFrame(strip, -side, sceneTicks >> 3),
      goal.x + side * (targetOffsetX + remainingDistance),
      goal.y - FEET_OFFSET - hopHeight,
    );
  }
}
