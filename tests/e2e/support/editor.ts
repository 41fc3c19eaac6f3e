// Drives the level editor, given the `app` of a tab.
import { expect } from '@playwright/test';
import { getCellRect } from '../../../src/app/levels/editor/canvas/camera';

/** If `level` is given, it is stored in the first slot. */
export async function openEditor(app, level = undefined) {
  if (level) {
    await app.open('/settings');
    await app.seedRecords({ 'slot/0': { version: 1, stamp: 1, value: { source: level, versions: [] } } });
  }
  await app.open('/bricks/editor');
  await expect
    .poll(() => app.page.locator('by-level-grid').evaluate((grid) => Boolean(grid.availableSize)))
    .toBe(true);
}

export function getEditedLevel({ page }) {
  return page.locator('by-level-grid').evaluate((grid) => grid.level);
}

/** Selects a tab, a tool or a palette entry by its accessible name. */
export function selectRadio({ page }, name) {
  return page.getByRole('radio', { name, exact: true }).tap();
}

export async function getCellCenter({ page }, [column, row]) {
  const [camera, cellLayout, gridBounds] = await page
    .locator('by-level-grid')
    .evaluate((grid) => [grid.camera, grid.geometry.cellLayout, grid.getBoundingClientRect().toJSON()]);
  const { x, y, width, height } = getCellRect(camera, cellLayout, { column, row });
  return [gridBounds.x + x + width / 2, gridBounds.y + y + height / 2];
}

/** Drags with a single move event. `from` and `to` are `[column, row]`. */
export async function dragCells(app, from, to) {
  await app.touchscreen.drag(await getCellCenter(app, from), await getCellCenter(app, to), { steps: 1 });
}
