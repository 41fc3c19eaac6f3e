import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { isSizeWithin } from '../../../../levels/editing/selection-edits';
import type { GridTransform } from '../../../../levels/editing/tile-grid';
import { renderButton, renderTileButton } from '../../../../ui/components/button';
import { CHECK_ICON, TRASH_ICON } from '../../../../ui/components/icons';
import { MIRROR_ICONS } from '../../../../ui/components/mirror-icons';
import { COPY_ICON } from '../../sharing/clipboard';
import type { SelectionCommandHost, SelectionCommands } from './selection-commands';
import { PASTE_ICON, STAMP_ICON, TOOL_ICONS } from './tool-table';

const CUT_ICON = 'M7 3l9 13M17 3L8 16M3 18a3 3 0 106 0 3 3 0 10-6 0M15 18a3 3 0 106 0 3 3 0 10-6 0';
const GROW_ICON = 'M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6';
const TRANSFORM_ICONS = { ...MIRROR_ICONS, clockwise: 'M19 12a7 7 0 11-7-7h4m-3-3l3 3-3 3' };

/** Renders the buttons that replace the palette while the select tool is active. */
export function renderSelectionBar(
  { levelType, selectionModel }: SelectionCommandHost,
  commands: SelectionCommands,
  onDone: () => void,
): TemplateResult {
  const { selection } = selectionModel;
  const disabled = !selection;
  const renderTransformButton = (label: string, transform: GridTransform): TemplateResult =>
    renderButton(label, () => commands.transformSelection(transform), {
      icon: TRANSFORM_ICONS[transform],
      variant: 'round',
      disabled,
      repeatable: true,
    });
  return html`<div class="commands scrollable">
    <div>
      ${[
        renderTileButton(msg('Copy'), COPY_ICON, () => commands.copySelection(), { disabled }),
        renderTileButton(msg('Cut'), CUT_ICON, () => commands.cutSelection(), { disabled }),
        renderTileButton(msg('Paste'), PASTE_ICON, () => commands.pasteClipboard()),
        renderTileButton(msg('Delete'), TRASH_ICON, () => selectionModel.deleteCells(), { disabled }),
        renderTileButton(msg('Keep as stamp'), STAMP_ICON, () => commands.saveStamp(), { disabled }),
      ]}
    </div>
    <div>
      ${[
        renderTransformButton(msg('Flip across'), 'leftRight'),
        renderTransformButton(msg('Flip over'), 'upDown'),
        renderTransformButton(msg('Rotate'), 'clockwise'),
        renderTileButton(msg('Grow grid'), GROW_ICON, () => commands.growGrid(), {
          disabled: !selection || isSizeWithin(levelType.maxGridSize, selection.base),
          repeatable: true,
        }),
        renderTileButton(msg('Select all'), TOOL_ICONS.select, () => commands.selectAll()),
        renderTileButton(msg('Done'), CHECK_ICON, onDone),
      ]}
    </div>
  </div>`;
}
