import { msg } from '@lit/localize';
import type { BossId } from './levels/boss-ids';
import type { NamedDescription } from './type-messages';

/** Each description is also shown on the field before the serve, so it must fit one line. */
export function getBossMessages(): Record<BossId, NamedDescription> {
  return {
    kiln: { name: msg('Kiln'), description: msg('Hit it anywhere. Dodge its fire.') },
    kraken: { name: msg('Kraken'), description: msg('Aim between the sliding crates.') },
    hornet: { name: msg('Hornet'), description: msg('Hit a flower to daze it: double damage.') },
    yeti: { name: msg('Yeti'), description: msg('Get above the ice, and hit its head.') },
    automaton: { name: msg('Automaton'), description: msg('Hit every switch to unlock its heart.') },
    mothership: { name: msg('Mothership'), description: msg('Portals lead inside its shield.') },
  };
}
