// The part of starting a run that only edited slots need. It loads on demand.
import { msg, str } from '@lit/localize';
import type { LevelPlugin } from '../../games/types';
import { replaceStates, saveDrafts } from '../../storage/document-edits';
import type { EditResult } from '../../storage/level-edits';
import { saveLevelToState } from '../../storage/level-state';
import { getBuiltInLevel, type Slot } from '../../storage/slots';
import { showConfirmDialog } from '../../ui/components/sheet';
import { reportFailure } from '../report-result';
import './edit-hooks';
import { getUnplayableReason } from './unplayable-reason';

/** `reload`: the slots have changed, so the caller must read and confirm them again. */
type SlotsDecision = 'play' | 'reload' | 'cancel';

function getDecisionAfterEdit(result: EditResult): SlotsDecision {
  // After a conflict another tab has changed the slots.
  return result === 'conflict' || reportFailure(result) ? 'reload' : 'cancel';
}

/** Saves the built-in levels over `slots`. Drafts are unchanged. */
function restoreBuiltIns({ levelType }: LevelPlugin, slots: Slot[]): Promise<EditResult> {
  return replaceStates(levelType, slots, ({ state, index }) => ({
    ...saveLevelToState(state, getBuiltInLevel(levelType, index)),
    draft: state.draft,
  }));
}

/** Asks the player about unsaved drafts, about having no playable slot, and about a slot with an error. */
export async function confirmSlots(plugin: LevelPlugin, slots: Slot[]): Promise<SlotsDecision> {
  const { levelType } = plugin;
  if (slots.some((slot) => slot.state.draft)) {
    const answer = await showConfirmDialog(
      msg('Unsaved levels'),
      msg('Some slots have changes in the editor that are not saved yet.'),
      { save: msg('Save them and play'), ignore: msg('Play without them') },
    );
    if (!answer) return 'cancel';
    if (answer === 'save') return getDecisionAfterEdit(await saveDrafts(levelType, slots));
  }
  const playableSlots = slots.filter(({ state }) => levelType.isPlayable(state.level));
  if (!playableSlots.length) {
    const answer = await showConfirmDialog(msg('Nothing to play'), plugin.getMessages().noPlayableSlots, {
      restore: msg('Restore the built-in levels'),
    });
    return answer ? getDecisionAfterEdit(await restoreBuiltIns(plugin, slots)) : 'cancel';
  }
  for (const { index, state } of playableSlots) {
    const reason = getUnplayableReason(plugin, [state.level]);
    if (!reason) continue;
    const slotNumber = index + 1;
    return (await showConfirmDialog(msg(str`Slot ${slotNumber}`), reason, { play: msg('Play') })) ?? 'cancel';
  }
  return 'play';
}
