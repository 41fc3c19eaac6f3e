import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/jumper/rules/bot';
import { secondsToTicks } from '../../../../../src/core/simulation/rules';
import { EMPTY_PROGRESS } from '../../../../../src/core/simulation/progress';
import { Session } from '../../../../../src/core/simulation/session';
import { computeDaylight, getDaylightStep } from '../../../../../src/games/jumper/view/daylight';
import { game } from '../../../../../src/games/jumper/game';
import { CLASSIC } from '../../../../../src/games/jumper/rules/tuning';
import { getMessages } from '../../../../../src/games/jumper/messages';
import { createViewFixture } from '../../../../support/view-fixture';
import { createState, runSession, rules, createRunAtObstacle, createScriptedInput } from '../fixture';

function collectBanners(state, inputSource, maxTicks) {
  const { view, recorded } = createViewFixture(game);
  const session = new Session(rules, state, inputSource);
  for (let tick = 0; tick < maxTicks && session.run(1); tick++) {
    view.handleEvents(session.events, state);
    view.draw(state, { alpha: 0.5, elapsedMs: 16 });
  }
  expect([...recorded.messageIds].filter((id) => !(id in getMessages()))).toEqual([]);
  return recorded.banners;
}

describe('the view', () => {
  it('shows a banner for a miss', () => {
    expect(collectBanners(createRunAtObstacle(0), createScriptedInput([70]), 200)).toEqual(['tooEarly']);
    expect(collectBanners(createRunAtObstacle(0), createScriptedInput(), 200)).toEqual(['tooLate']);
    expect(collectBanners(createState('classic'), createScriptedInput(), 150)[0]).toBe('tooLate');
  });

  it('shows one banner when the run passes the ghost', () => {
    const progress = game.updateProgress(
      runSession(createState('daily'), createBot(1, 1), 400).state,
      EMPTY_PROGRESS,
      true,
    );
    expect(collectBanners(createState('daily', 1, { progress }), createBot(2, 1), 600)).toEqual(['furthest']);
  });

  it('changes from day to night within a minute, and back', () => {
    expect(
      [0, 50, 101].map((seconds) => computeDaylight(getDaylightStep(secondsToTicks(seconds))).darkness),
    ).toEqual([0, 1, 0]);
  });

  it.each([
    [360, 490],
    [390, 690],
    [844, 390],
    [1280, 800],
  ])('fills %i×%i pixels, and fits the Classic field', (width, height) => {
    const size = game.getFieldSize({ width, height });
    expect(size.width / size.height).toBeCloseTo(width / height, 2);
    expect(size.width).toBeGreaterThanOrEqual(CLASSIC.fieldWidth);
  });
});
