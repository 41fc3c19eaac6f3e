import type { ModifierChanges } from './modifier-types';

// prettier-ignore
type LbreakoutSymbol =
  | '+' | 'b' | 'p' | 's' | '<' | 'l' | 'm' | '*' | 'w' | '}' | 'g' | 'j' | '&' | '?'
  | '0' | '1' | '2' | '3' | '4' | '5' | '-' | 'f' | '>' | 'd' | 'c' | '~' | '!' | '{' | 'W';

/**
 * `symbol` is the capsule's character in levels and saves. If LBreakout lacks it, exports write the substitute,
 * where '.' is no capsule.
 */
type CapsuleSymbols =
  | { symbol: LbreakoutSymbol; lbreakoutSubstitute?: undefined }
  | { symbol: string; lbreakoutSubstitute: LbreakoutSymbol | '.' };

/** An immediate change of state. rules/entities/capsules.ts implements each. */
export type CapsuleAction =
  | 'widenPaddle'
  | 'narrowPaddle'
  | 'splitBall'
  | 'addBall'
  | 'addLife'
  | 'doubleFallingCapsules'
  | 'extendEffects'
  | 'clearEffects'
  | 'openExit';

interface CapsuleFields<Id> {
  id: Id;
  isHarmful?: boolean;
  /** The bot prefers it to other capsules, since it helps with bricks that are hard to reach. */
  isBotPriority?: boolean;
  points?: number;
  action?: CapsuleAction;
  /** It acts as one of these, chosen at random. Changing the list changes seeded runs. */
  outcomes?: readonly Id[];
  /** In effect for `seconds` × `CAPSULE.durationScale`. Collecting the capsule again adds to the time left. */
  modifiers?: ModifierChanges;
  seconds?: number;
  /** It lasts exactly `seconds`: the time is not scaled, accumulated or extended. */
  hasFixedDuration?: boolean;
  /** It ends the other effects of its group. */
  group?: 'ball' | 'speed' | 'magnet';
}

/** A row must state at least one of these. */
type CapsuleEffect =
  | { modifiers: unknown; seconds: number }
  | (({ points: number } | { action: unknown } | { outcomes: unknown }) & {
      modifiers?: undefined;
      seconds?: undefined;
    });

export type CapsuleRow<Id extends string = string> = CapsuleFields<Id> & CapsuleSymbols & CapsuleEffect;

/** Row order determines only the order in the editor's palette, on the help page and among the timer badges. */
export const CAPSULE_TABLE = [
  { id: 'wide', symbol: '+', action: 'widenPaddle' },
  { id: 'multiBall', symbol: 'M', lbreakoutSubstitute: 'b', action: 'splitBall' },
  { id: 'extraBall', symbol: 'b', action: 'addBall' },
  { id: 'laser', symbol: 'p', seconds: 5, modifiers: { enable: ['hasLaser'] } },
  { id: 'catch', symbol: 's', seconds: 20, modifiers: { enable: ['isPaddleSticky'] } },
  {
    id: 'slow',
    symbol: '<',
    seconds: 20,
    group: 'speed',
    modifiers: { multiply: { maxRampFraction: 0, speedScale: 0.8 } },
  },
  { id: 'life', symbol: 'l', action: 'addLife' },
  {
    id: 'energy',
    symbol: 'm',
    isBotPriority: true,
    seconds: 5,
    group: 'ball',
    modifiers: { enable: ['isEnergyBall'] },
  },
  { id: 'blast', symbol: '*', seconds: 10, group: 'ball', modifiers: { enable: ['isBlastBall'] } },
  {
    id: 'seeker',
    symbol: 'S',
    lbreakoutSubstitute: '.',
    isBotPriority: true,
    seconds: 10,
    modifiers: { enable: ['isSeekerBall'] },
  },
  { id: 'floor', symbol: 'w', seconds: 10, modifiers: { enable: ['hasFloor'] } },
  {
    id: 'magnet',
    symbol: '}',
    seconds: 20,
    group: 'magnet',
    modifiers: { add: { helpfulMagnetSpeed: 240 } },
  },
  { id: 'goldRush', symbol: 'g', seconds: 20, modifiers: { enable: ['isGoldRush'] } },
  { id: 'joker', symbol: 'j', action: 'doubleFallingCapsules' },
  { id: 'moreTime', symbol: '&', action: 'extendEffects' },
  {
    id: 'mystery',
    symbol: '?',
    // Excludes `exit`, so that a level can be skipped only if its author allows it.
    // prettier-ignore
    outcomes: [
      'wide', 'multiBall', 'extraBall', 'laser', 'catch', 'slow', 'life', 'energy', 'blast', 'seeker', 'floor',
      'magnet', 'goldRush', 'joker', 'moreTime',
      'points200', 'points500', 'points1000', 'points2000', 'points5000', 'points10000',
      'narrow', 'freeze', 'fast', 'darkness', 'wild', 'ghost', 'dispel', 'badMagnet', 'weak',
    ],
  },
  { id: 'exit', symbol: 'X', lbreakoutSubstitute: '.', action: 'openExit' },
  { id: 'points200', symbol: '0', points: 200 },
  { id: 'points500', symbol: '1', points: 500 },
  { id: 'points1000', symbol: '2', points: 1000 },
  { id: 'points2000', symbol: '3', points: 2000 },
  { id: 'points5000', symbol: '4', points: 5000 },
  { id: 'points10000', symbol: '5', points: 10000 },
  { id: 'narrow', symbol: '-', isHarmful: true, action: 'narrowPaddle' },
  // The duration is fixed because a long freeze would cost a life with no way to respond.
  {
    id: 'freeze',
    symbol: 'f',
    isHarmful: true,
    seconds: 1,
    hasFixedDuration: true,
    modifiers: { enable: ['isPaddleFrozen'] },
  },
  {
    id: 'fast',
    symbol: '>',
    isHarmful: true,
    seconds: 20,
    group: 'speed',
    modifiers: { add: { minRampFraction: 1 }, multiply: { speedScale: 1.1 } },
  },
  { id: 'darkness', symbol: 'd', isHarmful: true, seconds: 20, modifiers: { enable: ['isDark'] } },
  { id: 'wild', symbol: 'c', isHarmful: true, seconds: 10, modifiers: { enable: ['isWildBall'] } },
  { id: 'ghost', symbol: '~', isHarmful: true, seconds: 20, modifiers: { enable: ['isPaddleGhost'] } },
  { id: 'dispel', symbol: '!', isHarmful: true, action: 'clearEffects' },
  {
    id: 'badMagnet',
    symbol: '{',
    isHarmful: true,
    seconds: 20,
    group: 'magnet',
    modifiers: { add: { harmfulMagnetSpeed: 240 } },
  },
  {
    id: 'weak',
    symbol: 'W',
    isHarmful: true,
    seconds: 10,
    group: 'ball',
    modifiers: { add: { hitFailureProbability: 0.4 } },
  },
] as const satisfies readonly CapsuleRow[];
