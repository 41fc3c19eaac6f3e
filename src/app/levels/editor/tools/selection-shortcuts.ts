import { ARROW_KEY_DIRECTIONS } from '../../../../ui/components/arrow-keys';
import { getShortcutKey } from './shortcut-key';
import type { SelectionCommands } from './selection-commands';
import type { SelectionModel } from './selection-model';

/** Returns what `event` does to the selection or the clipboard, or undefined if it is not one of their shortcuts. */
export function findSelectionShortcut(
  event: KeyboardEvent,
  model: SelectionModel,
  commands: SelectionCommands,
): (() => unknown) | undefined {
  const target = event.target as Element;
  if (event.altKey || event.shiftKey || target.matches('input[type=text], textarea')) return undefined;
  const key = getShortcutKey(event);
  const hasModifier = event.ctrlKey || event.metaKey;
  if (hasModifier && key === 'a') return () => commands.selectAll();
  if (hasModifier && key === 'v') return () => commands.pasteClipboard();
  if (!model.selection) return undefined;
  if (hasModifier) return { c: () => commands.copySelection(), x: () => commands.cutSelection() }[key];

  const direction = ARROW_KEY_DIRECTIONS[event.key];
  // Arrows on a radio button, and Enter or Space on any control, keep their usual meaning.
  if (direction) return target.matches('input') ? undefined : () => model.moveBy(...direction);
  const deselect = (): void => model.setSelection(undefined);
  if (key === 'enter' || key === 'space') return target.matches('input, button') ? undefined : deselect;
  return {
    escape: deselect,
    delete: () => model.deleteCells(),
    backspace: () => model.deleteCells(),
    h: () => commands.transformSelection('leftRight'),
    v: () => commands.transformSelection('upDown'),
    r: () => commands.transformSelection('clockwise'),
  }[key];
}
