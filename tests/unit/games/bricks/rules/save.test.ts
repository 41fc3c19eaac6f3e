import { describe, expect, it } from 'vitest';
import { createBot } from '../../../../../src/games/bricks/rules/bot/bot';
import { Session } from '../../../../../src/core/simulation/session';
import { rules } from '../../../../../src/games/bricks/rules/rules';
import { createLevel, BrickFixture } from '../fixture';

const cloneViaJson = (data) => JSON.parse(JSON.stringify(data));

describe('a save', () => {
  const complexLevel = createLevel('z*!c#d v@xdEd dddddd', {
    capsules: 'SmMp*s ?b&c~g SpM}Sw',
    drifters: true,
    boss: 'kiln',
  });

  it('references the level list as content, outside the state, whatever its length', () => {
    const levels = Array(5000).fill(complexLevel);
    const saveData = rules.save(rules.create(1, { levels, difficulty: 'normal' }));
    expect(saveData.content).toBe(levels);
    expect(JSON.stringify(saveData.state).length).toBeLessThan(2000);
    expect(rules.save(rules.restore(saveData).value).content).toBe(levels);
  });

  it('resumes exactly at every tick, with every mechanic active', () => {
    const createSession = () =>
      new Session(
        rules,
        rules.create(3, { levels: [complexLevel, complexLevel], difficulty: 'normal' }),
        createBot(3, 1),
      );
    const uninterrupted = createSession();
    const ticks = uninterrupted.run(1500);
    const bot = createBot(3, 1);
    let { state } = createSession();
    for (let tick = 0; tick < ticks; tick++) {
      new Session(rules, state, bot).tick();
      state = rules.restore(cloneViaJson(rules.save(state))).value;
    }
    expect(state.bricksBroken).toBeGreaterThan(15);
    expect(cloneViaJson(rules.save(state))).toEqual(cloneViaJson(rules.save(uninterrupted.state)));
  });

  it('is rejected if its levels are missing, invalid or of another size than its board', () => {
    const saveData = rules.save(new BrickFixture(complexLevel).state);
    for (const content of [
      undefined,
      [],
      [createLevel('d')],
      [complexLevel, { ...complexLevel, rows: 0 }],
      Array(1),
    ]) {
      expect(rules.restore({ ...saveData, content }).error).toBe('corrupt');
    }
  });
});
