import { msg, str } from '@lit/localize';
import type { LevelPlugin } from '../../games/types';
import { setEvictionPrompt } from '../../storage/trash';
import type { TrashItem } from '../../storage/trash-items';
import { showConfirmDialog } from '../../ui/components/sheet';
import { getLevelDisplayTitle } from './level-labels';
import { loadLevelPlugin } from './level-plugins';
import { getSetDisplayName } from './set-labels';
import { formatTruncatedList } from './truncated-list';

const MAX_NAMED_ITEM_COUNT = 5;

export function getItemTitle(plugin: LevelPlugin, { set, stampGrid, level }: TrashItem): string {
  if (stampGrid) return msg('Stamp');
  return set ? getSetDisplayName(plugin, set) : getLevelDisplayTitle(plugin, level);
}

setEvictionPrompt(async (levelType, entries) => {
  const plugin = await loadLevelPlugin(levelType);
  const count = entries.length;
  const titles = entries.map(({ item }) => getItemTitle(plugin, item));
  const names = formatTruncatedList(titles, MAX_NAMED_ITEM_COUNT);
  const answer = await showConfirmDialog(
    msg('Recently deleted is full'),
    msg(str`To go on, items that exist nowhere else must be deleted for good (${count}): ${names}`),
    { cancel: msg('Cancel'), evict: msg('Delete for good') },
  );
  return answer === 'evict';
});
