import './slide-panel.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { clamp } from '../../../core/math/scalar';
import { EMPTY_CELL } from '../../../levels/level';
import { fillRoundRect } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { AppElement } from '../../../ui/components/app-element';
import { renderButton } from '../../../ui/components/button';
import { renderLazyCanvas, type CanvasRenderer } from '../../../ui/components/lazy-canvas';
import { renderStepper } from '../../../ui/components/stepper';
import type { LayerAction, LevelEditor } from '../../editor-plugin';
import { FIELD_WIDTH, getCellLeft, SLIDE_LIMITS, type BrickLevel, type SlidingRow } from '../levels/level';
import { createRowTracks } from '../levels/sliding-rows';
import { setSlidingRow } from '../levels/sliding-row-edits';
import { drawBrick } from '../view/brick-art';

const SLIDE_ICON = 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4';
/** The step of the range and of the speed. */
const STEP = 10;
const DEFAULT_SPEED = 50;

/** Draws one row across the width of the field, over a bar that spans its travel. */
const ROW_RENDERER: CanvasRenderer<{ level: BrickLevel; row: number }> = {
  width: FIELD_WIDTH,
  height: 130,
  draw(context, { level, row }) {
    const { columns, brickWidth } = level;
    const track = createRowTracks(level).find((candidate) => candidate.row === row);
    fillRoundRect(context, palette.night, 0, 0, FIELD_WIDTH, ROW_RENDERER.height, 12);
    for (let column = 0; column < columns; column++) {
      const symbol = level.bricks[row * columns + column];
      const left = getCellLeft(level, column);
      drawBrick(context, symbol, left, 24, brickWidth, 50);
      if (!track || symbol === EMPTY_CELL) continue;
      const length = brickWidth + track.maxOffset - track.minOffset;
      fillRoundRect(context, palette.amber, left + track.minOffset, 92, length, 12);
    }
  },
};

/** Edits the range and the speed of one row at a time. A range of 0 makes the row static. */
@customElement('by-slide-panel')
export class SlidePanel extends AppElement {
  @property({ attribute: false }) editor!: LevelEditor<BrickLevel>;
  /** The open level. Binding it makes the panel follow each edit and undo. */
  @property({ attribute: false }) level!: BrickLevel;
  @property({ attribute: false }) onClose!: () => void;
  @state() private selectedRow?: number;

  /** The selected row, with a range of 0 if it is static. The default is the first sliding or occupied row. */
  private get motion(): SlidingRow {
    const { slidingRows, bricks, columns, rows } = this.editor.level;
    this.selectedRow ??= slidingRows?.[0]?.row ?? Math.floor(bricks.search(/[^.]/) / columns);
    const row = clamp(this.selectedRow, 0, rows - 1);
    return slidingRows?.find((candidate) => candidate.row === row) ?? { row, range: 0, speed: DEFAULT_SPEED };
  }

  private updateMotion(changes: Partial<SlidingRow>, coalesceKey?: unknown): void {
    const motion = { ...this.motion, ...changes };
    this.selectedRow = motion.row;
    this.editor.edit(setSlidingRow(this.editor.level, motion), coalesceKey);
  }

  private renderRowStepper(): TemplateResult {
    return renderStepper(msg('Row'), this.motion.row + 1, {
      canStep: (delta) => this.motion.row + delta >= 0 && this.motion.row + delta < this.editor.level.rows,
      onStep: (delta) => (this.selectedRow = this.motion.row + delta),
    });
  }

  private renderRangeStepper(): TemplateResult {
    const getNextRange = (delta: number): number =>
      clamp((Math.round(this.motion.range / STEP) + delta) * STEP, 0, SLIDE_LIMITS.range[1]);
    return renderStepper(msg('Range'), this.motion.range, {
      canStep: (delta) => getNextRange(delta) !== this.motion.range,
      onStep: (delta, coalesceKey) => this.updateMotion({ range: getNextRange(delta) }, coalesceKey),
    });
  }

  private renderSpeedStepper(): TemplateResult {
    const getNextSpeed = (delta: number): number =>
      Math.sign(this.motion.speed) * clamp(Math.abs(this.motion.speed) + delta * STEP, ...SLIDE_LIMITS.speed);
    return renderStepper(msg('Speed'), Math.abs(this.motion.speed), {
      canStep: (delta) => this.motion.range > 0 && getNextSpeed(delta) !== this.motion.speed,
      onStep: (delta, coalesceKey) => this.updateMotion({ speed: getNextSpeed(delta) }, coalesceKey),
    });
  }

  protected override render(): TemplateResult {
    const { level } = this;
    const { row, range, speed } = this.motion;
    return html`${this.renderRowStepper()}${renderLazyCanvas(ROW_RENDERER, { level, row })}
      ${this.renderRangeStepper()}${this.renderSpeedStepper()}
      <div class="slide-buttons">
        ${renderButton(msg('Reverse'), () => this.updateMotion({ speed: -speed }), {
          disabled: range === 0,
          repeatable: true,
        })}
        ${renderButton(msg('Copy down'), () => this.updateMotion({ row: row + 1 }), {
          disabled: row === level.rows - 1,
          repeatable: true,
        })}
        ${renderButton(msg('Done'), this.onClose, { variant: 'primary' })}
      </div>`;
  }
}

export const slideAction: LayerAction<BrickLevel> = {
  icon: SLIDE_ICON,
  getLabel: () => msg('Sliding rows'),
  render: (editor, close) =>
    html`<by-slide-panel .editor=${editor} .level=${editor.level} .onClose=${close}></by-slide-panel>`,
};
