import { describe, expect, it } from 'vitest';
import { Button } from '../../../../../../src/core/simulation/input';
import { GameEventType } from '../../../../../../src/games/bricks/rules/events';
import { DRIFTER } from '../../../../../../src/games/bricks/rules/tuning';
import { createLevel, BrickFixture } from '../../fixture';

describe('drifters', () => {
  const createDrifterFixture = () =>
    new BrickFixture(createLevel('d', { drifters: true, offsetX: 0, offsetY: 500 }));

  it('spawn only if the level enables them, up to maxCount, and stay above maxY', () => {
    expect(new BrickFixture().runTicks(1000).state.drifters.count).toBe(0);
    const fixture = createDrifterFixture();
    const drifterYs = Array.from({ length: 5000 }, () =>
      fixture.runTicks().state.drifters.items.map(({ y }) => y),
    ).flat();
    expect(fixture.state.drifters.count).toBe(DRIFTER.maxCount);
    expect(Math.max(...drifterYs)).toBe(DRIFTER.maxY);
  });

  it('deflect the ball, are destroyed by it and award points', () => {
    const fixture = createDrifterFixture().runTicks(200);
    const { x, y } = fixture.state.drifters.items[0];
    fixture.launchBall(x, y + 40, 0, -1).runUntilEvent(GameEventType.DrifterDestroyed);
    expect(fixture.ball.dirY).toBeGreaterThan(0);
    expect(fixture.state.score).toBe(DRIFTER.points);
    expect(fixture.state.drifters.count).toBe(0);
  });

  it('can be shot', () => {
    const fixture = createDrifterFixture().runTicks(200).collectCapsules('laser');
    Object.assign(fixture.state.drifters.items[0], { x: 317, y: 500, dirX: 0, dirY: 1 });
    expect(fixture.runUntilEvent(GameEventType.DrifterDestroyed, { held: Button.A })).toBeLessThan(15);
  });
});
