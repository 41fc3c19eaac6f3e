import { msg } from '@lit/localize';
import type { ORBIT_LEVELS } from '../../levels/content/campaign/orbit';
import { describeBrick, type WorldTexts } from './world-texts';

export function getOrbitTexts(): WorldTexts<typeof ORBIT_LEVELS> {
  return {
    liftoff: { title: msg('Liftoff'), hint: describeBrick('portal1') },
    relay: { title: msg('Relay') },
    abduction: { title: msg('Abduction') },
    comet: { title: msg('Comet') },
    spacewalk: { title: msg('Spacewalk') },
    'asteroid-belt': { title: msg('Asteroid belt'), hint: describeBrick('chaos') },
    armada: { title: msg('Armada') },
    airlock: { title: msg('Airlock') },
    'ringed-planet': { title: msg('Ringed planet') },
    wormhole: { title: msg('Wormhole') },
    'black-hole': { title: msg('Black hole') },
    mothership: { title: msg('Mothership') },
  };
}
