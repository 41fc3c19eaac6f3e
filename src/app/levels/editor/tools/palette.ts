import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { LayerPalette, PaletteEntry } from '../../../../games/types';
import type { LayerDefinition } from '../../../../levels/editing/tile-grid';
import { EMPTY_CELL } from '../../../../levels/level';
import { renderIcon } from '../../../../ui/components/icons';
import { renderLazyCanvas } from '../../../../ui/components/lazy-canvas';

const ERASER_ICON = 'M9 20l-5-5L15 4l6 6-10 10zm0 0h11M9 10l6 6';

/** Returns the entries of `palette` and the eraser, by symbol. */
export function getPaletteEntries(palette: LayerPalette): Readonly<Record<string, PaletteEntry>> {
  return {
    ...palette.getEntries(),
    [EMPTY_CELL]: { name: msg('Eraser'), description: palette.getEraserDescription() },
  };
}

/** Renders a radio button of `group` that shows `preview`. The description is its tooltip. */
export function renderSwatch(
  group: string,
  { name, description }: PaletteEntry,
  preview: TemplateResult,
  isSelected: boolean,
  onSelect: () => unknown,
): TemplateResult {
  return html`<label class="swatch">
    ${preview}<span aria-hidden="true">${name}</span>
    <input
      type="radio"
      name=${group}
      aria-label=${name}
      title="${name}. ${description}"
      .checked=${live(isSelected)}
      @click=${onSelect}
    />
  </label>`;
}

/** Renders a radio button of `group` for each of `symbols`, which may include the eraser. */
export function renderSymbolSwatches(
  group: string,
  symbols: readonly string[],
  palette: LayerPalette,
  selectedSymbol: string,
  onSelect: (symbol: string) => unknown,
): TemplateResult[] {
  const entries = getPaletteEntries(palette);
  return symbols.map((symbol) => {
    const preview =
      symbol === EMPTY_CELL ? renderIcon(ERASER_ICON) : renderLazyCanvas(palette.swatchRenderer, symbol);
    return renderSwatch(group, entries[symbol], preview, symbol === selectedSymbol, () => onSelect(symbol));
  });
}

/** Renders the eraser, followed by each symbol of `layer`. */
export function renderPalette(
  layer: LayerDefinition,
  palette: LayerPalette,
  selectedSymbol: string,
  onSelect: (symbol: string) => unknown,
): unknown {
  const swatches = renderSymbolSwatches(
    'palette',
    [EMPTY_CELL, ...layer.symbols],
    palette,
    selectedSymbol,
    onSelect,
  );
  return keyed(
    layer.id,
    html`<div class="palette scrollable" role="radiogroup" aria-label=${msg('Palette')}>${swatches}</div>`,
  );
}
