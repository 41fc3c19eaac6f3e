import { beforeEach, expect, it, vi } from 'vitest';
import { confirmSlots } from '../../../../src/app/levels/slot-edits';
import { loadSlotsContext } from '../../../../src/app/levels/slots-context';
import { manifest as bricksManifest } from '../../../../src/games/bricks/manifest';
import { getNavigationSignal } from '../../../../src/ui/router';
import { createLevel, openTab, putRaw } from '../../../support/storage/tab';

vi.mock('../../../../src/app/levels/slot-edits', () => ({ confirmSlots: vi.fn() }));
vi.mock('../../../../src/app/play/panels/scored-panels', () => ({ renderScoredPanel: vi.fn() }));
vi.mock('../../../../src/app/play/thumbnails', () => ({}));
vi.mock('../../../../src/ui/router', () => ({ getNavigationSignal: vi.fn() }));

let navigationController;

beforeEach(async () => {
  navigationController = new AbortController();
  vi.mocked(getNavigationSignal).mockReturnValue(navigationController.signal);
  vi.mocked(confirmSlots).mockResolvedValue('play');
  await putRaw(openTab(), 'draft/0', { version: 1, stamp: 1, value: createLevel('Draft') });
});

it('confirms edited slots before a new run', async () => {
  const { prepareLevels, playableLevels } = await loadSlotsContext(bricksManifest, bricksManifest.levels);
  expect(await prepareLevels()).toEqual(playableLevels);
  expect(confirmSlots).toHaveBeenCalledOnce();
});

it('shows no prompt if the player navigates while the level plugin loads', async () => {
  const loadPlugin = () => {
    navigationController.abort();
    return bricksManifest.levels.loadPlugin();
  };
  const { prepareLevels } = await loadSlotsContext(bricksManifest, { ...bricksManifest.levels, loadPlugin });
  expect(await prepareLevels()).toBeUndefined();
  expect(confirmSlots).not.toHaveBeenCalled();
});
