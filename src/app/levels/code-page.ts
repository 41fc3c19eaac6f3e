import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import type { Result } from '../../core/result';
import type { LevelPlugin } from '../../games/types';
import type { CodeError } from '../../levels/formats/import-report';
import { renderButton, renderPageHeader } from '../../ui/components/button';
import { GRID_ICON } from '../../ui/components/icons';
import { navigate } from '../../ui/router';
import { showImportDialog } from './import/import-dialog';
import { getLibraryPath } from './paths';
import { getCodeErrorMessages } from './sharing/code-error-messages';

/** Renders the page of a link: the decoded value, or the error of its code. */
export function renderCodePage<Value>(
  plugin: LevelPlugin,
  title: string,
  decodeResult: Result<Value, CodeError>,
  renderValue: (value: Value) => unknown,
): TemplateResult {
  const libraryButton = renderButton(msg('Library'), () => navigate(getLibraryPath(plugin.levelType.id)), {
    icon: GRID_ICON,
    variant: 'round',
  });
  return html`<div class="page ${decodeResult.ok ? '' : 'narrow'}">
    ${renderPageHeader(title, '/', libraryButton)}
    ${decodeResult.ok
      ? renderValue(decodeResult.value)
      : html`<p class="card" role="alert">${getCodeErrorMessages()[decodeResult.error]}</p>
          ${renderButton(msg('Paste a level code or link'), () => showImportDialog(plugin), {
            variant: 'primary big',
          })}`}
  </div>`;
}
