import { msg } from '@lit/localize';
import type { GARDEN_LEVELS } from '../../levels/content/campaign/garden';
import { describeBrick, type WorldTexts } from './world-texts';

export function getGardenTexts(): WorldTexts<typeof GARDEN_LEVELS> {
  return {
    'apple-tree': { title: msg('Apple tree'), hint: describeBrick('bumper') },
    watermelon: { title: msg('Watermelon'), hint: describeBrick('growing') },
    tulips: { title: msg('Tulips'), hint: describeBrick('healing3') },
    snail: { title: msg('Snail') },
    pinball: { title: msg('Pinball') },
    flytrap: { title: msg('Flytrap'), hint: msg('Drifters float about and deflect the ball.') },
    caterpillar: { title: msg('Caterpillar') },
    peacock: { title: msg('Peacock') },
    ladybug: { title: msg('Ladybug') },
    carrots: { title: msg('Carrots') },
    'frog-prince': { title: msg('Frog prince') },
    'honey-thief': { title: msg('Honey thief') },
  };
}
