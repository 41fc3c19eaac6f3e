// The row of common tools. The others are in a sheet, or in a second row on a large screen.
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Brush, Tool } from '../../../../levels/editing/strokes';
import type { MirrorAxis } from '../../../../levels/editing/tile-grid';
import { renderButton, renderTileButton } from '../../../../ui/components/button';
import { renderIcon } from '../../../../ui/components/icons';
import { MIRROR_ICONS } from '../../../../ui/components/mirror-icons';
import { openSheet } from '../../../../ui/components/sheet';
import { renderSwatch } from './palette';
import { getToolMessages, PASTE_ICON, STAMP_ICON, TEXT_ICON, TOOL_ICONS } from './tool-table';

const PRIMARY_TOOLS: Tool[] = ['brush', 'line', 'rectangle', 'fill', 'select'];
const SECONDARY_TOOLS: Tool[] = ['ellipse', 'filledEllipse', 'replace', 'lines', 'pick', 'shift'];
const MORE_ICON =
  'M4 12a1 1 0 102 0 1 1 0 10-2 0M11 12a1 1 0 102 0 1 1 0 10-2 0M18 12a1 1 0 102 0 1 1 0 10-2 0';

export interface ToolBarHost {
  readonly brush: Brush;
  selectTool(tool: Tool): void;
  toggleMirror(axis: MirrorAxis, label: string): void;
  addStamp(): Promise<void>;
  addText(): Promise<void>;
  pasteClipboard(): Promise<void>;
}

interface ToolButton {
  label: string;
  icon: string;
  pressed?: boolean;
  onClick(): unknown;
}

function createMirrorButton(host: ToolBarHost, axis: MirrorAxis, label: string): ToolButton {
  return {
    label,
    icon: MIRROR_ICONS[axis],
    pressed: host.brush.mirrorAxes.includes(axis),
    onClick: () => host.toggleMirror(axis, label),
  };
}

function createSecondaryButtons(host: ToolBarHost): ToolButton[] {
  const messages = getToolMessages();
  return [
    { label: msg('Text'), icon: TEXT_ICON, onClick: () => host.addText() },
    ...SECONDARY_TOOLS.map((tool) => ({
      label: messages[tool].name,
      icon: TOOL_ICONS[tool],
      pressed: tool === host.brush.tool,
      onClick: () => host.selectTool(tool),
    })),
    createMirrorButton(host, 'upDown', msg('Mirror up and down')),
  ];
}

async function showMoreTools(buttons: ToolButton[]): Promise<void> {
  const selected = await openSheet<ToolButton>(
    msg('More tools'),
    (sheet) =>
      html`<div class="tool-tiles">
        ${buttons.map((button) =>
          renderTileButton(button.label, button.icon, () => sheet.close(button), { pressed: button.pressed }),
        )}
      </div>`,
  );
  await selected?.onClick();
}

function renderIconButton({ label, icon, pressed, onClick }: ToolButton, variant = ''): TemplateResult {
  return renderButton(label, onClick, { icon, pressed, variant: `round quiet ${variant}` });
}

export function renderToolBar(host: ToolBarHost): TemplateResult {
  const messages = getToolMessages();
  const secondaryButtons = createSecondaryButtons(host);
  const pasteButton = { label: msg('Paste'), icon: PASTE_ICON, onClick: () => host.pasteClipboard() };
  const isSecondaryActive = SECONDARY_TOOLS.includes(host.brush.tool);
  const moreButton = {
    label: msg('More tools'),
    icon: isSecondaryActive ? TOOL_ICONS[host.brush.tool] : MORE_ICON,
    onClick: () => showMoreTools([...secondaryButtons, pasteButton]),
  };
  return html`<div class="tools">
      <div role="radiogroup" aria-label=${msg('Tools')}>
        ${PRIMARY_TOOLS.map((tool) =>
          renderSwatch('tool', messages[tool], renderIcon(TOOL_ICONS[tool]), tool === host.brush.tool, () =>
            host.selectTool(tool),
          ),
        )}
      </div>
      ${renderIconButton({ label: msg('Stamps'), icon: STAMP_ICON, onClick: () => host.addStamp() })}
      ${renderIconButton(createMirrorButton(host, 'leftRight', msg('Mirror left and right')))}
      ${renderIconButton(moreButton, isSecondaryActive ? 'more active' : 'more')}
    </div>
    <div class="tools secondary">${secondaryButtons.map((button) => renderIconButton(button))}</div>`;
}
