import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { EditorPlugin, Stamp } from '../../../../games/types';
import type { FontSize } from '../../../../levels/editing/pixel-fonts';
import { layOutText, SET_PIXEL, type TextLayout } from '../../../../levels/editing/text-layout';
import { createGridFromRows } from '../../../../levels/editing/tile-grid';
import { truncateText } from '../../../../levels/formats/import-report';
import { MAX_TEXT_LENGTH } from '../../../../levels/level';
import { renderButton } from '../../../../ui/components/button';
import { renderSegmentedControl } from '../../../../ui/components/segmented-control';
import { renderLazyCanvas } from '../../../../ui/components/lazy-canvas';
import { openSheet } from '../../../../ui/components/sheet';
import { createGridImageRenderer } from './grid-image';
import { renderSymbolSwatches } from './palette';
import { getSizeLimitMessage } from './selection-commands';

const PREVIEW_SIZE = { width: 320, height: 110 };
const EMPTY_GRID_ROWS = ['.'];

interface TextOptions {
  text: string;
  fontSize: FontSize;
  symbol: string;
}

function listWarnings({ missingCharacters, splitWordTexts }: TextLayout): string[] {
  const [characters, wordList] = [missingCharacters.join(' '), splitWordTexts.join(', ')];
  return [
    characters && msg(str`Cannot draw: ${characters}. Use Latin or Cyrillic letters and digits.`),
    wordList && msg(str`Too wide for one line, so it is split: ${wordList}.`),
  ];
}

/**
 * Asks for a text, and returns it as a stamp in the first layer, named by the text, or undefined if the sheet is
 * dismissed. Lines wrap at `preferredWidth` cells where the words allow.
 */
export function showTextSheet(
  plugin: EditorPlugin,
  initialSymbol: string,
  preferredWidth: number,
): Promise<Stamp | undefined> {
  const { levelType } = plugin;
  const [layer] = levelType.layers;
  const previewRenderer = createGridImageRenderer(plugin, PREVIEW_SIZE);
  const options: TextOptions = { text: '', fontSize: 'small', symbol: initialSymbol };

  const result = openSheet<Stamp>(msg('Text'), (sheet) => {
    const updateOptions = (changes: Partial<TextOptions>): void => {
      Object.assign(options, changes);
      sheet.refresh();
    };
    const layout = layOutText(options.text, options.fontSize, preferredWidth, levelType.maxGridSize);
    const rows = layout.bitmap.map((row) => row.replaceAll(SET_PIXEL, () => options.symbol));
    const isTooTall = rows.length > levelType.maxGridSize.rows;
    const canPlace = rows.length > 0 && !isTooTall;
    const grid = createGridFromRows(levelType.layers, layer.id, canPlace ? rows : EMPTY_GRID_ROWS);
    const placeText = (): unknown =>
      canPlace && sheet.close({ name: truncateText(options.text.trim()), grid });
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
      // Otherwise the same key press would activate the button that regains the focus.
      event.preventDefault();
      placeText();
    };
    const fontSizes: [FontSize, string][] = [
      ['small', msg('Small')],
      ['large', msg('Large')],
    ];
    return html`<div class="text-form" @keydown=${onKeyDown}>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        enterkeyhint="done"
        aria-label=${msg('Text')}
        placeholder=${msg('Type a word')}
        maxlength=${MAX_TEXT_LENGTH}
        @input=${(event: Event) => updateOptions({ text: (event.target as HTMLInputElement).value })}
      />
      <div class="text-preview">
        ${renderLazyCanvas(previewRenderer, grid)}
        <p role="status">${isTooTall ? getSizeLimitMessage(levelType) : listWarnings(layout).join(' ')}</p>
      </div>
      <div class="text-palette" role="radiogroup" aria-label=${msg('Palette')}>
        ${renderSymbolSwatches(
          'text-symbol',
          layer.symbols,
          plugin.palettes[layer.id],
          options.symbol,
          (symbol) => updateOptions({ symbol }),
        )}
      </div>
      <div class="row">
        ${renderSegmentedControl(msg('Size'), fontSizes, options.fontSize, (fontSize) =>
          updateOptions({ fontSize }),
        )}
        ${renderButton(msg('Place'), placeText, { variant: 'primary', disabled: !canPlace })}
      </div>
    </div>`;
  });
  document.querySelector<HTMLElement>('.text-form input')?.focus();
  return result;
}
