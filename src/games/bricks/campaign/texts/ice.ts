import { msg } from '@lit/localize';
import type { ICE_LEVELS } from '../../levels/content/campaign/ice';
import { describeBrick, type WorldTexts } from './world-texts';

export function getIceTexts(): WorldTexts<typeof ICE_LEVELS> {
  return {
    penguin: { title: msg('Penguin'), hint: describeBrick('oneWayUp') },
    igloo: { title: msg('Igloo') },
    'snow-globe': { title: msg('Snow globe') },
    slalom: { title: msg('Slalom') },
    diamond: { title: msg('Diamond') },
    aurora: { title: msg('Aurora') },
    snowman: { title: msg('Snowman'), hint: describeBrick('hidden') },
    snowflake: { title: msg('Snowflake') },
    iceberg: { title: msg('Iceberg') },
    mammoth: { title: msg('Mammoth') },
    avalanche: { title: msg('Avalanche') },
    'cold-welcome': { title: msg('Cold welcome') },
  };
}
