import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/platformer/rules/bot';
import { Session } from '../../../../../src/core/simulation/session';
import { BUILT_IN_LEVELS } from '../../../../../src/games/platformer/levels/built-in';
import { joinSections } from '../../../../../src/games/platformer/levels/level';
import { createRules } from '../../../../../src/games/platformer/rules/rules';
import { isInRoom } from '../../../../../src/games/platformer/rules/terrain';
import { tuning } from '../../../../../src/games/platformer/rules/tuning';
import { readGzippedJson } from '../../../../contract/golden-run';
import { Right, createLevel, createLevelFixture, createState, createStateFixture, rules } from '../fixture';

const MAX_RUN_TICKS = 40_000;
const EXTRA_COLUMN_COUNT = 200;
const RELEASED_SAVES = readGzippedJson(
  new URL('../../../../compatibility/fixtures/saves-1.json.gz', import.meta.url),
);
const VERSION_1_SAVE = RELEASED_SAVES['platformer-adventure'].save;

/** Inserts flat ground at the left end, which moves every tile of `level` and its room. */
function widenLevel(level) {
  const extraRows = joinSections([`\n${'#'.repeat(EXTRA_COLUMN_COUNT)}`.repeat(2)]);
  return { ...level, rows: level.rows.map((line, row) => extraRows[row] + line) };
}

const WIDENED_LEVELS = BUILT_IN_LEVELS.map(widenLevel);
const APPENDED_LEVELS = [...BUILT_IN_LEVELS, createLevel('\n@\n#')];

const saveAsJson = (state) => JSON.parse(JSON.stringify(rules.save(state)));

function runBot(state, isDone = undefined) {
  const session = new Session(rules, state, createBot(1, 1));
  session.run(MAX_RUN_TICKS, isDone);
  return session;
}

describe('a save', () => {
  it('resumes exactly in mid-jump', () => {
    const { state } = runBot(createState(), ({ player }) => player.speedY < -tuning.apexSpeed);
    const [original, resumed] = [state, rules.restore(saveAsJson(state)).value].map(createStateFixture);
    expect(resumed.player.isGrounded).toBe(false);
    for (const fixture of [original, resumed]) fixture.hold(Right, 90);
    expect(resumed.state).toEqual(original.state);
  });

  it('has the levels as its content, by identity, and no level data in its state', () => {
    const saveData = rules.save(createState());
    expect(saveData.content).toBe(BUILT_IN_LEVELS);
    expect(rules.save(rules.restore(saveData).value).content).toBe(BUILT_IN_LEVELS);
    expect(saveData.state).not.toHaveProperty('levels');
    expect(saveData.state).not.toHaveProperty('map');
  });

  it.each([
    ['is missing', undefined],
    ['is empty', []],
    ['has another level count', APPENDED_LEVELS],
    ['has another width', WIDENED_LEVELS],
    ['has an invalid level', BUILT_IN_LEVELS.with(2, { ...BUILT_IN_LEVELS[2], rows: [] })],
  ])('is corrupt if its content %s', (_name, content) => {
    expect(rules.restore({ ...rules.save(createState()), content }).error).toBe('corrupt');
  });

  it('stays valid while the player falls into a pit behind the goal', () => {
    const level = { ...createLevel('\n'), rows: joinSections(['\n@ G       \n###']) };
    const fixture = createLevelFixture({ levels: [level] });
    fixture.holdUntil(Right, () => fixture.state.scene === 'ending');
    expect(rules.restore(saveAsJson(fixture.state)).error).toBeUndefined();
  });
});

describe.each([
  ['widened', WIDENED_LEVELS],
  ['appended to', APPENDED_LEVELS],
])('after the built-in levels are %s', (_name, levels) => {
  const laterRules = createRules(levels);

  it('a stored run resumes unchanged on its own levels, and can be won', () => {
    const { state } = runBot(createState(), isInRoom);
    const restored = laterRules.restore(saveAsJson(state)).value;
    expect(restored).toEqual(state);
    expect(runBot(restored).status).toMatchObject({
      phase: 'won',
      clearedLevelCount: BUILT_IN_LEVELS.length,
    });
  });

  it('a version 1 save keeps its totals and its level count, and can be won', () => {
    const { score, coins, lives, level } = VERSION_1_SAVE.state;
    const restored = laterRules.restore(VERSION_1_SAVE).value;
    expect(restored).toMatchObject({ score, coinCount: coins, lives, levelIndex: level });
    expect(laterRules.restore(saveAsJson(restored)).value).toEqual(restored);
    expect(runBot(restored).status).toMatchObject({
      phase: 'won',
      clearedLevelCount: BUILT_IN_LEVELS.length,
    });
  });

  it('a new run can be saved in its last level, and won', () => {
    const { state } = runBot(
      createState({ levels, levelIndex: levels.length - 1 }),
      ({ scene }) => scene === 'clear',
    );
    const restored = laterRules.restore(saveAsJson(state)).value;
    expect(runBot(restored).status).toMatchObject({ phase: 'won', clearedLevelCount: levels.length });
  });
});

describe('a version 1 save', () => {
  it('keeps its position if a level is appended', () => {
    expect(createRules(APPENDED_LEVELS).restore(VERSION_1_SAVE).value).toEqual(
      rules.restore(VERSION_1_SAVE).value,
    );
  });

  it('restarts its level if that level is widened', () => {
    const { player, map, levelTicks } = createRules(WIDENED_LEVELS).restore(VERSION_1_SAVE).value;
    expect(player).toMatchObject(map.start);
    expect(levelTicks).toBe(0);
  });

  it.each([
    ['sink', 'pipe-enter'],
    ['rise', 'pipe-exit'],
  ])('migrates scene %s to %s', (scene, expectedScene) => {
    const saveData = { ...VERSION_1_SAVE, state: { ...VERSION_1_SAVE.state, scene } };
    expect(rules.restore(saveData).value.scene).toBe(expectedScene);
  });

  it.each([0, 1, 2])('does not restart the unchanged built-in level %i', (level) => {
    const saveData = { ...VERSION_1_SAVE, state: { ...VERSION_1_SAVE.state, level, times: [0, 0, 0] } };
    expect(rules.restore(saveData).value.player.x).toBe(VERSION_1_SAVE.state.hero.x);
  });
});
