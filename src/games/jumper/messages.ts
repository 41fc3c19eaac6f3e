import { msg, str } from '@lit/localize';
import { defineMessages, type MessageIdOf } from '../messages';

export const getMessages = defineMessages(() => ({
  endlessAbout: msg('Hold to jump higher. Near misses earn a bonus.'),
  dailyAbout: msg('One course for everyone today. Chase your ghost.'),
  classicAbout: msg('One block at a time. A hit resets your score.'),
  hintTouch: msg('Tap anywhere to jump'),
  hintGamepad: msg('Press the bottom button to jump'),
  hintKeys: msg('Press Space to jump'),
  metres: msg('Metres'),
  streak: msg('Best this run'),
  nearMisses: msg('Near misses'),
  early: msg('Too early (ms)'),
  late: msg('Too late (ms)'),
  releasedEarly: msg('Let go too early (ms)'),
  releasedLate: msg('Let go too late (ms)'),
  tooEarly: msg('Too early'),
  tooLate: msg('Too late'),
  releasedTooEarly: msg('Let go too early'),
  releasedTooLate: msg('Let go too late'),
  missedBy: (errorMs: number) => msg(str`Missed by ${errorMs} ms`),
  nearMiss: msg('Near miss!'),
  furthest: msg('Past your best!'),
  hold: msg('Hold!'),
  flag: msg('Best'),
  tune: msg('Over the Viaduct'),
}));

export type MessageId = MessageIdOf<typeof getMessages>;
