// What the level editor needs to know about one level type. Methods that return text are called on every render,
// so that the text follows the locale.
import type { GridSize, TileGrid } from '../levels/editing/tile-grid';
import type { Level } from '../levels/level';
import type { Context2D } from '../platform/graphics/drawing';
import type { Rect } from '../platform/graphics/rect';
import type { Size } from '../platform/graphics/render-surface';
import type { CanvasRenderer } from '../ui/components/lazy-canvas';
import type { LevelPlugin } from './level-plugin';

/** The position and size of the cells, in field units. */
export interface CellLayout extends GridSize {
  /** The top left corner of the first cell. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly gapX: number;
  readonly gapY: number;
}

/** In field units. The editor's zoom limits assume that a unit is about one CSS pixel. */
export interface GridGeometry {
  readonly cellLayout: CellLayout;
  /** The extent of the background, from the origin. The camera stays within it. */
  readonly fieldSize: Size;
  /** The part of the field that a grid may occupy. */
  readonly gridArea: Rect;
  /** The part that the camera shows initially. Along an axis on which the cells exceed it, the view scrolls. */
  readonly focusArea: Rect;
}

/** Everything that determines the appearance of the cells. */
export interface GridContent<L extends Level = Level> {
  readonly level: L;
  /** Read cells from here and not from `level`: it includes the stroke in progress. */
  readonly grid: TileGrid;
  /** From the live check or the playtest: one character for each cell, or the empty string. */
  readonly marks: string;
  /** The layer that is being edited. */
  readonly layerId: string;
}

export interface PaletteEntry {
  readonly name: string;
  /** One short line. */
  readonly description: string;
}

/** A button in a layer's palette. It replaces the tools and the palette with `render` until `close` is called. */
export interface LayerAction<L extends Level = Level> {
  /** SVG path data. */
  readonly icon: string;
  getLabel(): string;
  render(editor: LevelEditor<L>, close: () => void): unknown;
}

/** The tab and the palette of one of `LevelType.layers`. */
export interface LayerPalette<L extends Level = Level> {
  readonly swatchRenderer: CanvasRenderer<string>;
  readonly actions?: readonly LayerAction<L>[];
  getLabel(): string;
  getEraserDescription(): string;
  /** Returns an entry for each of the layer's symbols, by symbol. */
  getEntries(): Readonly<Record<string, PaletteEntry>>;
}

/** A picture that the player can paste into a level. */
export interface Stamp {
  readonly name: string;
  readonly grid: TileGrid;
}

/** A panel's access to the open level. */
export interface LevelEditor<L extends Level = Level> {
  /** Always the current level, also in an event handler of an earlier render. */
  readonly level: L;
  /** Replaces the level as one undo step. Consecutive edits with the same `coalesceKey` share a step. */
  edit(level: L, coalesceKey?: unknown): void;
  /**
   * Applies `transform` to every level of the open level's set, or to all slots, as one undo step. It must be pure
   * and return a valid level. The editor reports the outcome.
   */
  editAllLevels?(transform: (level: L) => L): Promise<unknown>;
}

/** A tab between the layers' tabs and Details. The canvas is read-only while it is open. */
export interface EditorPanel<L extends Level = Level> {
  /** Must differ from the layer ids and from `details`. */
  readonly id: string;
  /** Makes the camera show `gridArea` in place of `focusArea`, for a panel that moves or resizes the grid. */
  readonly showsGridArea?: boolean;
  getLabel(): string;
  render(editor: LevelEditor<L>): unknown;
}

/** One item of the status line under the canvas. */
export interface CheckFinding<L extends Level = Level> {
  readonly text: string;
  /** Selects the color. The default is `warning`. */
  readonly severity?: 'success' | 'info' | 'warning' | 'error';
  /** SVG path data. */
  readonly icon?: string;
  /** A button beside the text, which resolves the finding. */
  readonly action?: { readonly label: string; apply(editor: LevelEditor<L>): void };
}

export interface LevelCheck<L extends Level = Level> {
  /** See `GridContent.marks`. */
  readonly marks: string;
  getFindings(): CheckFinding<L>[];
}

/** The New level sheet, as its buttons see it. */
export interface NewLevelSheet<L extends Level = Level> {
  /** Closes the sheet and starts editing `level`. An unchanged level with `isGenerated` is not kept in the trash. */
  selectLevel(level: L, options: { isGenerated: boolean }): void;
  /** Returns `level` with the look that it inherits when selected, for previews. */
  applyStyle(level: L): L;
  /**
   * Runs `task` with a busy indicator in the sheet. `signal` aborts when the sheet closes or another task starts;
   * the caller must then discard the result.
   */
  runTask<Value>(task: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
}

/** Loaded on demand, through the game's manifest. */
export interface EditorPlugin<L extends Level = Level> extends LevelPlugin<L> {
  /** By layer id. */
  readonly palettes: Readonly<Record<string, LayerPalette<L>>>;
  readonly panels: readonly EditorPanel<L>[];

  getGeometry(level: L): GridGeometry;
  /** Draws what lies under the cells, in field units. It is not called again when only cells change. */
  drawBackground(context: Context2D, level: L): void;
  /**
   * Returns a key that is equal for cells that look the same. A cell is redrawn when its key changes, so the key
   * must cover all that `drawCell` reads, adjacent cells included.
   */
  getCellKey(content: GridContent<L>, cellIndex: number): string;
  /** Draws a cell on the whole canvas of `context`, in device pixels. The result is cached by key. */
  drawCell(context: Context2D, content: GridContent<L>, cellIndex: number): void;

  /** The live check. It runs on the main thread, debounced, after each edit. */
  checkLevel(level: L): LevelCheck<L>;
  /** Returns the text that screen readers announce for a character of `marks`, if it has one. */
  describeMark(mark: string): string | undefined;

  /** Renders the fields of the Details tab that follow the title and the author. */
  renderDetails(editor: LevelEditor<L>): unknown;
  /** Returns the stamps that ship with the level type. Each must fit in its `maxGridSize`. */
  createStamps(): Stamp[];
  /** Returns the levels that the New level sheet offers as cards, each with a translated title. */
  createStarterLevels(seed: number): L[];
  /** Renders the buttons under the starter levels. */
  renderNewLevelActions(sheet: NewLevelSheet<L>): unknown;
  /** Lets the player convert an image to a level, and selects that in `sheet`. Import offers it for a photo. */
  importImage?(file: File, sheet: NewLevelSheet<L>): Promise<void>;
}
