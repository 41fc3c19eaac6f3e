import { msg } from '@lit/localize';
import type { CLOCKWORK_LEVELS } from '../../levels/content/campaign/clockwork';
import { describeBrick, type WorldTexts } from './world-texts';

export function getClockworkTexts(): WorldTexts<typeof CLOCKWORK_LEVELS> {
  return {
    'tower-door': { title: msg('Tower door'), hint: describeBrick('switch1') },
    belfry: { title: msg('Belfry') },
    'gear-train': { title: msg('Gear train') },
    nightingale: { title: msg('Nightingale') },
    strongbox: { title: msg('Strongbox') },
    hourglass: { title: msg('Hourglass') },
    pendulum: { title: msg('Pendulum') },
    'wind-up-mouse': { title: msg('Wind-up mouse') },
    'music-box': { title: msg('Music box') },
    'full-steam': { title: msg('Full steam') },
    midnight: { title: msg('Midnight') },
    automaton: { title: msg('Automaton') },
  };
}
