import { expect, it, vi } from 'vitest';
import { startNewLevel } from '../../../../../../src/app/levels/editor/sheets/new-level-sheet';
import { openSheet } from '../../../../../../src/ui/components/sheet';

vi.mock('../../../../../../src/ui/components/sheet', () => ({ openSheet: vi.fn() }));
vi.mock('../../../../../../src/ui/router', () => ({}));
vi.mock('../../../../../../src/app/levels/library/new-set', () => ({ renderNewSetButton: vi.fn() }));
vi.mock('../../../../../../src/app/report-result', () => ({}));
vi.mock('../../../../../../src/app/levels/level-image', () => ({}));

/** Returns the `NewLevelSheet` that the plugin receives, and a function that dismisses the sheet. */
function openNewLevelSheet() {
  let dismiss;
  vi.mocked(openSheet).mockImplementation((_title, renderContent) => {
    renderContent({ close: vi.fn(), refresh: vi.fn() });
    return new Promise((resolve) => (dismiss = resolve));
  });
  const plugin = { createStarterLevels: () => [], renderNewLevelActions: vi.fn() };
  const result = startNewLevel(plugin, { session: { document: { location: {} } } });
  const [sheet] = plugin.renderNewLevelActions.mock.lastCall;
  function dismissSheet() {
    dismiss();
    return result;
  }
  return { sheet, dismissSheet };
}

/** Starts a task that never settles, and returns its signal. */
function startTask(sheet): AbortSignal {
  const task = vi.fn(() => new Promise(() => undefined));
  void sheet.runTask(task);
  return task.mock.lastCall[0];
}

it('aborts a task when another starts', () => {
  const { sheet } = openNewLevelSheet();
  const [firstSignal, secondSignal] = [startTask(sheet), startTask(sheet)];
  expect(firstSignal.aborted).toBe(true);
  expect(secondSignal.aborted).toBe(false);
});

it('aborts a task when the sheet closes', async () => {
  const { sheet, dismissSheet } = openNewLevelSheet();
  const signal = startTask(sheet);
  await dismissSheet();
  expect(signal.aborted).toBe(true);
});

it('passes an aborted signal to a task that starts after the sheet has closed', async () => {
  const { sheet, dismissSheet } = openNewLevelSheet();
  await dismissSheet();
  expect(startTask(sheet).aborted).toBe(true);
});
