import './import-report.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Diagnostic } from '../../../levels/formats/import-report';
import { renderButton } from '../../../ui/components/button';
import { openSheet } from '../../../ui/components/sheet';
import { formatCount } from '../../../ui/i18n/format';
import { formatDiagnostic, formatDiagnosticLocation, appendDetail } from './import-messages';
import { collectWarningGroups, type WarningGroup } from './warning-groups';

const INITIAL_DIAGNOSTIC_COUNT = 5;
const DIAGNOSTIC_PAGE_SIZE = 200;

/** The errors and warnings of one file. */
export interface FileReport {
  name: string;
  /** Why no level was imported from it. */
  errorMessage?: string;
  diagnostics: Diagnostic[];
}

export function showImportReport(summary: string, reports: FileReport[]): Promise<void> {
  const groups = collectWarningGroups(reports);
  const isGrouped = (diagnostic: Diagnostic): boolean => groups.some(({ id }) => id === diagnostic.id);
  const files = reports
    .map((report) => ({
      ...report,
      // Skipped levels come first, so that warnings cannot hide one.
      diagnostics: report.diagnostics
        .filter((diagnostic) => !isGrouped(diagnostic))
        .sort((a, b) => Number(!a.isSkipped) - Number(!b.isSkipped)),
    }))
    .filter(({ errorMessage, diagnostics }) => errorMessage || diagnostics.length);
  const visibleCounts = new Map<unknown[], number>();

  return openSheet(msg('Import report'), (sheet) => {
    const renderList = <Item>(
      items: Item[],
      initialCount: number,
      renderItem: (item: Item) => unknown,
    ): unknown => {
      const visibleCount = visibleCounts.get(items) ?? initialCount;
      const remainingCount = items.length - visibleCount;
      const showMore = (): void => {
        visibleCounts.set(items, visibleCount + DIAGNOSTIC_PAGE_SIZE);
        sheet.refresh();
      };
      return [
        items.slice(0, visibleCount).map(renderItem),
        remainingCount > 0 ? renderButton(msg(str`Show more (${remainingCount})`), showMore) : nothing,
      ];
    };
    const renderFile = ({ name, errorMessage, diagnostics }: FileReport): TemplateResult =>
      html`<section class="card stack report">
        <h3>${name}</h3>
        ${errorMessage ? html`<p>${errorMessage}</p>` : nothing}
        ${renderList(
          diagnostics,
          INITIAL_DIAGNOSTIC_COUNT,
          (diagnostic) =>
            html`<p>
              <small>${formatDiagnosticLocation(diagnostic)}</small> ${formatDiagnostic(diagnostic)}
            </p>`,
        )}
      </section>`;
    const renderGroup = ({ id, count, occurrences }: WarningGroup): TemplateResult =>
      html`<section class="card stack report">
        <p>${formatDiagnostic({ id })} <b>×${formatCount(count)}</b></p>
        ${renderList(
          occurrences,
          0,
          ({ fileName, diagnostic }) =>
            html`<p>
              <small>${fileName}</small> ${appendDetail(
                formatDiagnosticLocation(diagnostic),
                diagnostic.detail,
              )}
            </p>`,
        )}
      </section>`;
    return html`<p>${summary}</p>
      ${files.map(renderFile)} ${groups.map(renderGroup)}
      ${renderButton(msg('OK'), () => sheet.close(), { variant: 'primary big' })}`;
  });
}
