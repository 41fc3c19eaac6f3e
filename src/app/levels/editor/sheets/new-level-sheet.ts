import { msg, str } from '@lit/localize';
import { html } from 'lit';
import type { EditorPlugin, NewLevelSheet } from '../../../../games/types';
import type { Level } from '../../../../levels/level';
import { inheritStyle, isBlankLevel } from '../../../../levels/new-level';
import { getNewLevelAuthor } from '../../../../storage/authorship';
import { registerPattern } from '../../../../storage/templates';
import { renderBusyIndicator } from '../../../../ui/components/busy-indicator';
import { openSheet, type Sheet } from '../../../../ui/components/sheet';
import { reportFailure } from '../../../report-result';
import { createInheritingLevel } from '../../grid-inheritance';
import { renderLevelCard } from '../../level-card';
import { renderLevelImage } from '../../level-image';
import { renderNewSetButton } from '../../library/new-set';
import type { EditorContext } from '../editor-context';
import { addLevelAfter } from '../set-navigation';

interface LevelSelection {
  level: Level;
  isGenerated: boolean;
}

/** Returns undefined if the player dismisses the sheet. */
async function showNewLevelSheet(
  plugin: EditorPlugin,
  note: string,
  applyStyle: NewLevelSheet['applyStyle'],
): Promise<LevelSelection | undefined> {
  const starterLevels = plugin.createStarterLevels(Date.now()).map(applyStyle);
  /** Defined while a task runs. */
  let taskController: AbortController | undefined;
  let isClosed = false;

  const createPluginSheet = (sheet: Sheet<LevelSelection>): NewLevelSheet => ({
    selectLevel: (level, { isGenerated }) => sheet.close({ level, isGenerated }),
    applyStyle,
    async runTask(task) {
      // A file picker can deliver its file after the sheet has closed.
      if (isClosed) return task(AbortSignal.abort());
      taskController?.abort();
      const { signal } = (taskController = new AbortController());
      sheet.refresh();
      return task(signal).finally(() => {
        if (signal.aborted) return;
        taskController = undefined;
        sheet.refresh();
      });
    },
  });
  const selection = await openSheet<LevelSelection>(msg('New level'), (sheet) => {
    const cards = starterLevels.map((level) =>
      renderLevelCard({
        image: renderLevelImage(plugin, level),
        title: level.title,
        onSelect: () => sheet.close({ level, isGenerated: true }),
      }),
    );
    // The indicator shares the note's row: as a row of its own it would add a gap, which shifts the buttons.
    return html`<div class="level-cards templates">${cards}</div>
      <div class="row">
        ${plugin.renderNewLevelActions(createPluginSheet(sheet))}
        ${renderNewSetButton(plugin.levelType, sheet.close)}
      </div>
      <div>
        <p class="muted">${note}</p>
        ${taskController && renderBusyIndicator()}
      </div>`;
  });
  isClosed = true;
  taskController?.abort();
  return selection;
}

/**
 * Lets the player select a level to start from. It becomes the open slot's draft. In a set it replaces the open
 * level if that is blank, and otherwise follows it.
 */
export async function startNewLevel(plugin: EditorPlugin, context: EditorContext): Promise<void> {
  const { levelType } = plugin;
  const { session, setName } = context;
  const isAdding = setName !== undefined && !isBlankLevel(levelType, session.level);
  const note = isAdding
    ? msg(str`This adds a level to ${setName}.`)
    : msg('The saved level stays until you save, and Undo brings back your draft.');
  const applyStyle = (level: Level): Level =>
    setName === undefined ? level : inheritStyle(levelType, level, session.level);
  const selection = await showNewLevelSheet(plugin, note, applyStyle);
  if (!selection) return;
  let { level } = selection;
  if (setName !== undefined)
    level = isBlankLevel(levelType, level)
      ? createInheritingLevel(levelType, session.level)
      : applyStyle(level);
  level = { ...level, author: getNewLevelAuthor(levelType, session.level) };
  if (selection.isGenerated) void registerPattern(levelType, level);
  if (isAdding) await addLevelAfter(context, level);
  else reportFailure(await session.replaceDraft(level));
}
