import { msg } from '@lit/localize';
import type { LayerPalette, PaletteEntry } from '../../editor-plugin';
import { BRICK_TYPES } from '../levels/brick-types';
import { CAPSULE_TYPES } from '../levels/capsule-types';
import type { BrickLevel } from '../levels/level';
import { getBrickMessages, getCapsuleMessages } from '../type-messages';
import { drawBrick } from '../view/brick-art';
import { CAPSULE_SIZE, drawCapsule } from '../view/capsule-art';
import { scatterAction } from './scatter-panel';
import { slideAction } from './slide-panel';

const BRICK_SIZE = { width: 40, height: 30 };

function createEntries<Id extends string>(
  table: readonly { id: Id; symbol: string }[],
  messages: Record<Id, PaletteEntry>,
): Record<string, PaletteEntry> {
  return Object.fromEntries(table.map(({ id, symbol }) => [symbol, messages[id]]));
}

export const PALETTES: Record<'bricks' | 'capsules', LayerPalette<BrickLevel>> = {
  bricks: {
    swatchRenderer: {
      ...BRICK_SIZE,
      draw: (context, symbol) => drawBrick(context, symbol, 0, 0, BRICK_SIZE.width, BRICK_SIZE.height),
    },
    actions: [slideAction],
    getLabel: () => msg('Bricks'),
    getEraserDescription: () => msg('Empties a cell.'),
    getEntries: () => createEntries(BRICK_TYPES, getBrickMessages()),
  },
  capsules: {
    swatchRenderer: {
      ...CAPSULE_SIZE,
      draw: (context, symbol) =>
        drawCapsule(context, symbol, CAPSULE_SIZE.width / 2, CAPSULE_SIZE.height / 2),
    },
    actions: [scatterAction],
    getLabel: () => msg('Capsules'),
    getEraserDescription: () => msg('Takes a capsule out.'),
    getEntries: () => createEntries(CAPSULE_TYPES, getCapsuleMessages()),
  },
};
