import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { flipLevel } from '../../../levels/editing/level-edits';
import type { GridSize, MirrorAxis } from '../../../levels/editing/tile-grid';
import { isSameLevel } from '../../../levels/level';
import { renderButton, type ButtonOptions } from '../../../ui/components/button';
import { MIRROR_ICONS } from '../../../ui/components/mirror-icons';
import { renderStepper } from '../../../ui/components/stepper';
import type { EditorPanel, LevelEditor } from '../../editor-plugin';
import { adjustGridParameter, fitGridToField, isGridAtBounds } from '../levels/grid-layout';
import { scaleLevel } from '../levels/grid-scaling';
import type { BrickLevel, GridParameter } from '../levels/level';
import { brickLevelType } from '../levels/level-type';

const FIT_ICON = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

const PRESET_SIZES: GridSize[] = [
  { columns: 9, rows: 8 },
  { columns: 13, rows: 12 },
  { columns: 19, rows: 20 },
  { columns: 28, rows: 40 },
];

function getParameterLabels(): [GridParameter, name: string][] {
  return [
    ['columns', msg('Columns')],
    ['rows', msg('Rows')],
    ['brickWidth', msg('Brick width')],
    ['brickHeight', msg('Brick height')],
    ['offsetX', msg('X offset')],
    ['offsetY', msg('Y offset')],
    ['gapX', msg('X gap')],
    ['gapY', msg('Y gap')],
  ];
}

function renderParameterStepper(
  editor: LevelEditor<BrickLevel>,
  parameter: GridParameter,
  name: string,
): TemplateResult {
  return renderStepper(name, editor.level[parameter], {
    canStep: (delta) => adjustGridParameter(editor.level, parameter, delta) !== undefined,
    onStep: (delta, coalesceKey) =>
      editor.edit(adjustGridParameter(editor.level, parameter, delta) ?? editor.level, coalesceKey),
  });
}

function renderGridPanel(editor: LevelEditor<BrickLevel>): TemplateResult {
  const { level } = editor;
  const renderEditButton = (label: string, next: BrickLevel, options?: ButtonOptions): TemplateResult =>
    renderButton(label, () => editor.edit(next), { ...options, disabled: isSameLevel(next, level) });
  const renderFlipButton = (label: string, axis: MirrorAxis): TemplateResult =>
    renderEditButton(label, flipLevel(brickLevelType, level, axis), { icon: MIRROR_ICONS[axis] });
  const isAtBounds = isGridAtBounds(level, 'columns') || isGridAtBounds(level, 'rows');
  const [columnStepper, rowStepper, ...otherSteppers] = getParameterLabels().map(([parameter, name]) =>
    renderParameterStepper(editor, parameter, name),
  );

  return html`${columnStepper}${rowStepper}
    <div class="bar">
      <p class="muted" role="status">
        ${isAtBounds ? msg('No room to grow. Fit makes some.') : msg('Fit scales and centres the grid.')}
      </p>
      ${renderEditButton(msg('Fit'), fitGridToField(level), {
        icon: FIT_ICON,
        variant: isAtBounds ? 'primary' : '',
      })}
    </div>
    <div class="row" role="group" aria-label=${msg('Grid size')}>
      ${PRESET_SIZES.map((size) =>
        renderEditButton(`${size.columns}×${size.rows}`, fitGridToField(scaleLevel(level, size))),
      )}
    </div>
    ${otherSteppers}
    <div class="row">
      ${renderFlipButton(msg('Flip across'), 'leftRight')}${renderFlipButton(msg('Flip over'), 'upDown')}
    </div>`;
}

/** The Grid tab: a stepper for each grid parameter, and the edits of the whole grid. */
export const gridPanel: EditorPanel<BrickLevel> = {
  id: 'grid',
  showsGridArea: true,
  getLabel: () => msg('Grid'),
  render: renderGridPanel,
};
