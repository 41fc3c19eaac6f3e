import { atan2Turns } from '../../../core/math/atan2';
import type { Atlas, Sprite } from '../../../platform/graphics/atlas';
import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import { fillEllipse, fillPath, strokePath } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { interpolateX, interpolateY } from '../../shared/interpolation';
import type { Frame } from '../../types';
import { FIELD_HEIGHT } from '../levels/level';
import { getBossRow } from '../rules/boss-table';
import { computeLanes, getAttack, getAttackId, getSweepOffset, lanes } from '../rules/entities/boss-attacks';
import type { State } from '../rules/state';
import { PADDLE } from '../rules/tuning';
import { BEAM_STRETCH, type BossSprites } from './boss-sprites';

const MARKER_Y = PADDLE.top - 28;
const LANE_DOT_COUNT = 8;
/** A beam extends in this many ticks, and retracts in as many. */
const BEAM_SLIDE_TICKS = 4;
const SPIN_PERIOD_TICKS = 50;

/** Draws a boss's warnings, beams and bolts. Every marker has a light line on a dark one, to read in grayscale. */
export class BossAttackView {
  private readonly warningMarker: Sprite;
  private readonly gapMarker: Sprite;
  private readonly laneDot: Sprite;

  constructor(
    private readonly layer: CanvasLayer,
    atlas: Atlas,
  ) {
    this.warningMarker = atlas.add(40, 40, (context) => {
      const trianglePath = 'M0-14l15 27h-30z';
      strokePath(context, palette.night, 8, trianglePath);
      strokePath(context, palette.amber, 3, trianglePath);
      fillPath(context, palette.amber, trianglePath);
      strokePath(context, palette.night, 4, 'M0-5v7M0 8h.1');
    });
    this.gapMarker = atlas.add(132, 36, (context) => {
      const arrowsPath = 'M-58-9l11 9-11 9M-44-9l11 9-11 9M58-9L47 0l11 9M44-9L33 0l11 9M-11 0l8 8 14-16';
      strokePath(context, palette.night, 9, arrowsPath);
      strokePath(context, '#c8f5a0', 4, arrowsPath);
    });
    this.laneDot = atlas.add(12, 12, (context) => {
      fillEllipse(context, palette.night, 0, 0, 5);
      fillEllipse(context, palette.amber, 0, 0, 3);
    });
  }

  draw(state: Readonly<State>, frame: Readonly<Frame>, sprites: BossSprites, reducedMotion: boolean): void {
    const { boss } = state;
    if (boss.action === 'attack' && !getAttack(state).boltSpeed)
      this.drawBeams(state, sprites, reducedMotion);
    else if (boss.action !== 'rest') this.drawWarning(state);
    this.drawBolts(state, frame, sprites);
  }

  private drawWarning(state: Readonly<State>): void {
    const { layer } = this;
    const { boss } = state;
    const { boltSpeed, width, sweepDistance = 0, hasGap } = getAttack(state);
    const { warnTicks } = getBossRow(state.level).phases[boss.phase];
    const elapsedTicks = boss.action === 'warn' ? warnTicks - boss.actionTicksLeft : warnTicks;
    const zoneWidth = width + Math.abs(sweepDistance);
    for (let index = computeLanes(state) - 1; index >= 0; index--) {
      const { sourceX, sourceY, targetX } = lanes[index];
      const x = targetX | 0;
      if (boltSpeed) {
        const dotCount = Math.min(1, (2 * elapsedTicks) / warnTicks) * LANE_DOT_COUNT;
        for (let dotIndex = 1; dotIndex < dotCount; dotIndex++) {
          const fraction = dotIndex / LANE_DOT_COUNT;
          layer.draw(
            this.laneDot,
            (sourceX + (x - sourceX) * fraction) | 0,
            (sourceY + (PADDLE.top - sourceY) * fraction) | 0,
          );
        }
      } else {
        const left = x - (zoneWidth >> 1);
        layer.setOpacity(0.32);
        // The zone fills from the top, and reaches the paddle as the beam starts.
        layer.fillRect(palette.amber, left, 0, zoneWidth, ((PADDLE.top * elapsedTicks) / warnTicks) | 0);
        layer.setOpacity(1);
        this.drawOutlinedRect(left, 0, 2, PADDLE.top + PADDLE.height);
        this.drawOutlinedRect(left + zoneWidth - 2, 0, 2, PADDLE.top + PADDLE.height);
      }
      this.drawOutlinedRect(x - (zoneWidth >> 1), PADDLE.top - 7, zoneWidth, 3);
      layer.draw(this.warningMarker, x, MARKER_Y);
    }
    if (hasGap) layer.draw(this.gapMarker, boss.targetX | 0, MARKER_Y);
  }

  private drawOutlinedRect(left: number, top: number, width: number, height: number): void {
    this.layer.fillRect(palette.night, left - 1, top - 1, width + 2, height + 2);
    this.layer.fillRect(palette.amber, left, top, width, height);
  }

  private drawBeams(state: Readonly<State>, { attacks }: BossSprites, reducedMotion: boolean): void {
    const { actionTicksLeft } = state.boss;
    const { durationTicks = 0 } = getAttack(state);
    const slideTicks = Math.min(BEAM_SLIDE_TICKS, actionTicksLeft, durationTicks - actionTicksLeft + 2);
    const bottom = reducedMotion ? FIELD_HEIGHT : (FIELD_HEIGHT * slideTicks) / BEAM_SLIDE_TICKS;
    const sprite = attacks[getAttackId(state)];
    for (let index = computeLanes(state) - 1; sprite && index >= 0; index--) {
      const x = (lanes[index].targetX + getSweepOffset(state)) | 0;
      this.layer.drawScaled(sprite, x, bottom - FIELD_HEIGHT / 2, 1, BEAM_STRETCH);
    }
  }

  private drawBolts(
    { bolts, levelTicks }: Readonly<State>,
    frame: Readonly<Frame>,
    { attacks, skin }: BossSprites,
  ): void {
    for (let index = 0; index < bolts.count; index++) {
      const bolt = bolts.items[index];
      const sprite = attacks[bolt.attack];
      const rotation = skin.attacks[bolt.attack]?.rotation;
      const x = interpolateX(bolt, frame);
      const y = interpolateY(bolt, frame);
      if (!sprite) continue;
      if (rotation === 'spin') this.layer.drawRotated(sprite, x, y, levelTicks / SPIN_PERIOD_TICKS);
      else if (rotation) this.layer.drawRotated(sprite, x, y, atan2Turns(-bolt.dirX, bolt.dirY));
      else this.layer.draw(sprite, x, y);
    }
  }
}
