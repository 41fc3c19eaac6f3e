import { BOSS_IDS } from '../../src/games/bricks/levels/boss-ids';
import { BRICK_TYPES } from '../../src/games/bricks/levels/brick-types';
import { CAPSULE_TYPES } from '../../src/games/bricks/levels/capsule-types';
import { expect, test } from './support/fixtures';

test('the help page shows every brick, capsule and enemy', async ({ app, page }) => {
  await app.open('/bricks');
  await app.tap('Help');
  const otherNames = ['Sliding rows', 'Drifter'];
  await expect(page.getByRole('listitem')).toHaveCount(
    BRICK_TYPES.length + CAPSULE_TYPES.length + BOSS_IDS.length + otherNames.length,
  );
  await expect(page.getByRole('listitem').filter({ hasText: 'Energy ball' }).last()).toContainText(/\d s/);
  await expect(page.getByRole('term')).toContainText(['Drag', 'Follow finger', 'Tilt', 'Serve']);
  await app.tap('Back');
  await expect(app.getButton('New game')).toBeVisible();
});

test('incrementally redrawn bricks match a full redraw', async ({ app, page }) => {
  await app.open('/bricks/demo');
  await expect.poll(() => app.getState((state) => state.bricksBroken).catch(() => 0)).toBeGreaterThan(5);
  // Both images are captured in one task, so that no tick runs between them.
  const isIdentical = await page.evaluate(() => {
    const staticCanvas = document.querySelector('by-game-viewport canvas');
    const repainted = staticCanvas.toDataURL();
    dispatchEvent(new Event('resize'));
    return repainted === staticCanvas.toDataURL();
  });
  expect(isIdentical).toBe(true);
});
