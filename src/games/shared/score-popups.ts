import type { Atlas, Sprite } from '../../platform/graphics/atlas';
import type { CanvasLayer } from '../../platform/graphics/canvas-layer';
import { palette } from '../../platform/graphics/palette';
import { RingBuffer } from '../../platform/graphics/ring-buffer';
import { drawOutlinedText } from './outlined-text';

const CAPACITY = 6;
const LIFETIME_MS = 700;
/** The final fraction of the lifetime, during which a popup fades out. */
const FADE_FRACTION = 0.3;
/** As multiples of the font size. */
const [DIGIT_ADVANCE, LINE_HEIGHT, RISE_DISTANCE] = [0.6, 1, 2];

interface Popup {
  points: number;
  x: number;
  y: number;
  ageMs: number;
}

const createPopup = (): Popup => ({ points: 0, x: 0, y: 0, ageMs: 0 });

const countDigits = (points: number): number => Math.floor(Math.log10(points || 1)) + 1;

function createDigitSprites(atlas: Atlas, fontSize: number): Sprite[] {
  return atlas.addFrames(10, fontSize, fontSize * 1.2, (context, digit) => {
    context.translate(0, fontSize * 0.04);
    drawOutlinedText(context, String(digit), {
      color: palette.chalk,
      fontSize,
      strokeWidth: fontSize * 0.2,
    });
  });
}

/**
 * Numbers that rise from where points were scored. A new popup absorbs the points of those that it would
 * overlap. Beyond `CAPACITY`, it replaces the oldest.
 */
export class ScorePopups {
  private readonly digitSprites: Sprite[];
  private readonly popups = new RingBuffer(CAPACITY, createPopup);
  private readonly batch = createPopup();

  /**
   * @param fontSize The height of the digits, in units.
   * @param batchWindowMs If given, points added within this time of the first are shown as one sum, at the
   *   position of the last. 0 sums the points of one frame.
   */
  constructor(
    atlas: Atlas,
    private readonly fontSize: number,
    private readonly batchWindowMs?: number,
  ) {
    this.digitSprites = createDigitSprites(atlas, fontSize);
  }

  add(points: number, x: number, y: number): void {
    if (this.batchWindowMs === undefined) return this.showPopup(points, x, y);
    this.batch.points += points;
    this.batch.x = x;
    this.batch.y = y;
  }

  /** Draws the popups and advances them by `elapsedMs`. Positions are relative to (`cameraX`, `cameraY`). */
  draw(layer: Pick<CanvasLayer, 'draw' | 'setOpacity'>, elapsedMs: number, cameraX = 0, cameraY = 0): void {
    this.updateBatch(elapsedMs);
    const digitAdvance = Math.round(this.fontSize * DIGIT_ADVANCE);
    const { items } = this.popups;
    for (let index = 0; index < items.length; index++) {
      const popup = items[index];
      if (popup.ageMs >= LIFETIME_MS) continue;
      const remainingFraction = 1 - popup.ageMs / LIFETIME_MS;
      const isFading = remainingFraction < FADE_FRACTION;
      popup.ageMs += elapsedMs;
      const y =
        (popup.y - cameraY - (1 - remainingFraction * remainingFraction) * this.fontSize * RISE_DISTANCE) | 0;
      // Digits are drawn from right to left.
      let x = (popup.x - cameraX + ((countDigits(popup.points) - 1) * digitAdvance) / 2) | 0;
      if (isFading) layer.setOpacity(remainingFraction / FADE_FRACTION);
      for (let digits = popup.points; digits > 0; digits = (digits / 10) | 0) {
        layer.draw(this.digitSprites[digits % 10], x, y);
        x -= digitAdvance;
      }
      if (isFading) layer.setOpacity(1);
    }
  }

  private updateBatch(elapsedMs: number): void {
    const { batch, batchWindowMs = 0 } = this;
    if (batch.points <= 0) return;
    batch.ageMs += elapsedMs;
    if (batch.ageMs <= batchWindowMs) return;
    this.showPopup(batch.points, batch.x, batch.y);
    batch.points = batch.ageMs = 0;
  }

  /** Returns a visible popup whose path comes within a line's height of that of a new popup. */
  private findOverlappingPopup(points: number, x: number, y: number): Popup | undefined {
    const { items } = this.popups;
    const digitAdvance = Math.round(this.fontSize * DIGIT_ADVANCE);
    for (let index = 0; index < items.length; index++) {
      const popup = items[index];
      const minDistanceX = ((countDigits(points) + countDigits(popup.points) + 1) * digitAdvance) / 2;
      const isNear =
        Math.abs(popup.x - x) < minDistanceX &&
        Math.abs(popup.y - y) < this.fontSize * (RISE_DISTANCE + LINE_HEIGHT);
      if (isNear && popup.ageMs < LIFETIME_MS) return popup;
    }
    return undefined;
  }

  private showPopup(points: number, x: number, y: number): void {
    // The sum is wider, and may overlap further popups.
    for (let other; (other = this.findOverlappingPopup(points, x, y)); other.ageMs = LIFETIME_MS)
      points += other.points;
    const popup = this.popups.acquireItem();
    popup.points = points;
    popup.x = x;
    popup.y = y;
    popup.ageMs = 0;
  }
}
