// The icon and the texts of each tool.
import { msg } from '@lit/localize';
import type { PaletteEntry } from '../../../../games/types';
import type { Tool } from '../../../../levels/editing/strokes';
import { PENCIL_ICON } from '../../../../ui/components/icons';

const ELLIPSE_ICON = 'M3 12a9 7 0 1018 0 9 7 0 10-18 0';

export const PASTE_ICON = 'M9 3h6v4H9zM9 5H5v16h14V5h-4';
export const STAMP_ICON = 'M4 14h16v4H4zM6 21h12M10 14V9a3.3 3.3 0 114 0v5';
export const TEXT_ICON = 'M5 7V4h14v3M12 4v16M9 20h6';

export const TOOL_ICONS: Record<Tool, string> = {
  brush: PENCIL_ICON,
  line: 'M7 17L17 7M3 17h4v4H3zM17 3h4v4h-4z',
  rectangle: 'M3 6h18v12H3z',
  ellipse: ELLIPSE_ICON,
  filledEllipse: `${ELLIPSE_ICON}M9 7h6M6 9h12M4 11h16M4 13h16M6 15h12M9 17h6`,
  fill: 'M8 2l9 9-8 8-7-7 7-8M3 12h13M20 15q3 5 0 5t0-5',
  replace: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  pick: 'M12 6l6 6M15 9l4-4M13 8l-8 8-1 4 4-1 8-8M16 4l2-2 4 4-2 2',
  shift: 'M12 2v20M2 12h20M9 5l3-3 3 3M9 19l3 3 3-3M5 9l-3 3 3 3M19 9l3 3-3 3',
  select: 'M4 7V4h3M17 4h3v3M20 17v3h-3M7 20H4v-3M11 4h2M11 20h2M4 11v2M20 11v2',
  lines: 'M3 9h18v6H3zM9 3h6v18H9z',
};

export function getToolMessages(): Record<Tool, PaletteEntry> {
  const cornerHint = msg('Drag from corner to corner.');
  return {
    brush: { name: msg('Brush'), description: msg('Drag to draw.') },
    line: { name: msg('Line'), description: msg('Drag from end to end.') },
    rectangle: { name: msg('Rectangle'), description: cornerHint },
    ellipse: { name: msg('Ellipse'), description: cornerHint },
    filledEllipse: { name: msg('Filled ellipse'), description: cornerHint },
    fill: { name: msg('Fill'), description: msg('Tap an area to fill it.') },
    replace: { name: msg('Replace all'), description: msg('Choose the new kind, then tap the old one.') },
    pick: { name: msg('Pick'), description: msg('Tap a cell to draw with the same.') },
    shift: { name: msg('Shift'), description: msg('Drag to move the picture.') },
    select: { name: msg('Select'), description: msg('Drag a box, or tap an area.') },
    lines: { name: msg('Rows and columns'), description: msg('Tap a cell to choose where.') },
  };
}
