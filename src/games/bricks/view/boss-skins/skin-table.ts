import type { BossId } from '../../levels/boss-ids';
import { AUTOMATON_SKIN } from './automaton';
import { HORNET_SKIN } from './hornet';
import { KILN_SKIN } from './kiln';
import { KRAKEN_SKIN } from './kraken';
import { MOTHERSHIP_SKIN } from './mothership';
import type { BossSkin } from './types';
import { YETI_SKIN } from './yeti';

export const BOSS_SKINS: Readonly<Record<BossId, BossSkin>> = {
  kiln: KILN_SKIN,
  kraken: KRAKEN_SKIN,
  hornet: HORNET_SKIN,
  yeti: YETI_SKIN,
  automaton: AUTOMATON_SKIN,
  mothership: MOTHERSHIP_SKIN,
};
