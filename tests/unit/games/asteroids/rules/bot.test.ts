import { expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/asteroids/rules/bot';
import { Session } from '../../../../../src/core/simulation/session';
import { rules } from '../../../../../src/games/asteroids/rules/rules';

const MAX_TICKS = 18_000;
const MIN_SUCCESS_RATE_AT_FULL_SKILL = 0.9;
const MAX_SUCCESS_RATE_AT_ZERO_SKILL = 0.8;

function canClearThreeWaves(mode, seed, inputSource) {
  const session = new Session(rules, rules.create(seed, { mode }), inputSource);
  session.run(MAX_TICKS, ({ wave }) => wave > 3);
  return session.state.wave > 3;
}

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);

it.each(['arcade', 'classic'])('clears three waves of %s on at least 90 percent of seeds', (mode) => {
  const clearedSeeds = SEEDS.filter((seed) => canClearThreeWaves(mode, seed, createBot(seed, 1)));
  expect(clearedSeeds.length / SEEDS.length).toBeGreaterThanOrEqual(MIN_SUCCESS_RATE_AT_FULL_SKILL);
});

it('clears three waves on under 80 percent of seeds at skill 0', () => {
  const clearedSeeds = SEEDS.filter((seed) => canClearThreeWaves('classic', seed, createBot(seed, 0)));
  expect(clearedSeeds.length / SEEDS.length).toBeLessThan(MAX_SUCCESS_RATE_AT_ZERO_SKILL);
});
