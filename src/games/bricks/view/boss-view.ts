import type { Atlas, Sprite, SpriteRegion } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { fillPath, strokePath } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { interpolateX, interpolateY } from '../../shared/interpolation';
import { drawOutlinedText } from '../../shared/outlined-text';
import type { Frame, ViewServices } from '../../types';
import { getBossMessages } from '../boss-messages';
import { BRICK_TYPES, BrickKind } from '../levels/brick-types';
import type { BossId } from '../levels/boss-ids';
import { FIELD_WIDTH } from '../levels/level';
import { getBossRow } from '../rules/boss-table';
import { getBurstTick } from '../rules/entities/boss';
import {
  getPartX,
  getPartY,
  isBodyPart,
  isBossDazed,
  isPartHit,
  isPartPresent,
} from '../rules/entities/boss-parts';
import type { State } from '../rules/state';
import { BOSS } from '../rules/tuning';
import { BossAttackView } from './boss-attack-view';
import { BOSS_POSES } from './boss-skins/types';
import { createBossSprites, type BossSprites } from './boss-sprites';
import { SPARKLE_PATH } from './capsule-art';

const HEALTH_BAR = { left: 100, top: 12, width: FIELD_WIDTH - 200, height: 10, drainPerMs: 0.04 };
/** The line that says how to defeat the boss, below the level's title. */
const HINT = { y: 672, width: FIELD_WIDTH - 16, fontSize: 21 };
const RECOIL_DISTANCE = 10;
const PORTAL_PERIOD_TICKS = 120;
const PART_PULSE = { durationMs: 200, extraScale: 0.3 };
/** At the end of a defeat, each sprite splits into a grid of fragments. Motion is in units per tick. */
const FRAGMENTS = { gridSize: 3, speed: 3, upwardSpeed: 5, gravity: 0.35 };

const [REST_POSE, WARN_POSE, HURT_POSE] = BOSS_POSES.keys();

/** Draws the level's boss with its parts, attacks and health bar. */
export class BossView {
  /** Rendered when a level first needs them. */
  private readonly spritesById: Partial<Record<BossId, BossSprites & { hint: Sprite }>> = {};
  private readonly attackView: BossAttackView;
  private readonly reticleSprite: Sprite;
  private readonly starSprite: Sprite;
  private readonly fragment = { left: 0, top: 0, width: 0, height: 0 } as SpriteRegion;
  /** The width of the health that was just lost, plus that of the remaining health. */
  private drainWidth = NaN;
  private pulsingPartIndex = 0;
  private pulseRemainingMs = 0;

  constructor(
    private readonly layer: CanvasLayer,
    private readonly atlas: Atlas,
    private readonly services: Pick<ViewServices<never>, 'reducedMotion'>,
  ) {
    this.attackView = new BossAttackView(layer, atlas);
    this.reticleSprite = atlas.add(112, 112, (context) => {
      const path = 'M-50-34v-16h16M50-34v-16H34M-50 34v16h16M50 34v16H34';
      strokePath(context, palette.night, 8, path);
      strokePath(context, palette.chalk, 4, path);
    });
    this.starSprite = atlas.add(26, 26, (context) => {
      context.scale(1.6, 1.6);
      strokePath(context, palette.night, 2, SPARKLE_PATH);
      fillPath(context, palette.chalk, SPARKLE_PATH);
    });
  }

  startPartPulse(partIndex: number): void {
    this.pulsingPartIndex = partIndex;
    this.pulseRemainingMs = PART_PULSE.durationMs;
  }

  draw(state: Readonly<State>, frame: Readonly<Frame>): void {
    const { boss, level } = state;
    if (!level.boss) return;
    const sprites = (this.spritesById[level.boss] ??= this.createSprites(level.boss));
    if (boss.health === 0) return this.drawDefeat(state, frame, sprites);

    const { reducedMotion } = this.services;
    const x = interpolateX(boss, frame);
    const hurtTicksLeft = Math.max(0, BOSS.invulnerabilityTicks - boss.ticksSinceDamage);
    const recoil = reducedMotion
      ? 0
      : (RECOIL_DISTANCE * hurtTicksLeft ** 2) / BOSS.invulnerabilityTicks ** 2;
    const y = (interpolateY(boss, frame) - recoil) | 0;
    const isDazed = isBossDazed(state);
    const pose =
      hurtTicksLeft > 0 ? HURT_POSE : boss.action !== 'rest' ? WARN_POSE : isDazed ? HURT_POSE : REST_POSE;
    this.drawBody(state, sprites, pose, x, y);
    this.drawParts(state, frame, sprites, x, y);
    if (isDazed) this.drawStars(state, x, y);
    if (boss.exposedTicks > 0) this.drawExposure(state, x, y);
    this.attackView.draw(state, frame, sprites, reducedMotion);
    this.drawHealthBar(state, frame, sprites);
    if (state.flightTicks === 0) this.layer.draw(sprites.hint, FIELD_WIDTH / 2, HINT.y);
  }

  private createSprites(id: BossId): BossSprites & { hint: Sprite } {
    const { width, fontSize } = HINT;
    const style = { color: palette.chalk, fontSize, maxWidth: width - 8, strokeWidth: 5 };
    const text = getBossMessages()[id].description;
    const hint = this.atlas.add(width, fontSize * 1.6, (context) => drawOutlinedText(context, text, style));
    return { ...createBossSprites(this.atlas, id), hint };
  }

  private drawBody(
    { boss, levelTicks }: Readonly<State>,
    { skin, layers }: BossSprites,
    pose: number,
    x: number,
    y: number,
  ): void {
    for (let index = 0; index < layers.length; index++) {
      const { bounds, animation } = skin.layers[index];
      const isAnimated = animation && !this.services.reducedMotion;
      const frameIndex = isAnimated ? Math.floor(levelTicks / animation[1]) % animation[0] : 0;
      this.layer.draw(layers[index][boss.phase][pose][frameIndex], x, y + bounds[2]);
    }
  }

  private drawParts(
    state: Readonly<State>,
    frame: Readonly<Frame>,
    sprites: BossSprites,
    bossX: number,
    bossY: number,
  ): void {
    const { boss, levelTicks } = state;
    const { parts } = getBossRow(state.level);
    const ticks = levelTicks - 1 + frame.alpha;
    this.pulseRemainingMs = Math.max(0, this.pulseRemainingMs - frame.elapsedMs);
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index];
      const sprite = sprites.parts[index]?.[isPartHit(boss, index) ? 1 : 0];
      if (!sprite || !isPartPresent(boss, part, index)) continue;
      const x = getPartX(part, ticks) + (isBodyPart(part) ? bossX : 0);
      const y = getPartY(part, ticks) + (isBodyPart(part) ? bossY : 0);
      if (index === this.pulsingPartIndex && this.pulseRemainingMs > 0) {
        const extraScale = PART_PULSE.extraScale / (part.type === 'shield' ? 4 : 1);
        this.layer.drawScaled(sprite, x, y, 1 + (extraScale * this.pulseRemainingMs) / PART_PULSE.durationMs);
      } else if (part.type === 'portal' && !this.services.reducedMotion)
        this.layer.drawRotated(sprite, x, y, ticks / PORTAL_PERIOD_TICKS);
      else this.layer.draw(sprite, x, y);
    }
  }

  private drawStars({ levelTicks }: Readonly<State>, x: number, y: number): void {
    for (let index = 0; index < 3; index++) {
      const angle = (this.services.reducedMotion ? 0 : levelTicks / 10) + index * 2.1;
      this.layer.draw(this.starSprite, (x + Math.cos(angle) * 46) | 0, (y - 70 + Math.sin(angle) * 10) | 0);
    }
  }

  /** Frames the weak point, with a bar of the time for which it stays exposed. */
  private drawExposure({ boss, level }: Readonly<State>, x: number, y: number): void {
    const { radius, exposureTicks } = getBossRow(level);
    this.layer.drawScaled(this.reticleSprite, x, y, radius / 46);
    if (!exposureTicks) return;
    const halfWidth = Math.ceil(radius * Math.min(1, boss.exposedTicks / exposureTicks));
    this.layer.fillRect(palette.night, x - radius - 2, y + radius + 22, 2 * radius + 4, 9);
    this.layer.fillRect(palette.chalk, x - halfWidth, y + radius + 24, 2 * halfWidth, 5);
  }

  private drawHealthBar({ boss }: Readonly<State>, frame: Readonly<Frame>, { skin }: BossSprites): void {
    const { layer } = this;
    const { left, top, width, height, drainPerMs } = HEALTH_BAR;
    const healthWidth = Math.ceil((width * boss.health) / boss.maxHealth);
    this.drainWidth = Math.max(healthWidth, (this.drainWidth || 0) - frame.elapsedMs * drainPerMs);
    layer.fillRect(palette.night, left - 3, top - 3, width + 6, height + 6);
    layer.fillRect(palette.steel, left, top, width, height);
    layer.fillRect('#ffffff', left, top, this.drainWidth | 0, height);
    layer.fillRect(palette[BRICK_TYPES[BrickKind[skin.brickId]].color], left, top, healthWidth, height);
    for (let phase = 1; phase < BOSS.phaseCount; phase++)
      layer.fillRect(palette.night, left + (width * phase) / BOSS.phaseCount - 1, top, 3, height);
  }

  /** The boss shudders, then bursts into fragments. With reduced motion it fades out. */
  private drawDefeat(state: Readonly<State>, frame: Readonly<Frame>, sprites: BossSprites): void {
    if (state.phase !== 'cleared') return;
    const { layer } = this;
    const { boss, phaseTicks } = state;
    const burstTick = getBurstTick(state);
    if (this.services.reducedMotion) {
      layer.setOpacity(Math.max(0, 1 - phaseTicks / burstTick));
      this.drawBody(state, sprites, HURT_POSE, boss.x | 0, boss.y | 0);
      layer.setOpacity(1);
    } else if (phaseTicks < burstTick) {
      const offsetX = (Math.sin(phaseTicks * 1.3) * 8 * phaseTicks) / burstTick;
      this.drawBody(state, sprites, HURT_POSE, (boss.x + offsetX) | 0, boss.y | 0);
    } else this.drawFragments(state, sprites, phaseTicks - burstTick + frame.alpha);
  }

  private drawFragments({ boss }: Readonly<State>, { layers, skin }: BossSprites, ticks: number): void {
    const { layer, fragment } = this;
    const { gridSize, speed, upwardSpeed, gravity } = FRAGMENTS;
    for (let layerIndex = 0; layerIndex < layers.length; layerIndex++) {
      const sprite = layers[layerIndex][boss.phase][HURT_POSE][0];
      const { bounds } = skin.layers[layerIndex];
      const layerSpeed = speed + layerIndex;
      fragment.page = sprite.page;
      fragment.width = (sprite.width / gridSize) | 0;
      fragment.height = (sprite.height / gridSize) | 0;
      for (let index = 0; index < gridSize * gridSize; index++) {
        const column = index % gridSize;
        const row = (index - column) / gridSize;
        fragment.left = sprite.left + column * fragment.width;
        fragment.top = sprite.top + row * fragment.height;
        const x = boss.x + (column - 1) * (bounds[0] / gridSize + layerSpeed * ticks);
        const y = boss.y + bounds[2] + (row - 1) * (bounds[1] / gridSize + layerSpeed * ticks);
        const fallDistance = ((gravity * ticks) / 2 - upwardSpeed) * ticks;
        layer.drawRotated(fragment, x | 0, (y + fallDistance) | 0, (ticks * (index - 4.5)) / 300);
      }
    }
  }
}
