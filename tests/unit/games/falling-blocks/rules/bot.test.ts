import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/falling-blocks/rules/bot';
import { Session } from '../../../../../src/core/simulation/session';
import { rules } from '../../../../../src/games/falling-blocks/rules/rules';

const MAX_TICKS = 60 * 60 * 10;
const MIN_MARATHON_QUAD_COUNT = 10;

function runBot(mode, seed, skill = 1) {
  const session = new Session(rules, rules.create(seed, { mode, startLevel: 1 }), createBot(seed, skill));
  session.run(MAX_TICKS);
  return session.state;
}

const listSeeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe('the bot', () => {
  it('finishes Sprint on 100 seeds out of 100', () => {
    expect(listSeeds(100).filter((seed) => runBot('sprint', seed).outcome !== 'won')).toEqual([]);
  });

  it('finishes Marathon with more than ten quads', () => {
    for (const seed of listSeeds(10)) {
      const { outcome, clearStats } = runBot('marathon', seed);
      expect(outcome).toBe('won');
      expect(clearStats.quads).toBeGreaterThan(MIN_MARATHON_QUAD_COUNT);
    }
  });

  it('scores less than half as much at skill 0', () => {
    expect(runBot('ultra', 1, 0).score).toBeLessThan(runBot('ultra', 1).score / 2);
  });
});
