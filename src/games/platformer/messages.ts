import { msg, str } from '@lit/localize';
import { formatValue } from '../../ui/i18n/format';
import { defineMessages, type MessageIdOf } from '../messages';
import { BUILT_IN_LEVELS } from './levels/built-in';

/** Returns the translation of a built-in level's `title`, or any other title unchanged. */
function translateLevelTitle(title: string): string {
  const translations = new Map([
    ['Moss Yard', msg('Moss Yard')],
    ['Barge Canal', msg('Barge Canal')],
    ['The Great Kiln', msg('The Great Kiln')],
  ]);
  return translations.get(title) ?? title;
}

export const getMessages = defineMessages(() => ({
  levelTitle: translateLevelTitle,
  levelSelectTitle: (index: number) => translateLevelTitle(BUILT_IN_LEVELS[index].title),
  adventureAbout: msg('Help Wick light the three beacons.'),
  assistAbout: msg('A slower clock and unlimited lives.'),
  autoFire: msg('Auto-fire'),
  hintTouch: msg('Slide to run. Hold Jump to go higher.'),
  hintGamepad: msg('The stick runs. The bottom button jumps, the left one attacks.'),
  hintKeys: msg('Arrows run, Space jumps and X attacks.'),
  left: msg('Left'),
  right: msg('Right'),
  down: msg('Down'),
  jump: msg('Jump'),
  attack: msg('Attack'),
  coins: msg('Coins'),
  gems: msg('Secrets'),
  slab: msg('Old Slab'),
  cinder: msg('Cinder'),
  extraLife: msg('Extra life!'),
  clear: msg('Level clear!'),
  timeTaken: (ticks: number) => msg(str`Time: ${formatValue(ticks, 'stopwatch')}`),
  timeBonus: (points: number) => msg(str`Time bonus: ${points}`),
  theEnd: msg('The end'),
  thanks: msg('Thank you for playing.'),
  won: msg('The yard is alight!'),
  lost: msg('Snuffed out'),
  yardTune: msg('Moss on the Wall'),
  canalTune: msg('Slow Barges'),
  kilnTune: msg('Firing Night'),
  bossTune: msg('Hot Temper'),
}));

export type MessageId = MessageIdOf<typeof getMessages>;
