import { describe, expect, it } from 'vitest';
import { AXIS_MAX, Button, NO_POINTER, pressButton } from '../../src/core/simulation/input';
import { createRandom, getRandomBoolean, getRandomIndex } from '../../src/core/math/random';
import { Session } from '../../src/core/simulation/session';
import { GAME_REGISTRY } from '../../src/games/registry';
import { getDefaultSettings } from '../../src/games/types';
import { getStepCount, parseNotes, parseSteps } from '../../src/platform/audio/note-sequence';
import { mutateRandomly } from '../support/mutate';
import { startSession } from '../support/recording';
import { createViewFixture } from '../support/view-fixture';

const SHARED_MESSAGE_IDS = ['score', 'lives', 'level', 'time'];
const MIN_MUSIC_STEP_COUNT = 128;
const BUTTON_COUNT = Object.keys(Button).length;
const MUTATED_SAVE_COUNT = 400;

/**
 * Returns an input source that picks random buttons, axes and pointer positions, and holds each for a few
 * ticks.
 */
function createRandomInputSource(seed) {
  const random = createRandom(seed);
  const heldInput = { x: 0, y: 0, held: 0, pointer: NO_POINTER };
  const getRandomAxis = () => getRandomIndex(random, AXIS_MAX * 2 + 1) - AXIS_MAX;
  return {
    fillInput(_state, out) {
      if (getRandomBoolean(random, 0.15)) {
        const pointer = getRandomBoolean(random, 0.5) ? NO_POINTER : getRandomIndex(random, 600);
        Object.assign(heldInput, {
          x: getRandomAxis(),
          y: getRandomAxis(),
          held: getRandomIndex(random, 1 << BUTTON_COUNT),
          pointer,
        });
        pressButton(out, 1 << getRandomIndex(random, BUTTON_COUNT));
      }
      Object.assign(out, heldInput);
    },
  };
}

function areAllFinite(data) {
  if (typeof data === 'number') return Number.isFinite(data);
  return !data || typeof data !== 'object' || Object.values(data).every(areAllFinite);
}

const cloneViaJson = (data) => JSON.parse(JSON.stringify(data));

// `cases/<id>.ts` exports the bot's `goal`, and `content` if the game needs any.
const cases = await Promise.all(
  GAME_REGISTRY.map(async ({ id, loadGame, getModeTitles }) => ({
    id,
    getModeTitles,
    game: await loadGame(),
    createBot: await (await loadGame()).loadBot(),
    ...(await import(`./cases/${id}.ts`)),
    ...(await import(`../../src/games/${id}/messages.ts`)),
  })),
);

describe.each(cases)('$id', ({ game, createBot, content, goal, getMessages, getModeTitles }) => {
  const { rules } = game;
  const settings = getDefaultSettings(game);
  const createSession = (mode, seed, inputSource = createBot(seed, 1)) =>
    startSession(game, { mode, seed, content, inputSource });
  const serializeState = (session) => JSON.stringify(rules.save(session.state).state);

  describe.each(game.modes)('$id', (mode) => {
    it('produces the same state for the same seed and inputs at any refresh rate', () => {
      const comparedTick = 600;
      const reference = createSession(mode.id, 1, createRandomInputSource(1));
      reference.run(comparedTick);
      for (const refreshRateHz of [30, 60, 90, 120, 144]) {
        const randomInputSource = createRandomInputSource(1);
        let tickCount = 0;
        let comparedState;
        const session = createSession(mode.id, 1, {
          fillInput(state, out) {
            if (tickCount++ === comparedTick) comparedState = serializeState(session);
            randomInputSource.fillInput(state, out);
          },
        });
        while (!comparedState && !session.isOver) session.advance(1000 / refreshRateHz);
        expect(comparedState ?? serializeState(session)).toBe(serializeState(reference));
      }
    });

    it.each(['bot', 'random input source'])(
      'resumes exactly from a save at any tick of a %s',
      (sourceName) => {
        const createInputSource = () =>
          sourceName === 'bot' ? createBot(2, 0.8) : createRandomInputSource(2);
        const uninterrupted = createSession(mode.id, 2, createInputSource());
        const resumedInputSource = createInputSource();
        let resumed = createSession(mode.id, 2, resumedInputSource);
        for (let segment = 1; segment <= 60; segment++) {
          uninterrupted.run(segment);
          resumed.run(segment);
          const restored = rules.restore(cloneViaJson(rules.save(resumed.state)));
          expect(restored.error).toBeUndefined();
          resumed = new Session(rules, restored.value, resumedInputSource);
          expect(cloneViaJson(rules.save(resumed.state).state)).toEqual(
            JSON.parse(serializeState(uninterrupted)),
          );
        }
      },
    );

    it('keeps numbers finite and pools within its own schema under random input', () => {
      for (let seed = 0; seed < 5; seed++) {
        const session = createSession(mode.id, seed, createRandomInputSource(seed));
        for (let segment = 0; segment < 12; segment++) {
          session.run(300);
          expect(areAllFinite(rules.save(session.state).state)).toBe(true);
          expect(rules.restore(rules.save(session.state)).error).toBeUndefined();
        }
        for (const { id } of [...mode.hudStats, ...mode.resultStats, mode.rankedStat]) {
          expect(session.status.stats[id], id).toSatisfy(Number.isInteger);
        }
      }
    });

    it('draws without changing the state, and defines every message and sound that it uses', () => {
      const { view, recorded, getDrawCallCount } = createViewFixture(game);
      const tickCount = 900;
      const [rendered, headless] = [createSession(mode.id, 3), createSession(mode.id, 3)];
      for (let tick = 0; tick < tickCount; tick++) {
        rendered.run(1);
        view.handleEvents(rendered.events, rendered.state);
        view.draw(rendered.state, { alpha: 0.5, elapsedMs: 16, pointer: NO_POINTER });
      }
      headless.run(tickCount);
      expect(serializeState(rendered)).toBe(serializeState(headless));
      expect(getDrawCallCount()).toBeGreaterThan(tickCount);
      expect(recorded.sounds.size).toBeGreaterThan(0);
      expect(Object.values(game.sounds)).toEqual(expect.arrayContaining([...recorded.sounds]));

      expect(recorded.musicTracks.size).toBeGreaterThan(0);
      for (const sequence of [...recorded.musicTracks, ...Object.values(game.sounds)]) {
        for (const track of sequence.tracks)
          expect(parseNotes(track, getStepCount(sequence))).not.toEqual([]);
      }
      for (const musicTrack of recorded.musicTracks) {
        expect(getStepCount(musicTrack)).toBeGreaterThanOrEqual(MIN_MUSIC_STEP_COUNT);
        for (const track of musicTrack.tracks)
          expect(getStepCount(musicTrack) % parseSteps(track).length).toBe(0);
      }

      const labeledItems = [
        mode,
        mode.rankedStat,
        ...mode.hudStats,
        ...mode.resultStats,
        ...game.settings,
        ...recorded.musicTracks,
      ];
      const ids = [
        ...[...labeledItems, ...game.controls.getVirtualControls(settings)].map(({ id }) => id),
        ...game.settings.flatMap((setting) => setting.choices ?? []),
        ...recorded.messageIds,
        ...[`${mode.id}About`, 'hintTouch', 'hintKeys'],
      ];
      expect(
        ids.filter(
          (id) => !(id in { ...getModeTitles(), ...getMessages() }) && !SHARED_MESSAGE_IDS.includes(id),
        ),
      ).toEqual([]);
    });
  });

  it('returns a save that later ticks do not modify', () => {
    const session = createSession(game.modes[0].id, 4);
    const saved = rules.save(session.state);
    const before = JSON.stringify(saved);
    session.run(300);
    expect(JSON.stringify(saved)).toBe(before);
  });

  it('restores a state that shares nothing mutable with the save', () => {
    const saved = rules.save(createSession(game.modes[0].id, 4).state);
    const before = JSON.stringify(saved);
    new Session(rules, rules.restore(saved).value, createBot(4, 1)).run(300);
    expect(JSON.stringify(saved)).toBe(before);
  });

  it('rejects a corrupt or later-version save, and can step and draw every save that it accepts', () => {
    const session = createSession(game.modes[0].id, 5);
    session.run(500);
    const saved = rules.save(session.state);
    expect(rules.restore({ ...saved, version: saved.version + 1 }).error).toBe('unsupported-version');
    for (const invalidSave of [null, 7, {}, { ...saved, state: {} }])
      expect(rules.restore(invalidSave).error).toBe('corrupt');

    const random = createRandom(5);
    const { view } = createViewFixture(game);
    let acceptedCount = 0;
    for (let iteration = 0; iteration < MUTATED_SAVE_COUNT; iteration++) {
      const restored = rules.restore(mutateRandomly(saved, random));
      if (!restored.ok) continue;
      acceptedCount++;
      const resumed = new Session(rules, restored.value, createRandomInputSource(iteration));
      resumed.run(40);
      view.draw(resumed.state, { alpha: 0, elapsedMs: 16, pointer: NO_POINTER });
      expect(areAllFinite(rules.save(resumed.state).state)).toBe(true);
    }
    expect(acceptedCount, 'accepted saves').toBeGreaterThan(0);
    expect(MUTATED_SAVE_COUNT - acceptedCount, 'rejected saves').toBeGreaterThan(0);
  });

  it(`has a bot that ${goal.text}`, () => {
    const session = createSession(goal.mode, 6);
    const isGoalReached = () => goal.isReached(session.status, session.state);
    session.run(goal.maxTicks, isGoalReached);
    expect(isGoalReached()).toBe(true);
  });
});
