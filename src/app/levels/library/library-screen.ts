import './library.css';
import { msg } from '@lit/localize';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LevelPlugin, GameLevels } from '../../../games/types';
import { migrateRestorePoint } from '../../../storage/backup/migrate-restore-point';
import { ignoreReadError } from '../../../storage/database/storage-status';
import { levelRevision } from '../../../storage/level-edits';
import { getShownLevel } from '../../../storage/level-state';
import { openLibrary, openSet } from '../../../storage/library';
import { migrateStoredRecords } from '../../../storage/migrations/migrate-database';
import { openSlots } from '../../../storage/slots';
import { listTrash } from '../../../storage/trash';
import { AppElement } from '../../../ui/components/app-element';
import { renderBusyIndicator } from '../../../ui/components/busy-indicator';
import { renderPageHeader } from '../../../ui/components/button';
import { ScreenTask } from '../../../ui/components/screen-task';
import { hasModal } from '../../../ui/modal-stack';
import { getNavigationSignal, navigate } from '../../../ui/router';
import { SLOTS_ID, TRASH_ID, getLibraryPath } from '../paths';
import { watchLevelChanges } from '../remote-changes';
import { importFiles, importText } from '../import/import-dialog';
import { createSetContext } from './set-context';
import { renderSetListPage } from './set-list-page';
import './set-page';
import { loadSetRuns } from './set-runs';
import { renderSlotsPage } from './slots-page';
import { renderTrashPage, TRASH_PAGE_SIZE } from './trash-page';
import '../../play/game-screen';
import '../edit-hooks';

interface Page {
  render(): unknown;
  /** The page is a run on a set, which must not be reloaded. */
  isGame?: boolean;
}

/** The scroll position and search query of each page when the player last left it. */
const viewStatesByPath = new Map<string, { top: number; query: string }>();

/** The library's pages: all sets, Recently deleted, `<set>` and `<set>/play`. */
@customElement('by-library')
export class LibraryScreen extends AppElement {
  @property({ attribute: false }) gameLevels!: GameLevels;
  @property({ attribute: false }) plugin!: LevelPlugin;
  @property({ attribute: false }) path = '';
  @state() private query = '';
  @state() private visibleTrashCount = TRASH_PAGE_SIZE;
  /** The `levelRevision` at which the page's set was last found. */
  private setRevision?: number;

  private readonly page: ScreenTask<Page> = new ScreenTask(this, {
    load: (signal) => this.loadPage(signal),
    onLoad: ({ isGame }) => {
      if (isGame) return;
      const { top = 0 } = viewStatesByPath.get(this.viewStateKey) ?? {};
      // The gallery has its full height by the next frame.
      const navigationSignal = getNavigationSignal();
      requestAnimationFrame(() => navigationSignal.aborted || scrollTo(0, top));
    },
  });

  private get viewStateKey(): string {
    return `${this.plugin.levelType.id}/${this.path}`;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.query = viewStatesByPath.get(this.viewStateKey)?.query ?? '';
    this.addListeners();
  }

  private addListeners(): void {
    const options = { signal: this.disconnectSignal };
    const reload = (): void => {
      if (!this.page.value?.isGame) void this.page.reload().catch(ignoreReadError);
    };
    watchLevelChanges(reload, options.signal);
    this.addEventListener(
      'click',
      () => viewStatesByPath.set(this.viewStateKey, { top: scrollY, query: this.query }),
      {
        ...options,
        capture: true,
      },
    );
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => this.handleDrop(event), options);
  }

  private handleDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    // Text dropped on a sheet is meant for its fields.
    if (!files.length && hasModal('sheet')) return;
    event.preventDefault();
    if (this.page.value?.isGame) return;
    if (files.length) void importFiles(this.plugin, files);
    else void importText(this.plugin, event.dataTransfer?.getData('text') ?? '');
  }

  private async loadPage(signal: AbortSignal): Promise<Page> {
    const [id, action] = this.path.split('/');
    if (id === TRASH_ID) return this.loadTrashPage();
    if (id && id !== SLOTS_ID) return this.loadSetPage(id, action === 'play', signal);
    const { plugin } = this;
    const [documents, sets, runs] = await Promise.all([
      openSlots(plugin.levelType),
      id ? [] : openLibrary(plugin.levelType),
      loadSetRuns(plugin.levelType),
    ]);
    const levels = documents.map(({ state }) => getShownLevel(state));
    return {
      render: () => {
        const slots = { name: msg('Your ten slots'), levels };
        return id
          ? renderSlotsPage(plugin, slots, documents, () => this.requestUpdate())
          : renderSetListPage(plugin, [slots, ...sets], runs, this.query, (query) => (this.query = query));
      },
    };
  }

  private async loadTrashPage(): Promise<Page> {
    const { levelType } = this.plugin;
    await migrateStoredRecords(levelType);
    await migrateRestorePoint([levelType]);
    const entries = await listTrash(levelType);
    const showMore = (): unknown => (this.visibleTrashCount += TRASH_PAGE_SIZE);
    return { render: () => renderTrashPage(this.plugin, entries, this.visibleTrashCount, showMore) };
  }

  private async loadSetPage(setId: string, shouldPlay: boolean, signal: AbortSignal): Promise<Page> {
    const { plugin } = this;
    const { levelType } = plugin;
    const set = await openSet(levelType, setId);
    if (shouldPlay && !this.page.value && set.levels.some(levelType.isPlayable)) {
      const gameContext = createSetContext(this.gameLevels, plugin, set);
      return {
        isGame: true,
        render: () => html`<by-game-screen .gameContext=${gameContext}></by-game-screen>`,
      };
    }
    if (set.exists) {
      this.setRevision = levelRevision.value;
      return { render: () => html`<by-set-page .plugin=${plugin} .set=${set}></by-set-page>` };
    }
    // An edit in this tab has removed the set, for example the undo of its creation.
    const isRemovedHere = this.setRevision !== undefined && this.setRevision !== levelRevision.value;
    if (!isRemovedHere) return { render: () => renderNotFoundPage(plugin) };
    // Delete also navigates to the library. The router merges both into one history traversal.
    if (!signal.aborted) navigate(getLibraryPath(levelType.id));
    return { render: renderBusyIndicator };
  }

  protected override render(): unknown {
    return this.page.render((page) => page.render());
  }
}

function renderNotFoundPage({ levelType }: LevelPlugin): unknown {
  return html`<div class="page narrow">
    ${renderPageHeader(msg('Library'), getLibraryPath(levelType.id))}
    <p class="card">${msg('This set is not in your library.')}</p>
  </div>`;
}
