import { expect, it, vi } from 'vitest';
import { loadServices } from '../../../../src/app/shell/load-services';

const SERVICES_PATH = '../../../../src/app/shell/services';

it('rejects if the chunk fails to load, and starts the services once after a successful retry', async () => {
  vi.doMock(SERVICES_PATH, () => Promise.reject(new TypeError('Failed to fetch')));
  await expect(loadServices()).rejects.toThrow();

  const startServices = vi.fn();
  vi.doMock(SERVICES_PATH, () => ({ startServices }));
  await Promise.all([loadServices(), loadServices()]);
  await loadServices();
  expect(startServices).toHaveBeenCalledOnce();
});
