import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { LevelPlugin } from '../../../games/types';
import type { LevelSet } from '../../../levels/level-set';
import { LibrarySet } from '../../../storage/library-set';
import type { RunSummary } from '../../../storage/saves';
import { renderButton, renderPageHeader } from '../../../ui/components/button';
import { NEW_SET_ICON, TRASH_ICON, UPLOAD_ICON } from '../../../ui/components/icons';
import { navigate } from '../../../ui/router';
import { renderLevelImage } from '../level-image';
import { getSetPath, SLOTS_ID, TRASH_ID } from '../paths';
import { getSetAuthors, formatSetCredit, getSetDisplayName } from '../set-labels';
import { renderGallery } from './gallery';
import { showImportDialog } from '../import/import-dialog';
import { startNewSet } from './new-set';
import { formatRunProgress } from './set-runs';

/** With fewer sets than this, the search field is hidden. */
const MIN_SET_COUNT_FOR_SEARCH = 9;

function isSearchMatch(plugin: LevelPlugin, set: LevelSet, query: string): boolean {
  return [getSetDisplayName(plugin, set), ...getSetAuthors(set)]
    .join('\n')
    .toLowerCase()
    .includes(query.trim().toLowerCase());
}

function renderExternalSource(plugin: LevelPlugin): unknown {
  const source = plugin.getMessages().externalSource;
  if (!source) return nothing;
  return html`<section class="card stack">
    <h2>${source.title}</h2>
    <p class="muted">${source.description}</p>
    <a href="https://${source.address}" target="_blank" rel="noreferrer">${source.address}</a>
  </section>`;
}

/** Renders the library's first page: a card for each of `sets` that matches `query`. */
export function renderSetListPage(
  plugin: LevelPlugin,
  sets: LevelSet[],
  runsBySetId: ReadonlyMap<string, RunSummary | undefined>,
  query: string,
  onSearch: (query: string) => void,
): TemplateResult {
  const { id: gameId, isPlayable, blankLevel } = plugin.levelType;
  const matchingSets = query ? sets.filter((set) => isSearchMatch(plugin, set, query)) : sets;
  const searchInput = html`<input
    type="text"
    enterkeyhint="search"
    aria-label=${msg('Search by name or author')}
    placeholder=${msg('Search by name or author')}
    .value=${query}
    @input=${(event: Event) => onSearch((event.target as HTMLInputElement).value)}
  />`;
  const setCards = renderGallery(matchingSets, (set) => {
    const setId = set instanceof LibrarySet ? set.id : SLOTS_ID;
    const run = runsBySetId.get(setId);
    return {
      image: renderLevelImage(plugin, set.levels.find(isPlayable) ?? blankLevel),
      title: getSetDisplayName(plugin, set),
      caption: formatSetCredit(set),
      badge: set.levels.length,
      note: run && formatRunProgress(run),
      onSelect: () => navigate(getSetPath(gameId, setId)),
    };
  });
  return html`<div class="page library">
    ${renderPageHeader(msg('Library'), `/${gameId}`)}
    ${query || sets.length >= MIN_SET_COUNT_FOR_SEARCH ? searchInput : nothing}
    ${renderButton(msg('Recently deleted'), () => navigate(getSetPath(gameId, TRASH_ID)), {
      icon: TRASH_ICON,
    })}
    ${matchingSets.length ? setCards : html`<p role="status">${msg('No set matches.')}</p>`}
    ${renderExternalSource(plugin)}
    <div class="action-bar">
      ${renderButton(msg('New set'), () => startNewSet(plugin.levelType), {
        icon: NEW_SET_ICON,
        variant: 'primary big',
      })}
      ${renderButton(msg('Import'), () => showImportDialog(plugin), {
        icon: UPLOAD_ICON,
        variant: 'big',
      })}
    </div>
  </div>`;
}
