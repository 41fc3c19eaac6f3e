import './tools.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { clamp } from '../../../../core/math/scalar';
import type { EditorPlugin, LevelEditor, PaletteEntry, Stamp } from '../../../../games/types';
import { shiftLevel } from '../../../../levels/editing/level-edits';
import {
  getStrokeOffset,
  PAINT_TOOLS,
  type Brush,
  type Stroke,
  type Tool,
} from '../../../../levels/editing/strokes';
import {
  findCellIndex,
  type CellPosition,
  type LayerDefinition,
  type MirrorAxis,
} from '../../../../levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../../levels/level';
import type { LevelType } from '../../../../levels/level-type';
import { waitForPaint } from '../../../../platform/browser/frame-loop';
import { getNavigationSignal } from '../../../../ui/router';
import { renderLineBar } from './line-bar';
import { getPaletteEntries, renderPalette } from './palette';
import { renderSelectionBar } from './selection-bar';
import { SelectionCommands, type SelectionCommandHost } from './selection-commands';
import { SelectionModel } from './selection-model';
import { findSelectionShortcut } from './selection-shortcuts';
import { showStampsSheet } from './stamps-sheet';
import { showTextSheet } from './text-sheet';
import { renderToolBar, type ToolBarHost } from './tool-bar';
import { getToolMessages } from './tool-table';

interface Caption extends PaletteEntry {
  /** Hides the caption while nothing is selected, as after Undo. */
  readonly requiresSelection?: boolean;
}

/** By level type id: the last brush that painted the first layer. The next level to be opened starts with it. */
const recentBrushes = new Map<string, Brush>();

function isPaintTool(tool: Tool): boolean {
  return (PAINT_TOOLS as readonly Tool[]).includes(tool);
}

/** Holds the current brush and selection, applies strokes, and renders the controls that change them. */
export class Toolbox implements SelectionCommandHost, ToolBarHost {
  brush: Brush;
  readonly levelType: LevelType;
  readonly selectionModel: SelectionModel;
  private readonly commands = new SelectionCommands(this);
  /** By layer id: the symbol that was last selected in that layer. */
  private readonly selectedSymbols: Record<string, string>;
  /** Done returns to it from the select tool. */
  private lastPaintTool: Tool;
  /** The cell that the `lines` tool last marked. The grid may have shrunk since. */
  private linePosition: CellPosition = { column: 0, row: 0 };
  /** Describes the last selected tool or symbol, or the result of a command, until the next stroke. */
  private caption?: Caption;

  /** `onChange` is called after each change of state. See `SelectionCommandHost` for the other callbacks. */
  constructor(
    private readonly plugin: EditorPlugin,
    readonly editor: LevelEditor,
    readonly findViewCenter: () => CellPosition | undefined,
    readonly focusGrid: () => void,
    private readonly onChange: () => void,
  ) {
    const { layers } = (this.levelType = plugin.levelType);
    this.selectionModel = new SelectionModel(this.levelType, editor, onChange);
    this.selectedSymbols = Object.fromEntries(layers.map(({ id, symbols }) => [id, symbols[0]]));
    this.brush = recentBrushes.get(this.levelType.id) ?? {
      tool: 'brush',
      layerId: layers[0].id,
      symbol: layers[0].symbols[0],
      mirrorAxes: [],
    };
    this.selectedSymbols[this.brush.layerId] = this.brush.symbol;
    this.lastPaintTool = this.brush.tool;
    this.caption = getToolMessages()[this.brush.tool];
  }

  /** The cell whose row and column the `lines` tool edits. */
  get markedPosition(): CellPosition {
    const { columns, rows } = this.levelType.getGrid(this.editor.level);
    const { column, row } = this.linePosition;
    return { column: clamp(column, 0, columns - 1), row: clamp(row, 0, rows - 1) };
  }

  /** Also leaves a tool that hides the palette. */
  selectLayer(layerId: string): void {
    const tool = ['select', 'lines'].includes(this.brush.tool) ? this.lastPaintTool : this.brush.tool;
    this.updateBrush({ layerId, symbol: this.selectedSymbols[layerId], tool });
  }

  selectTool(tool: Tool): void {
    if (tool === 'lines') this.linePosition = this.findViewCenter() ?? this.linePosition;
    this.updateBrush({ tool }, getToolMessages()[tool]);
  }

  activateSelectTool(): void {
    this.updateBrush({ tool: 'select' });
  }

  toggleMirror(axis: MirrorAxis, label: string): void {
    const { mirrorAxes } = this.brush;
    if (mirrorAxes.includes(axis))
      this.updateBrush({ mirrorAxes: mirrorAxes.filter((mirrorAxis) => mirrorAxis !== axis) });
    else
      this.updateBrush(
        { mirrorAxes: [...mirrorAxes, axis] },
        { name: label, description: msg('Draws on both sides.') },
      );
  }

  showHint(description: string, options?: { requiresSelection: boolean }): void {
    this.updateBrush({}, { name: '', description, ...options });
  }

  async addStamp(): Promise<void> {
    await this.placeStamp(await showStampsSheet(this.plugin));
  }

  async addText(): Promise<void> {
    const [{ id, symbols }] = this.levelType.layers;
    const symbol = this.selectedSymbols[id] === EMPTY_CELL ? symbols[0] : this.selectedSymbols[id];
    await this.placeStamp(
      await showTextSheet(this.plugin, symbol, this.levelType.getGrid(this.editor.level).columns),
    );
  }

  pasteClipboard(): Promise<void> {
    return this.commands.pasteClipboard();
  }

  applyStroke(stroke: Stroke): void {
    const { levelType, editor } = this;
    const { brush, before, lastPosition } = stroke;
    this.updateBrush({});
    if (brush.tool === 'select') this.selectionModel.finishStroke(stroke);
    else if (brush.tool === 'lines') this.linePosition = lastPosition;
    else if (brush.tool === 'shift')
      editor.edit(shiftLevel(levelType, editor.level, getStrokeOffset(stroke)));
    else if (brush.tool === 'pick') {
      const cell = findCellIndex(before, lastPosition);
      if (cell !== undefined) this.selectSymbol(before.layers[brush.layerId][cell]);
    } else editor.edit(levelType.setGrid(editor.level, stroke.after));
  }

  /** Prevents the default action of a key that it handles. */
  handleShortcut(event: KeyboardEvent): void {
    const runShortcut = findSelectionShortcut(event, this.selectionModel, this.commands);
    if (!runShortcut) return;
    event.preventDefault();
    runShortcut();
  }

  renderCaption(): TemplateResult {
    const caption =
      this.caption?.requiresSelection && !this.selectionModel.selection ? undefined : this.caption;
    return html`<p class="caption" aria-live="polite">
      ${caption ? html`<span><b>${caption.name}</b> ${caption.description}</span>` : nothing}
    </p>`;
  }

  /** `layerActions` is shown with the palette. */
  renderPanel(layerActions: unknown): TemplateResult {
    return html`${renderToolBar(this)}${this.renderToolOptions(layerActions)}`;
  }

  /** The sheet closes in a frame of its own, since a grid that grows is redrawn whole. */
  private async placeStamp(stamp: Stamp | undefined): Promise<void> {
    if (!stamp) return;
    const navigationSignal = getNavigationSignal();
    await waitForPaint();
    if (!navigationSignal.aborted) this.commands.pasteContent(stamp.grid, stamp.name);
  }

  private renderToolOptions(layerActions: unknown): TemplateResult {
    const { tool, layerId, symbol } = this.brush;
    if (tool === 'select') {
      return renderSelectionBar(this, this.commands, () => {
        this.selectTool(this.lastPaintTool);
        this.focusGrid();
      });
    }
    if (tool === 'lines') {
      return renderLineBar(this.levelType, this.editor, this.markedPosition, (position) => {
        this.linePosition = position;
        this.updateBrush({});
      });
    }
    const layer = this.levelType.layers.find(({ id }) => id === layerId) as LayerDefinition;
    return html`<div class="palette-area">
      ${layerActions}${renderPalette(layer, this.plugin.palettes[layerId], symbol, (selected) =>
        this.selectSymbol(selected),
      )}
    </div>`;
  }

  private selectSymbol(symbol: string): void {
    const { tool, layerId } = this.brush;
    this.selectedSymbols[layerId] = symbol;
    // The other tools ignore the symbol, so selecting one switches to the brush tool.
    this.updateBrush(
      { symbol, tool: isPaintTool(tool) ? tool : 'brush' },
      getPaletteEntries(this.plugin.palettes[layerId])[symbol],
    );
  }

  /** A change of tool ends the selection. */
  private updateBrush(changes: Partial<Brush>, caption?: Caption): void {
    const brush = { ...this.brush, ...changes };
    if (brush.tool !== this.brush.tool) this.selectionModel.clearSelections();
    if (isPaintTool(brush.tool)) {
      const { id, layers } = this.levelType;
      this.lastPaintTool = brush.tool;
      if (brush.layerId === layers[0].id && brush.symbol !== EMPTY_CELL) recentBrushes.set(id, brush);
    }
    this.brush = brush;
    this.caption = caption;
    this.onChange();
  }
}
