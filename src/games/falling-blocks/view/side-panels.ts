import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import type { BackgroundCache } from './background-cache';
import { CELL_SIZE, PROGRESS_LAMP_COUNT, type Layout } from './layout';
import type { State } from '../rules/state';
import { MODE_RULES, tuning } from '../rules/tuning';
import { EMPTY } from '../rules/well';
import type { Sprites } from './sprites';

/**
 * Returns the number of lit lamps: the time remaining, or the progress to the line goal or the next level.
 */
export function getLitLampCount({ mode, lineCount, ticks, outcome }: Readonly<State>): number {
  const { timeLimitTicks, goalLineCount, hasLevelProgression } = MODE_RULES[mode];
  if (outcome === 'won') return PROGRESS_LAMP_COUNT;
  if (timeLimitTicks < Infinity)
    return Math.ceil((PROGRESS_LAMP_COUNT * (timeLimitTicks - ticks)) / timeLimitTicks);
  const linesPerCycle =
    hasLevelProgression || goalLineCount === Infinity ? tuning.linesPerLevel : goalLineCount;
  return Math.floor((PROGRESS_LAMP_COUNT * (lineCount % linesPerCycle)) / linesPerCycle);
}

/**
 * Draws the held piece, previews, back-to-back badge and progress lamps on the static layer when they change.
 */
export class SidePanels {
  private paintedSerial = -1;
  private paintedLampCount = 0;

  constructor(
    private readonly staticLayer: CanvasLayer,
    private readonly background: BackgroundCache,
    private readonly layout: Layout,
    private readonly sprites: Sprites,
  ) {}

  draw(state: Readonly<State>): void {
    const lampCount = getLitLampCount(state);
    if (lampCount !== this.paintedLampCount) this.paintLamps(lampCount);
    if (state.piece.serial !== this.paintedSerial) this.paintPanels(state);
  }

  private paintLamps(lampCount: number): void {
    const { layout, sprites } = this;
    const top = layout.getLampY(PROGRESS_LAMP_COUNT);
    this.paintedLampCount = lampCount;
    this.background.restoreRect(layout.holdPanel.x, top, layout.holdPanel.width, layout.floorY - top);
    for (let lampIndex = 0; lampIndex < lampCount; lampIndex++)
      this.staticLayer.draw(sprites.lamp, layout.chimneyX, layout.getLampY(lampIndex));
  }

  private paintPanels({ piece, queue, heldKind, isHoldUsed, backToBackCount }: Readonly<State>): void {
    const { staticLayer, layout, sprites } = this;
    const { holdPanel, nextPanel, chimneyX, badgeY } = layout;
    this.paintedSerial = piece.serial;
    this.background.restoreRect(
      holdPanel.x,
      holdPanel.y,
      holdPanel.width,
      badgeY + CELL_SIZE / 2 - holdPanel.y,
    );
    this.background.restoreRect(nextPanel.x, nextPanel.y, nextPanel.width, nextPanel.height);
    if (heldKind !== EMPTY)
      staticLayer.draw(
        (isHoldUsed ? sprites.disabledPreviews : sprites.previews)[heldKind],
        chimneyX,
        layout.getSlotY(0),
      );
    if (backToBackCount > 0) staticLayer.draw(sprites.backToBackBadge, chimneyX, badgeY);
    for (let slotIndex = 0; slotIndex < queue.length; slotIndex++) {
      staticLayer.draw(
        sprites.previews[queue[slotIndex]],
        nextPanel.x + (nextPanel.width >> 1),
        layout.getSlotY(slotIndex),
      );
    }
  }
}
