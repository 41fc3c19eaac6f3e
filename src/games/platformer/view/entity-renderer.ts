import { interpolate, interpolateX, interpolateY } from '../../shared/interpolation';
import type { Frame } from '../../types';
import { isWhirling, getWhirlOffset } from '../rules/attacks';
import { ENEMY_TYPES } from '../levels/enemy-types';
import * as Tile from '../levels/tile-types';
import { ROW_COUNT } from '../levels/level';
import { getBurnTicks, getLiftDistance } from '../rules/hazards';
import { getEnemyPose, getPlayerPose } from '../rules/poses';
import type { State } from '../rules/state';
import { getTile } from '../rules/terrain';
import { tuning } from '../rules/tuning';
import { getCellIndex, getCellCenter, HALF_TILE, TILE } from '../levels/units';
import type { PropSprites } from './prop-art';
import type { TileViewport } from './tile-viewport';
import { BOSS_FEET_OFFSET, FEET_OFFSET, getFrame, type SpriteSheet } from './sprite-sheet';

const DISTANCE_PER_RUN_FRAME = 330;
const INVULNERABLE_OPACITY = 0.55;

/** Returns a vertical offset in world units: a triangle wave of about 0.2 tiles from peak to peak. */
function getBobOffset(clockTicks: number): number {
  return Math.abs((clockTicks & 63) - 32) * 6 - 96;
}

export class EntityRenderer {
  constructor(
    private readonly viewport: TileViewport,
    private readonly spriteSheet: SpriteSheet,
    private readonly props: PropSprites,
  ) {}

  drawLevelObjects(state: Readonly<State>, frame: Readonly<Frame>): void {
    const { viewport, props } = this;
    const { clockTicks } = state;
    const { checkpoints, goal, lifts } = state.map;
    const litFrame = 1 + ((clockTicks >> 3) % 3);
    for (let index = 0; index < checkpoints.length; index++) {
      viewport.drawSprite(
        props.lantern[index < state.checkpointCount ? litFrame : 0],
        checkpoints[index].x,
        checkpoints[index].y - 3 * HALF_TILE,
      );
    }
    viewport.drawSprite(
      props.beacon[state.clearTimesTicks[state.levelIndex] ? litFrame : 0],
      goal.x,
      goal.y - 5 * HALF_TILE,
    );
    for (let index = 0; index < lifts.length; index++) {
      const lift = lifts[index];
      const distance = interpolate(
        getLiftDistance(lift, clockTicks - 1),
        getLiftDistance(lift, clockTicks),
        frame,
      );
      viewport.drawSprite(
        props.lift[0],
        lift.x + lift.directionX * distance,
        lift.y + lift.directionY * distance,
      );
    }
    const lastColumn = getCellIndex(viewport.toWorldUnits(viewport.left + viewport.width)) + 1;
    for (
      let column = getCellIndex(viewport.toWorldUnits(viewport.left)) - 1;
      column <= lastColumn;
      column++
    ) {
      for (let row = 0; row < ROW_COUNT; row++) this.drawCell(state, column, row);
    }
  }

  private drawCell(state: Readonly<State>, column: number, row: number): void {
    const tile = getTile(state, column, row);
    if (tile === Tile.Air || tile === Tile.Ground) return;
    const { viewport, props } = this;
    const { clockTicks, player } = state;
    const x = getCellCenter(column);
    const y = getCellCenter(row);
    const animationFrame = clockTicks >> 2;
    if (tile === Tile.Coin)
      viewport.drawSprite(props.coin[((clockTicks >> 3) + column) % props.coin.length], x, y);
    else if (tile === Tile.Whirlwind)
      viewport.drawSprite(
        props.whirlwindPickup[animationFrame % props.whirlwindPickup.length],
        x,
        y + getBobOffset(clockTicks),
      );
    else if (tile === Tile.Gem && state.isSecretOpen)
      viewport.drawSprite(props.gem[0], x, y + getBobOffset(clockTicks));
    else if (tile === Tile.PipeEntrance)
      viewport.drawSprite(props.arrow[0], x + HALF_TILE, y - TILE + getBobOffset(clockTicks));
    else if (tile === Tile.Spring) {
      const isExtended = player.speedY < -tuning.jumpSpeed && Math.abs(player.x - x) < 3 * HALF_TILE;
      viewport.drawSprite(props.spring[Number(isExtended)], x, y - TILE / 4);
    } else if (Tile.isVent(tile)) {
      const burnTicks = getBurnTicks(tile, clockTicks);
      const flameFrame = ((clockTicks >> 3) + column) % props.ventFlame.length;
      if (burnTicks >= 0) viewport.drawSprite(props.ventFlame[flameFrame], x, y - 2 * TILE);
      else if (burnTicks >= -tuning.ventWarningTicks)
        viewport.drawSprite(props.ventWarning[flameFrame], x, y - TILE);
    }
  }

  drawEnemies({ enemies, clockTicks }: Readonly<State>, frame: Readonly<Frame>): void {
    for (let index = 0; index < enemies.count; index++) {
      const enemy = enemies.items[index];
      const strip = this.spriteSheet.enemies[enemy.typeId][getEnemyPose(enemy)];
      const flinchOffsetX = enemy.hurtTicks * (clockTicks & 2 ? 8 : -8);
      const x = interpolateX(enemy, frame) + (enemy.health > 0 ? flinchOffsetX : 0);
      const y =
        interpolateY(enemy, frame) - (ENEMY_TYPES[enemy.typeId].isBoss ? BOSS_FEET_OFFSET : FEET_OFFSET);
      this.viewport.drawSprite(getFrame(strip, enemy.facing, clockTicks >> (enemy.moveIndex ? 2 : 3)), x, y);
    }
  }

  /** (x, y) is the interpolated position of the player's feet. */
  drawPlayer({ player, clockTicks, scene }: Readonly<State>, x: number, y: number): void {
    const { viewport } = this;
    const pose = getPlayerPose(player);
    // The run animation advances with distance, so that the feet do not slide.
    const frameIndex = pose === 'run' ? (Math.abs(x) / DISTANCE_PER_RUN_FRAME) | 0 : clockTicks >> 3;
    const isTranslucent = player.invulnerabilityTicks > 0 && scene === 'play';
    if (isTranslucent) viewport.pixelLayer.setOpacity(INVULNERABLE_OPACITY);
    viewport.drawSprite(
      getFrame(this.spriteSheet.player[pose], player.facing, frameIndex),
      x,
      y - FEET_OFFSET,
    );
    if (isTranslucent) viewport.pixelLayer.setOpacity(1);
  }

  drawAttacks(
    { player, bullets, clockTicks }: Readonly<State>,
    x: number,
    y: number,
    frame: Readonly<Frame>,
  ): void {
    const { viewport, props } = this;
    for (let index = 0; index < bullets.count; index++) {
      const bullet = bullets.items[index];
      viewport.drawSprite(props.bullet[0], interpolateX(bullet, frame), bullet.y - tuning.bulletRadius);
    }
    if (!isWhirling(player)) return;
    const funnel = props.funnel[(clockTicks >> 1) % props.funnel.length];
    viewport.drawSprite(funnel, x - getWhirlOffset(player), y - tuning.whirlHeight / 2);
    viewport.drawSprite(funnel, x + getWhirlOffset(player), y - tuning.whirlHeight / 2);
  }
}
