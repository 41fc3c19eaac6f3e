import { msg } from '@lit/localize';
import { customElement } from 'lit/decorators.js';
import type { LevelPlugin } from '../../games/types';
import { watchLaunchFiles } from '../../platform/browser/launch-queue';
import { takeSharedContent } from '../../platform/browser/share-inbox';
import { AppElement } from '../../ui/components/app-element';
import { renderBusyIndicator } from '../../ui/components/busy-indicator';
import { ScreenTask } from '../../ui/components/screen-task';
import { showConfirmDialog } from '../../ui/components/sheet';
import { getNavigationSignal } from '../../ui/router';
import { loadLevelPlugin } from './level-plugins';
import { createTextFile, findCodePath, importFiles, showImportDialog } from './import/import-dialog';
import { getLibraryPath } from './paths';
import { formatTruncatedList } from './truncated-list';
import { isSingleImage } from './import/import-image';

const MAX_LISTED_FILES = 5;

/** Replaces the current history entry, so that neither Back nor a reload receives the same content again. */
function replaceRoute(path: string): Promise<unknown> {
  return new Promise((resolve) => {
    getNavigationSignal().addEventListener('abort', resolve);
    location.replace(`#${path}`);
  });
}

/** Any site can post to a share target, so files are stored only after a confirmation. One image has its own. */
async function confirmImport(plugin: LevelPlugin, files: File[]): Promise<void> {
  const fileNames = formatTruncatedList(
    files.map(({ name }) => name),
    MAX_LISTED_FILES,
  );
  if (isSingleImage(files) || (await showConfirmDialog(msg('Import'), fileNames, { import: msg('Import') })))
    await importFiles(plugin, files);
}

/** The target of the share sheet and of the file handler. It redirects to a code's page, or else to the library. */
@customElement('by-receive')
export class ReceiveScreen extends AppElement {
  constructor() {
    super();
    new ScreenTask(this, {
      load: async () => ({
        plugin: await loadLevelPlugin(undefined),
        // The Cache API is missing over plain HTTP.
        shared: await takeSharedContent().catch(() => undefined),
      }),
      onLoad: ({ plugin, shared }) => void this.openContent(plugin, shared?.files ?? [], shared?.text ?? ''),
    });
  }

  private async openContent(plugin: LevelPlugin, files: File[], text: string): Promise<void> {
    // The text that accompanies a file is a caption.
    const codePath = files.length ? undefined : await findCodePath(text);
    await replaceRoute(codePath ?? getLibraryPath(plugin.levelType.id));
    if (codePath) return;
    if (files.length || text) return confirmImport(plugin, files.length ? files : [createTextFile(text)]);
    // The launch queue does not tell whether it has files, so the dialog stays if none arrive.
    const closeDialog = showImportDialog(plugin);
    watchLaunchFiles((launchFiles) => {
      closeDialog();
      return confirmImport(plugin, launchFiles);
    });
  }

  protected override render(): unknown {
    return renderBusyIndicator();
  }
}
