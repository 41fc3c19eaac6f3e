import './storage-notices.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { isIosBrowserTab } from '../../platform/browser/install-prompt';
import {
  hasReadFailed,
  hasUserContent,
  lateConflictCount,
  pendingWriteCount,
  storageOptions,
  unreadableRecords,
} from '../../storage/database/storage-status';
import { dismissHint, preferences } from '../../storage/preferences';
import { AppElement } from '../../ui/components/app-element';
import { route } from '../../ui/router';
import { renderButton } from '../../ui/components/button';
import { CLOSE_ICON } from '../../ui/components/play-icons';
import { showToast } from '../../ui/components/toast';
import { trackNoticeRowHeight } from '../../ui/components/top-inset';
import { loadStorageHelp } from '../reload';

type HelpFunctionName = 'showStorageFailureHelp' | 'showUnreadableRecordsHelp' | 'showIosTransferHelp';

function renderNotice(
  text: string,
  helpFunctionName: HelpFunctionName,
  dismiss: () => unknown,
): TemplateResult {
  const showHelp = async (): Promise<void> => {
    await (await loadStorageHelp())[helpFunctionName]();
    if (helpFunctionName !== 'showStorageFailureHelp') dismiss();
  };
  return html`<div class="notice card bar" role="alert">
    <p>${text}</p>
    ${renderButton(helpFunctionName === 'showStorageFailureHelp' ? msg('Back up') : msg('Details'), showHelp)}
    ${renderButton(msg('Close'), dismiss, { icon: CLOSE_ICON, variant: 'round quiet' })}
  </div>`;
}

/** Shows a warning above every screen while stored data is at risk. */
@customElement('by-storage-notices')
export class StorageNotices extends AppElement {
  /** The route on which the storage failure warning was dismissed. Any other route shows it again. */
  @state() private failureDismissedPath?: string;
  @state() private dismissedUnreadableCount = 0;

  constructor() {
    super();
    this.subscribeTo(pendingWriteCount, hasReadFailed, unreadableRecords, hasUserContent, preferences, route);
    lateConflictCount.subscribe(() =>
      showToast(
        msg(
          'Some changes clashed with stored data and were not applied. Their levels are in Recently deleted.',
        ),
      ),
    );
  }

  protected override firstUpdated(): void {
    trackNoticeRowHeight(this);
  }

  protected override render(): unknown {
    const notice = this.renderHighestPriorityNotice();
    return notice ? html`<aside>${notice}</aside>` : nothing;
  }

  private renderHighestPriorityNotice(): TemplateResult | undefined {
    const unreadableCount = Object.keys(unreadableRecords.value).length;
    if (unreadableCount > this.dismissedUnreadableCount) {
      const text = msg('Some saved data could not be opened. It has been kept.');
      return renderNotice(
        text,
        'showUnreadableRecordsHelp',
        () => (this.dismissedUnreadableCount = unreadableCount),
      );
    }
    if ((pendingWriteCount.value || hasReadFailed.value) && this.failureDismissedPath !== route.value) {
      const text =
        pendingWriteCount.value || storageOptions.isMemoryOnly
          ? msg('This device is not storing your changes. They last only until you close the app.')
          : msg('Your levels and games cannot be read right now. They have not been changed.');
      return renderNotice(text, 'showStorageFailureHelp', () => (this.failureDismissedPath = route.value));
    }
    if (
      hasUserContent.value &&
      isIosBrowserTab() &&
      !preferences.value.dismissedHints.includes('separateStorage')
    ) {
      const text = msg('Levels made here do not appear in the installed app, which has separate storage.');
      return renderNotice(text, 'showIosTransferHelp', () => dismissHint('separateStorage'));
    }
    return undefined;
  }
}
