export const BOSS_IDS = ['kiln', 'kraken', 'hornet', 'yeti', 'automaton', 'mothership'] as const;
export type BossId = (typeof BOSS_IDS)[number];
