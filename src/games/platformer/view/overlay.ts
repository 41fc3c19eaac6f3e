import type { Sprite } from '../../../platform/graphics/atlas';
import {
  fillRoundRect,
  createVerticalGradient,
  drawBeveledTile,
  fillCenteredText,
} from '../../../platform/graphics/drawing';
import { setAlpha, palette } from '../../../platform/graphics/palette';
import type { ViewServices } from '../../types';
import type { MessageId } from '../messages';
import type { PropSprites } from './prop-art';
import { ENEMY_TYPE_IDS, ENEMY_TYPES, isBossTypeId } from '../levels/enemy-types';
import { findBoss } from '../rules/enemy';
import { computeTimeBonus } from '../rules/level-flow';
import type { State } from '../rules/state';
import { tuning } from '../rules/tuning';
import { toPoints } from './layout';
import type { TileViewport } from './tile-viewport';

const { amber, chalk, navy, kiln, mist, night, slate, terracotta } = palette;
const BAR_WIDTH = 170;
const FADE_TICKS = 14;
const CARD_DELAY_TICKS = 30;

/** Draws in screen space: hearts, the boss health bar, the level-clear and ending cards, and fades. */
export class Overlay {
  private readonly width: number;
  private readonly height: number;
  /** In points. It is larger in landscape, where the HUD covers the top of the field. */
  private readonly top: number;
  /** In points. The card is beside the goal in landscape, and above it in portrait. */
  private readonly cardX: number;
  private readonly healthBar: Sprite;
  private readonly bossNameplates: Record<string, Sprite> = {};
  private card?: Sprite;

  constructor(
    private readonly viewport: TileViewport,
    private readonly props: PropSprites,
    private readonly services: ViewServices<MessageId>,
  ) {
    this.width = toPoints(viewport.toWorldUnits(viewport.width));
    this.height = toPoints(viewport.toWorldUnits(viewport.height));
    this.top = this.width > this.height ? 62 : 22;
    this.cardX = this.width > this.height ? Math.max(150, (this.width >> 1) - 200) : this.width >> 1;
    this.healthBar = viewport.atlas.add(BAR_WIDTH, 8, (context) =>
      drawBeveledTile(context, terracotta, -BAR_WIDTH / 2, -4, BAR_WIDTH, 8),
    );
    for (const bossId of ENEMY_TYPE_IDS.filter(isBossTypeId)) {
      this.bossNameplates[bossId] = viewport.atlas.add(BAR_WIDTH + 16, 60, (context) => {
        fillRoundRect(context, setAlpha(night, 0.75), -BAR_WIDTH / 2 - 8, -26, BAR_WIDTH + 16, 37, 9);
        fillRoundRect(context, slate, -BAR_WIDTH / 2, -4, BAR_WIDTH, 8, 2);
        fillCenteredText(context, chalk, services.translate(bossId), 0, -14, 13, BAR_WIDTH);
      });
    }
  }

  draw(state: Readonly<State>): void {
    const { viewport, props, top } = this;
    const { scene, sceneTicks } = state;
    const isLevelFinished = scene === 'clear' || scene === 'ending' || scene === 'won';
    // In the `won` scene, the app's end screen shows the card's headline instead.
    if (isLevelFinished && scene !== 'won' && sceneTicks > CARD_DELAY_TICKS) {
      this.card ??= this.paintCard(state);
      viewport.pointLayer.draw(this.card, this.cardX, this.height > this.width ? this.height >> 2 : top + 66);
    } else this.card = undefined;
    for (let heartIndex = 0; heartIndex < tuning.maxHearts && !isLevelFinished; heartIndex++) {
      viewport.pointLayer.draw(
        props.heart[Number(heartIndex < state.player.heartCount)],
        26 + heartIndex * 24,
        top,
      );
    }
    this.drawBossHealth(state);
    this.drawFade(state);
  }

  private drawBossHealth(state: Readonly<State>): void {
    const boss = state.isBossFightActive && findBoss(state);
    if (!boss) return;
    const { viewport, healthBar } = this;
    const y = this.top + (this.width > this.height ? 12 : 50);
    viewport.pointLayer.draw(this.bossNameplates[boss.typeId], this.width >> 1, y);
    const width = Math.ceil((healthBar.width * boss.health) / ENEMY_TYPES[boss.typeId].maxHealth);
    const left = ((this.width >> 1) * viewport.pointLayer.scale - healthBar.width / 2) | 0;
    const top = (y * viewport.pointLayer.scale - healthBar.height / 2) | 0;
    viewport.context.drawImage(
      healthBar.page,
      healthBar.left,
      healthBar.top,
      width,
      healthBar.height,
      left,
      top,
      width,
      healthBar.height,
    );
  }

  /** Fades through black around each teleport: a pipe, a retry or the next level. */
  private drawFade({ scene, sceneTicks, clockTicks, levelTicks, lives }: Readonly<State>): void {
    let ticksFromCut = clockTicks;
    if (scene === 'pipe-exit' || scene === 'ending') ticksFromCut = sceneTicks;
    else if (scene === 'pipe-enter') ticksFromCut = tuning.pipeTicks - sceneTicks;
    else if (scene === 'clear') ticksFromCut = tuning.clearTicks - sceneTicks;
    else if (scene === 'retry' && lives > 0) ticksFromCut = tuning.retryTicks - sceneTicks;
    // The start of a level does not fade in, because its first frame is shown during the countdown.
    if (ticksFromCut >= FADE_TICKS || (scene === 'play' && clockTicks === levelTicks)) return;
    const { context, width, height } = this.viewport;
    context.globalAlpha = 1 - ticksFromCut / FADE_TICKS;
    context.fillStyle = night;
    context.fillRect(0, 0, width, height);
    context.globalAlpha = 1;
  }

  private paintCard(state: Readonly<State>): Sprite {
    const { services } = this;
    const lines =
      state.scene === 'clear'
        ? [
            services.translate('levelTitle', state.levels[state.levelIndex].title),
            services.translate('clear'),
            services.translate('timeTaken', state.levelTicks),
            services.translate('timeBonus', computeTimeBonus(state.levelTicks)),
          ]
        : [services.translate('theEnd'), services.translate('won'), services.translate('thanks')];
    services.announceToScreenReader(lines.join('\n'));
    return this.viewport.atlas.add(290, 132, (context) => {
      fillRoundRect(context, createVerticalGradient(context, -66, 66, amber, kiln), -145, -66, 290, 132, 18);
      fillRoundRect(context, createVerticalGradient(context, -64, 64, slate, navy), -143, -64, 286, 128, 16);
      lines.forEach((text, index) => {
        const y = [-42, -12, 20, 43][index] + (4 - lines.length) * 10;
        fillCenteredText(context, [mist, amber][index] ?? chalk, text, 0, y, index === 1 ? 28 : 15, 260);
      });
    });
  }
}
