import { setTimeout as sleep } from 'node:timers/promises';
import { PADDLE } from '../../src/games/bricks/rules/tuning';
import { FIELD_WIDTH } from '../../src/games/bricks/levels/level';
import { openPage, withBrowser } from './browser';

/** Runs in the page: after the next touch move, the frames that pass until the paddle's row of pixels changes. */
function countFramesUntilPaddleMoves(paddleYFraction) {
  const canvas = document.querySelector('[aria-label=Playfield]');
  const readPixelRow = () =>
    canvas.getContext('2d').getImageData(0, paddleYFraction * canvas.width, canvas.width, 1).data;
  const findLeftEdge = () => readPixelRow().findIndex((value, index) => index % 4 === 3 && value > 250) / 4;
  const initialLeftEdge = findLeftEdge();
  return new Promise((resolve) => {
    const countFrames = async () => {
      let frameCount = 0;
      do {
        await new Promise(window.probe.frame);
        frameCount++;
      } while (Math.abs(findLeftEdge() - initialLeftEdge) < 20 && frameCount < 60);
      resolve(frameCount);
    };
    addEventListener('pointermove', countFrames, { once: true });
  });
}

/** Returns the maximum latency in frames from a touch to the drawn paddle, over 20 moves. 1 is the next frame. */
export function measureTouchLatency(subject) {
  return withBrowser(async (context) => {
    const tab = await openPage(context, subject);
    await tab.startNewGame('bricks');

    await tab.touchscreen.down(195, 700);
    const frameCounts = [];
    for (let move = 0; move < 20; move++) {
      await sleep(150);
      await tab.evaluate(
        `void (window.counting = (${countFramesUntilPaddleMoves})(${(PADDLE.top + PADDLE.height / 2) / FIELD_WIDTH}))`,
      );
      await tab.touchscreen.move(move % 2 ? 150 : 240, 700);
      frameCounts.push(await tab.evaluate('counting'));
    }
    return Math.max(...frameCounts);
  });
}
