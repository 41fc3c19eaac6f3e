import './image-import.css';
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { BRICK_TYPES, BrickKind, isPlainBrick } from '../../levels/brick-types';
import { scatterCapsules } from '../../levels/capsule-scatter';
import { isPlayable, type BrickLevel } from '../../levels/level';
import {
  createImageGrid,
  createPixelArtGrid,
  DEFAULT_COLUMNS,
  getMaxColumns,
  getPixelArtColumns,
} from '../../levels/image-grid';
import { convertImageToLevel, type Swatch } from '../../levels/image-import';
import { releaseCanvas } from '../../../../platform/graphics/canvas-lifecycle';
import { parseRgb, palette } from '../../../../platform/graphics/palette';
import { renderButton } from '../../../../ui/components/button';
import { renderSlider, renderToggle, type SliderRange } from '../../../../ui/components/form-fields';
import { renderLazyCanvas } from '../../../../ui/components/lazy-canvas';
import { showConfirmDialog, openSheet, type Sheet } from '../../../../ui/components/sheet';
import type { NewLevelSheet } from '../../../editor-plugin';
import { levelPlugin } from '../../level-plugin';
import { renderCropFrame, FULL_CROP, type Crop } from './crop-frame';
import { decodeImage, getCropRect, sampleImage, type ImageSource } from './image-source';

const MAX_FILE_BYTES = 50_000_000;

const MIN_COLUMNS = 5;
const DEFAULT_REMOVAL_PERCENT = 30;
/** Fixed, so that the same picture and settings give the same level. */
const CAPSULE_SEED = 1;
const PERCENT_RANGE = { min: 0, max: 100, step: 5 };

interface ImportSettings {
  crop: Crop;
  /** Undefined until the player moves the slider. */
  columns?: number;
  removalPercent: number;
  hasCapsules: boolean;
}

/** The plain bricks, and the three-hit stone for dark colors. */
const SWATCHES: Swatch[] = [
  ...BRICK_TYPES.filter(isPlainBrick).map(({ symbol, color }) => ({
    symbol,
    color: parseRgb(palette[color]),
  })),
  { symbol: BRICK_TYPES[BrickKind.stone3].symbol, color: [60, 62, 72] },
];

/** Returns the level for `settings`, and the column counts that its crop allows. */
function convertImage(
  source: ImageSource,
  settings: ImportSettings,
): { level: BrickLevel; columnRange: SliderRange } {
  const cropRect = getCropRect(source, settings.crop);
  const maxColumns = getMaxColumns(cropRect.width, cropRect.height);
  const defaultColumns = source.pixelGrid
    ? getPixelArtColumns(cropRect.width, cropRect.height, source.isCoarse)
    : DEFAULT_COLUMNS;
  const createGrid = source.pixelGrid ? createPixelArtGrid : createImageGrid;
  const grid = createGrid(cropRect.width, cropRect.height, settings.columns ?? defaultColumns);
  const minColumns = Math.min(MIN_COLUMNS, grid.columns, source.pixelGrid ? cropRect.width : maxColumns);
  const rgba = sampleImage(source, cropRect, grid);
  return {
    level: convertImageToLevel(
      rgba,
      grid,
      SWATCHES,
      settings.removalPercent / 100,
      cropRect.height / cropRect.width,
    ),
    columnRange: { min: minColumns, max: maxColumns, step: 1 },
  };
}

/** Returns the converted level, or undefined if the player dismisses the sheet. */
function showConversionSheet(
  source: ImageSource,
  applyStyle: (level: BrickLevel) => BrickLevel,
): Promise<BrickLevel | undefined> {
  // A sprite that is too wide for one brick a pixel may fit without its transparent margin.
  const { pixelGrid } = source;
  const isTooWide = pixelGrid && pixelGrid.columns > getMaxColumns(pixelGrid.columns, pixelGrid.rows);
  const settings: ImportSettings = {
    crop: isTooWide ? source.contentCrop : FULL_CROP,
    removalPercent: source.isTransparent ? 0 : DEFAULT_REMOVAL_PERCENT,
    hasCapsules: true,
  };
  return openSheet(msg('Picture to bricks'), (sheet: Sheet<BrickLevel>) => {
    const { level, columnRange } = convertImage(source, settings);
    const isEmpty = !isPlayable(level);
    const emptyReason = settings.removalPercent
      ? msg('No bricks are left. Remove less background.')
      : msg('No bricks: this part of the picture is transparent.');
    const updateSettings = (changes: Partial<ImportSettings>): void => {
      Object.assign(settings, changes);
      sheet.refresh();
    };
    const acceptLevel = (): void =>
      sheet.close(settings.hasCapsules ? scatterCapsules(level, CAPSULE_SEED) : level);
    return html`<div class="conversion">
      ${renderCropFrame(source.canvas, settings.crop, (crop) => updateSettings({ crop }))}
      <div class="result">
        ${renderLazyCanvas(levelPlugin.imageRenderer, applyStyle(level))}
        <p role="status">${isEmpty ? emptyReason : nothing}</p>
      </div>
      <div class="stack">
        ${renderSlider(msg('Columns'), level.columns, columnRange, (columns) => updateSettings({ columns }))}
        ${renderSlider(msg('Remove background'), settings.removalPercent, PERCENT_RANGE, (removalPercent) =>
          updateSettings({ removalPercent }),
        )}
        ${renderToggle(msg('Scatter capsules'), settings.hasCapsules, (hasCapsules) =>
          updateSettings({ hasCapsules }),
        )}
        ${renderButton(msg('Use these bricks'), acceptLevel, {
          variant: 'primary big',
          disabled: isEmpty,
        })}
      </div>
    </div>`;
  });
}

/** Returns undefined, after reporting the cause, if `file` cannot be decoded. Reports nothing if `signal` aborts. */
async function loadImage(file: File, signal: AbortSignal): Promise<ImageSource | undefined> {
  const isTooLarge = file.size > MAX_FILE_BYTES;
  const source = isTooLarge ? undefined : await decodeImage(file).catch(() => undefined);
  if (signal.aborted) return void (source && releaseCanvas(source.canvas));
  if (!source) {
    const cause = isTooLarge
      ? msg('The file is over 50 MB.')
      : msg('This browser cannot read that file as a picture. Try a JPEG or a PNG.');
    void showConfirmDialog(msg('The picture did not open'), cause, { ok: msg('OK') });
  }
  return source;
}

/** Decodes `file`, lets the player convert it to a level, and selects that level in `sheet`. */
export async function importImage(file: File, sheet: NewLevelSheet<BrickLevel>): Promise<void> {
  const source = await sheet.runTask((signal) => loadImage(file, signal));
  if (!source) return;
  const level = await showConversionSheet(source, sheet.applyStyle).finally(() =>
    releaseCanvas(source.canvas),
  );
  if (level) sheet.selectLevel(level, { isGenerated: false });
}
