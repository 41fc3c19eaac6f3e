import { openPage, withBrowser } from './browser';

/** Runs in the breakout's page: the scene of ball-steps.ts on an Arcade world, with nothing drawn. */
function measurePhaserBallSteps() {
  const { Phaser, scene } = window.breakout;
  scene.game.loop.stop();

  function createWorld(ballCount, speed) {
    const world = new Phaser.Physics.Arcade.World(scene, { width: 480, height: 800 });
    const factory = new Phaser.Physics.Arcade.Factory(world);
    const bricks = factory.staticGroup();
    for (let cell = 0; cell < 400; cell++) {
      bricks.add(scene.add.rectangle(12 + (cell % 20) * 24, 12 + Math.floor(cell / 20) * 24, 24, 24));
    }
    const balls = Array.from({ length: ballCount }, () => {
      const ball = factory.existing(
        scene.add.rectangle(5 + Math.random() * 470, 490 + Math.random() * 300, 10, 10),
      );
      const angle = Math.random() * 2 * Math.PI;
      ball.body
        .setCollideWorldBounds(true)
        .setBounce(1)
        .setVelocity(Math.cos(angle) * speed, Math.sin(angle) * speed);
      return ball;
    });
    world.addCollider(balls, bricks);
    const simulate = (tickCount) => {
      for (let tick = 0; tick < tickCount; tick++) {
        world.update(0, 1000 / 60);
        world.postUpdate();
      }
    };
    return { balls, simulate };
  }

  const perSecond = {};
  for (const count of [1, 100, 1000]) {
    const { simulate } = createWorld(count, 360);
    const rates = Array.from({ length: 6 }, () => {
      const startMs = performance.now();
      simulate(500_000 / count);
      return 500_000_000 / (performance.now() - startMs);
    });
    perSecond[count] = rates.slice(1).sort((a, b) => a - b)[2];
  }
  const { balls, simulate } = createWorld(1000, 6000);
  const escaped = new Set();
  for (let tick = 0; tick < 600; tick++) {
    simulate(1);
    for (const ball of balls) if (ball.y < 480) escaped.add(ball);
  }
  return { perSecond, tunneled: { 6000: escaped.size } };
}

/** Measures both engines in one browser, unthrottled. The script is ball-steps.ts, bundled. */
export function measurePhysics(phaser, ballStepsScript) {
  return withBrowser(async (context) => {
    const { page, evaluate } = await openPage(context, phaser, { throttle: 1 });
    const phaserMetrics = await evaluate(`(${measurePhaserBallSteps})()`);
    await page.addScriptTag({ content: ballStepsScript });
    return { phaser: phaserMetrics, ours: await evaluate('ballSteps.measureBallSteps()') };
  });
}
