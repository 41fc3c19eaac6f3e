import './editor-header.css';
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { EditorPlugin } from '../../../games/types';
import { isBlankLevel } from '../../../levels/new-level';
import { reportFailure } from '../../report-result';
import { navigate } from '../../../ui/router';
import { getLevelDisplayTitle } from '../level-labels';
import { runWithBusyState } from '../../../ui/components/busy-indicator';
import { renderButton } from '../../../ui/components/button';
import { BACK_ICON, DICE_ICON, renderIcon, PLUS_ICON } from '../../../ui/components/icons';
import type { SaveStatus } from './session/editor-session';
import { startNewLevel } from './sheets/new-level-sheet';
import type { EditorContext, SetEditorContext } from './editor-context';
import { getSlotName } from './slot-list';
import { showSlots } from './sheets/slots-sheet';
import { showSetMenu } from './sheets/set-sheet';
import { addLevelAfter, findStepAction } from './set-navigation';
import { findUndoAction } from './undo-action';

const UNDO_ICON = 'M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3';
const REDO_ICON = 'M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3';
const PREVIOUS_ICON = 'M17 6l-8 6 8 6zM6 6v12';
const NEXT_ICON = 'M7 6l8 6-8 6zM18 6v12';
const CHEVRON_DOWN_ICON = 'M7 10l5 5 5-5';

function getStatusMessages(): Record<SaveStatus, string> {
  return {
    saved: msg('Saved'),
    draft: msg('Draft'),
    storing: msg('Storing…'),
    unstored: msg('Not stored'),
    new: msg('Unchanged copy'),
  };
}

function renderPreviousButton(context: SetEditorContext): TemplateResult {
  const openPrevious = findStepAction(context, -1);
  return renderButton(msg('Previous'), () => openPrevious?.(), {
    icon: PREVIOUS_ICON,
    variant: 'round quiet',
    disabled: !openPrevious,
  });
}

/** Renders Next, or Add level on a set's last level. */
function renderNextButton(context: SetEditorContext): TemplateResult {
  const openNext = findStepAction(context, 1);
  return openNext
    ? renderButton(msg('Next'), openNext, { icon: NEXT_ICON, variant: 'round quiet' })
    : renderButton(msg('Add level'), () => addLevelAfter(context), { icon: PLUS_ICON, variant: 'round' });
}

function renderPosition({ session, levelIds }: SetEditorContext): TemplateResult {
  return html`<em>${levelIds.indexOf(session.document.location.levelId) + 1}/${levelIds.length}</em> `;
}

/**
 * Renders Back, the level's title and save status, New, Undo and Redo. In a set, Previous and Next flank the title,
 * and New is there only while the level is blank.
 */
export function renderEditorHeader(plugin: EditorPlugin, context: EditorContext): TemplateResult {
  const { session, setName } = context;
  const { saveStatus, history } = session;
  const setContext = context.setName === undefined ? undefined : context;
  const heading = html`<span>
    <b>${getLevelDisplayTitle(plugin, session.level)}</b>
    <small
      >${setContext && renderPosition(setContext)}<span>${setName ?? getSlotName(session.index)}</span>
      <i class=${saveStatus}>${getStatusMessages()[saveStatus]}</i></small
    >
  </span>`;
  const variant = 'round quiet';
  const showMenu = (event: Event): Promise<void> =>
    runWithBusyState(event.currentTarget as HTMLElement, () =>
      context.setName === undefined ? showSlots(plugin, context.session) : showSetMenu(plugin, context),
    );

  const newButton = renderButton(msg('New'), () => startNewLevel(plugin, context), {
    icon: setContext ? DICE_ICON : PLUS_ICON,
    variant: 'round new-level',
  });
  const goBack = (): void => navigate(context.backPath, { replace: Boolean(setContext) });

  return html`<header class=${setContext ? 'in-set' : nothing}>
    ${renderButton(msg('Back'), goBack, { icon: BACK_ICON, variant })}
    ${setContext && renderPreviousButton(setContext)}
    <h1 class="visually-hidden">${msg('Editor')}</h1>
    <button type="button" class="level-menu" aria-haspopup="dialog" @click=${showMenu}>
      ${heading}${renderIcon(CHEVRON_DOWN_ICON)}
    </button>
    ${!setContext || isBlankLevel(plugin.levelType, session.level) ? newButton : nothing}
    ${setContext && renderNextButton(setContext)}
    ${renderButton(msg('Undo'), () => findUndoAction(context)?.(), {
      icon: UNDO_ICON,
      variant,
      repeatable: true,
      disabled: !findUndoAction(context),
    })}
    ${renderButton(msg('Redo'), () => void session.redo().then(reportFailure), {
      icon: REDO_ICON,
      variant,
      repeatable: true,
      disabled: !history.future.length,
    })}
  </header>`;
}
