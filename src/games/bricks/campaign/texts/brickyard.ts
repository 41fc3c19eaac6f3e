import { msg } from '@lit/localize';
import type { BRICKYARD_LEVELS } from '../../levels/content/campaign/brickyard';
import type { WorldTexts } from './world-texts';

export function getBrickyardTexts(): WorldTexts<typeof BRICKYARD_LEVELS> {
  return {
    'welcome-home': { title: msg('Welcome home') },
    wheelbarrow: { title: msg('Wheelbarrow'), hint: msg('Gray stone takes more than one hit.') },
    'night-owl': { title: msg('Night owl'), hint: msg('Catch round capsules. Avoid the spiked ones.') },
    'short-fuse': { title: msg('Short fuse'), hint: msg('Glowing bricks explode. Hit the fuse!') },
    magnet: { title: msg('Magnet'), hint: msg('Flick down to pull the ball toward the paddle.') },
    lantern: { title: msg('Lantern'), hint: msg('The key brick opens last. Break the others first.') },
    'tower-crane': { title: msg('Tower crane') },
    demolition: { title: msg('Demolition') },
    'tea-break': { title: msg('Tea break') },
    'alley-cat': { title: msg('Alley cat') },
    'full-load': { title: msg('Full load') },
    'firing-day': { title: msg('Firing day') },
  };
}
