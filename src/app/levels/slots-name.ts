import { msg, str } from '@lit/localize';
import { formatIsoDate } from '../../ui/i18n/date-format';
import { getLocalEpochDay } from '../../ui/i18n/format';

/** The name under which release 1.1.0 exported the slots, in each of its languages. */
const LEGACY_SLOTS_NAMES = ['Your ten slots', 'Ваши слоты', 'マイスロット', '我的槽位'];
/** An LBreakout set is named after its file, to which a browser appends a number on a repeated download. */
const DUPLICATE_SUFFIX = /[ -]?\(?\d+\)?$/;

/** Returns true if a set called `name` would be mistaken for the ten slots. */
export function isSlotsName(name: string): boolean {
  return [...LEGACY_SLOTS_NAMES, msg('Your ten slots')].includes(name.trim().replace(DUPLICATE_SUFFIX, ''));
}

export function getSlotsExportName(): string {
  const date = formatIsoDate(getLocalEpochDay());
  return msg(str`Slots ${date}`);
}
