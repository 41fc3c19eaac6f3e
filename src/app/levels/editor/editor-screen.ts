import './editor.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { EditorPanel, EditorPlugin, LayerAction } from '../../../games/types';
import type { Stroke } from '../../../levels/editing/strokes';
import type { Level } from '../../../levels/level';
import {
  lateConflictCount,
  pendingWriteCount,
  ignoreReadError,
} from '../../../storage/database/storage-status';
import { AppElement } from '../../../ui/components/app-element';
import { renderButton } from '../../../ui/components/button';
import { renderSegmentedControl } from '../../../ui/components/segmented-control';
import { ScreenTask } from '../../../ui/components/screen-task';
import { dismissUndoToast } from '../../../ui/components/toast';
import { hasModal, pushModal } from '../../../ui/modal-stack';
import { reportFailure } from '../../report-result';
import '../playtest/playtest-panel';
import { renderActionBar, saveLevel } from './action-bar';
import './canvas/level-grid';
import type { LevelGrid } from './canvas/level-grid';
import { createDetailsPanel } from './details-panel';
import { openEditorContext, type EditorContext } from './editor-context';
import { renderEditorHeader } from './editor-header';
import { createLevelEditor } from './level-editor';
import { LiveCheck } from './live-check';
import type { EditorSession } from './session/editor-session';
import { renderSlotList } from './slot-list';
import { getShortcutKey } from './tools/shortcut-key';
import { Toolbox } from './tools/toolbox';
import { findUndoAction } from './undo-action';
import { dismissStepUndoToast } from './undo-toast';

/** The pointer test excludes a phone, whose on-screen keyboard can make the focus visible too. */
function isUsingKeyboard(): boolean {
  return matchMedia('(any-pointer: fine)').matches && document.querySelector(':focus-visible') !== null;
}

function handleSessionShortcut(event: KeyboardEvent, context: EditorContext): void {
  if (!(event.ctrlKey || event.metaKey)) return;
  const { session } = context;
  const key = getShortcutKey(event);
  if (key === 's') void saveLevel(session);
  else if (key === 'z' && !event.shiftKey) findUndoAction(context)?.();
  else if (key === 'z' || key === 'y') void session.redo().then(reportFailure);
  else return;
  event.preventDefault();
}

/** The level editor, for any level type. `plugin` and `path` must not change while it is connected. */
@customElement('by-editor')
export class EditorScreen extends AppElement {
  @property({ attribute: false }) plugin!: EditorPlugin;
  @property() path = '';
  /** Undefined while the tab of the brush's layer is open. */
  @state() private openPanel?: EditorPanel;
  /** Cleared when the open level is no longer `level`. */
  @state() private playtest?: { level: Level; marks?: string };
  /** The layer action that replaces the tools. */
  @state() private openAction?: { action: LayerAction; removeModal(): void };

  private readonly editor = createLevelEditor(() => (this.contextTask.value as EditorContext).session);
  private toolbox!: Toolbox;
  private liveCheck!: LiveCheck;
  private panels!: EditorPanel[];
  private readonly contextTask = new ScreenTask(this, {
    load: () => openEditorContext(this.plugin, this.path),
    onLoad: (context) => context && this.listenToSession(context),
  });

  constructor() {
    super();
    this.subscribeTo(pendingWriteCount);
  }

  override connectedCallback(): void {
    this.toolbox = new Toolbox(
      this.plugin,
      this.editor,
      () => this.levelGrid?.cameraController.findViewCenter(),
      () => isUsingKeyboard() && this.focusAfterUpdate('by-level-grid [tabindex]'),
      () => this.requestUpdate(),
    );
    this.liveCheck = new LiveCheck(this.plugin, () => this.requestUpdate());
    this.panels = [...this.plugin.panels, createDetailsPanel(this.plugin)];
    // The library's Undo could move or delete the level that is being opened.
    dismissUndoToast();
    super.connectedCallback();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.liveCheck.cancelPendingCheck();
    this.closeAction();
    dismissStepUndoToast();
  }

  private get levelGrid(): LevelGrid | null {
    return this.querySelector('by-level-grid');
  }

  /** While the tools are hidden, the canvas is read-only. */
  private get areToolsHidden(): boolean {
    return Boolean(this.playtest ?? this.openPanel ?? this.openAction);
  }

  private handleKeyDown(event: KeyboardEvent, context: EditorContext): void {
    if (hasModal('sheet', 'preview')) return;
    handleSessionShortcut(event, context);
    if (event.key === 'Escape' && this.openAction) this.returnToTools();
    else if (event.key === 'Escape' && this.playtest) this.endPlaytest();
    else if (!this.areToolsHidden && !this.levelGrid?.stroke) this.toolbox.handleShortcut(event);
  }

  private listenToSession(context: EditorContext): void {
    const { session } = context;
    const signal = this.disconnectSignal;
    // After a failed read the levels stay as they are, and the storage notice reports the error.
    const syncSession = (): void => void session.syncFromStorage().catch(ignoreReadError);
    // In the capture phase, so that a selection takes the arrow keys before the canvas's cursor does.
    addEventListener('keydown', (event) => this.handleKeyDown(event, context), { signal, capture: true });
    addEventListener('focus', syncSession, { signal });
    signal.addEventListener('abort', lateConflictCount.subscribe(syncSession));
    signal.addEventListener(
      'abort',
      session.revision.subscribe(() => this.requestUpdate()),
    );
  }

  protected override willUpdate(): void {
    const session = this.contextTask.value?.session;
    if (!session) return;
    if (this.playtest?.level !== session.level) this.playtest = undefined;
    this.liveCheck.setLevel(session.level, session.index);
  }

  /** Panels and the playtest show the level as the tab of the first layer does. */
  private get firstLayerId(): string {
    return this.plugin.levelType.layers[0].id;
  }

  /** `tabId` is the id of a layer or of a panel. */
  private selectTab(tabId: string): void {
    this.playtest = undefined;
    this.closeAction();
    this.openPanel = this.panels.find(({ id }) => id === tabId);
    this.toolbox.selectLayer(this.openPanel ? this.firstLayerId : tabId);
  }

  private startPlaytest(level: Level): void {
    if (this.toolbox.brush.layerId !== this.firstLayerId) this.toolbox.selectLayer(this.firstLayerId);
    this.closeAction();
    this.playtest ??= { level };
  }

  private showAction(action: LayerAction): void {
    const removeModal = pushModal({ kind: 'inline', element: this, onBack: () => this.closeAction() });
    this.openAction = { action, removeModal };
    void this.focusAfterUpdate('.layer-action :is(:checked, button)');
  }

  private closeAction(): void {
    this.openAction?.removeModal();
    this.openAction = undefined;
  }

  private returnToTools(): void {
    this.closeAction();
    void this.focusAfterUpdate('.palette-area > button');
  }

  /** For a control that replaces the focused one. */
  private async focusAfterUpdate(selector: string): Promise<void> {
    await this.updateComplete;
    requestAnimationFrame(() => this.querySelector<HTMLElement>(selector)?.focus());
  }

  private renderTools(): unknown {
    if (this.openAction) {
      return html`<div class="fields layer-action scrollable">
        ${this.openAction.action.render(this.editor, () => this.returnToTools())}
      </div>`;
    }
    const { actions = [] } = this.plugin.palettes[this.toolbox.brush.layerId];
    return this.toolbox.renderPanel(
      actions.map((action) =>
        renderButton(action.getLabel(), () => this.showAction(action), { icon: action.icon }),
      ),
    );
  }

  private endPlaytest(): void {
    this.playtest = undefined;
    this.querySelector<HTMLElement>('.playtest')?.focus();
  }

  private renderTabs(): TemplateResult {
    const { levelType, palettes } = this.plugin;
    const tabs = [
      ...levelType.layers.map(({ id }): [string, string] => [id, palettes[id].getLabel()]),
      ...this.panels.map((panel): [string, string] => [panel.id, panel.getLabel()]),
    ];
    const selectedTabId = this.playtest ? undefined : this.openPanel?.id ?? this.toolbox.brush.layerId;
    return renderSegmentedControl(
      msg('Editor'),
      tabs,
      selectedTabId,
      (tabId) => tabId && this.selectTab(tabId),
    );
  }

  private renderTabContent(session: EditorSession): unknown {
    const { playtest, openPanel } = this;
    if (playtest) {
      const { level } = playtest;
      const applyRemedy = (remediedLevel: Level): void => {
        session.edit(remediedLevel);
        this.playtest = { level: session.level };
      };
      return html`<by-playtest
        class="scrollable"
        .plugin=${this.plugin}
        .level=${level}
        .onMarks=${(marks: string) => (this.playtest = { level, marks })}
        .onEdit=${applyRemedy}
        .onClose=${() => this.endPlaytest()}
      ></by-playtest>`;
    }
    if (!openPanel) return this.renderTools();
    return keyed(
      openPanel,
      html`<div class="fields scrollable" data-panel=${openPanel.id}>${openPanel.render(this.editor)}</div>`,
    );
  }

  private renderEditor(context: EditorContext): TemplateResult {
    const { plugin, liveCheck, playtest, openPanel, toolbox } = this;
    const { session } = context;
    const slots =
      context.setName === undefined
        ? renderSlotList(
            plugin,
            context.session,
            (index) => session.selectDocument(index),
            liveCheck.checkedLevel,
          )
        : nothing;

    return html`<div class="editor">
      ${renderEditorHeader(plugin, context)}
      <div class="sidebar">${slots}</div>
      <div class="canvas-area">
        <by-level-grid
          .plugin=${plugin}
          .level=${session.level}
          .brush=${toolbox.brush}
          .marks=${playtest?.marks ?? liveCheck.getMarks(session.level)}
          .showsGridArea=${Boolean(openPanel?.showsGridArea)}
          .readOnly=${this.areToolsHidden}
          .selection=${toolbox.selectionModel.selection}
          .markedPosition=${toolbox.markedPosition}
          .onStroke=${(stroke: Stroke) => toolbox.applyStroke(stroke)}
        ></by-level-grid>
        ${this.areToolsHidden ? nothing : toolbox.renderCaption()} ${liveCheck.renderStatus(this.editor)}
      </div>
      <div class="panel">${this.renderTabs()}${this.renderTabContent(session)}</div>
      ${renderActionBar(plugin, session, () => this.startPlaytest(session.level))}
    </div>`;
  }

  protected override render(): unknown {
    return this.contextTask.render((context) => this.renderEditor(context));
  }
}
