import { msg } from '@lit/localize';
import type { HARBOR_LEVELS } from '../../levels/content/campaign/harbor';
import type { WorldTexts } from './world-texts';

export function getHarborTexts(): WorldTexts<typeof HARBOR_LEVELS> {
  return {
    'set-sail': { title: msg('Set sail'), hint: msg('Some rows slide. Aim ahead of them.') },
    'rush-hour': { title: msg('Rush hour') },
    clownfish: { title: msg('Clownfish') },
    'anchors-aweigh': { title: msg('Anchors aweigh') },
    sidestep: { title: msg('Sidestep') },
    submarine: { title: msg('Submarine') },
    jellyfish: { title: msg('Jellyfish') },
    mirage: { title: msg('Mirage') },
    pearl: { title: msg('Pearl') },
    'shark-patrol': { title: msg('Shark patrol') },
    anglerfish: { title: msg('Anglerfish') },
    shipwreck: { title: msg('Shipwreck') },
  };
}
