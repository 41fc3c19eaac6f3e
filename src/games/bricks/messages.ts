import { msg, str } from '@lit/localize';
import { BUILT_IN_AUTHOR } from './levels/content/level-map';
import { getCapsuleNames } from './capsule-names';
import { getLevelTitle } from './level-titles';
import { defineMessages, type MessageIdOf } from '../messages';
import type { CapsuleId } from './levels/capsule-types';

/** The prefix keeps a capsule's id from colliding with another message id. */
function getCapsuleNameMessages(): Record<`capsule.${CapsuleId}`, string> {
  const entries = Object.entries(getCapsuleNames()).map(([id, name]) => [`capsule.${id}`, name]);
  return Object.fromEntries(entries);
}

export const getMessages = defineMessages(() => ({
  ...getCapsuleNameMessages(),
  normalAbout: msg('A lively ball that speeds up.'),
  easyAbout: msg('A wider paddle and a slower ball.'),
  hardAbout: msg('A narrow paddle, a fast ball and more points.'),
  bricksBroken: msg('Bricks'),
  bestCombo: msg('Best combo'),
  steering: msg('Steering'),
  drag: msg('Drag'),
  absolute: msg('Follow finger'),
  tilt: msg('Tilt'),
  dragSensitivity: msg('Drag sensitivity'),
  pauseOnLift: msg('Pause on lifting the finger'),
  fastForward: msg('Fast-forward'),
  hintTouch: msg('Drag anywhere to steer. Tap to serve.'),
  hintAbsolute: msg('The paddle follows your finger. Tap to serve.'),
  hintTilt: msg('Tilt to steer. Tap to serve.'),
  hintGamepad: msg('The stick steers. The bottom button serves.'),
  hintKeys: msg('Steer with the mouse or arrow keys. Click or press Space to serve.'),
  won: msg('Every level cleared!'),
  exitOpen: msg('Leave by the right wall.'),
  levelLabel: (index: number) => msg(str`Level ${index + 1}`),
  builtInTitle: (title: string) => getLevelTitle({ title, author: BUILT_IN_AUTHOR }),
  credit: (author: string) => msg(str`By ${author}`),
  nightShift: msg('Night Shift'),
  lowTide: msg('Low Tide'),
  sunflowerJig: msg('Sunflower Jig'),
  blueEcho: msg('Blue Echo'),
  sevenCogs: msg('Seven Cogs'),
  freeFall: msg('Free Fall'),
  fullFire: msg('Full Fire'),
}));

export type MessageId = MessageIdOf<typeof getMessages>;
