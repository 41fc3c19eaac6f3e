// Still images of a boss, for thumbnails, the editor and the help.
import type { Context2D } from '../../../../platform/graphics/drawing';
import type { BossId } from '../../levels/boss-ids';
import { FIELD_WIDTH } from '../../levels/level';
import { BOSS_TABLE } from '../../rules/boss-table';
import { getPartX, getPartY, isBodyPart } from '../../rules/entities/boss-parts';
import { drawAt } from '../shapes';
import { BOSS_SKINS } from './skin-table';

/** The side of the square that holds any boss's body. */
export const PORTRAIT_SIZE = 210;

function drawBody(context: Context2D, id: BossId, x: number, y: number): void {
  for (const layer of BOSS_SKINS[id].layers)
    drawAt(context, x, y, 1, 0, () => layer.draw(context, { phase: 0, pose: 'rest', turns: 0 }));
}

/** Draws the body of the boss, centered in a square of `PORTRAIT_SIZE` around the origin. */
export function drawBossPortrait(context: Context2D, id: BossId): void {
  const edges = BOSS_SKINS[id].layers.flatMap(({ bounds: [, height, y] }) => [
    y - height / 2,
    y + height / 2,
  ]);
  drawBody(context, id, 0, -(Math.min(...edges) + Math.max(...edges)) / 2);
}

/** Draws the boss and its parts in field units, as they are at the start of a level. */
export function drawBossInField(context: Context2D, id: BossId): void {
  const { homeY, parts } = BOSS_TABLE[id];
  drawBody(context, id, FIELD_WIDTH / 2, homeY);
  for (const part of parts) {
    if (part.firstPhase) continue;
    const x = getPartX(part, 0) + (isBodyPart(part) ? FIELD_WIDTH / 2 : 0);
    const y = getPartY(part, 0) + (isBodyPart(part) ? homeY : 0);
    drawAt(context, x, y, 1, 0, () => BOSS_SKINS[id].parts[part.type]?.(context, part, false));
  }
}
