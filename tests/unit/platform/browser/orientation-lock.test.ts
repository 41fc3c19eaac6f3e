import { expect, it, vi } from 'vitest';
import { lockOrientation } from '../../../../src/platform/browser/orientation-lock';

it('locks the current orientation until the signal aborts', async () => {
  const orientation = { type: 'landscape-secondary', lock: vi.fn(async () => {}), unlock: vi.fn() };
  vi.stubGlobal('screen', { orientation });
  const controller = new AbortController();
  lockOrientation(controller.signal);
  await new Promise(setImmediate);
  expect(orientation.lock).toHaveBeenCalledWith('landscape-secondary');
  expect(orientation.unlock).not.toHaveBeenCalled();
  controller.abort();
  expect(orientation.unlock).toHaveBeenCalledOnce();
});
