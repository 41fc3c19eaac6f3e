import { chromium } from '@playwright/test';
import { getLaunchOptions } from '../support/browser';

export async function launchChromium(viewport) {
  const browser = await chromium.launch(getLaunchOptions());
  const page = await browser.newPage({ viewport, locale: 'en-GB' });
  return {
    version: browser.version(),
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async stroke([first, ...rest]) {
      await page.mouse.move(...first);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    keyDown: (code) => page.keyboard.down(code),
    keyUp: (code) => page.keyboard.up(code),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
