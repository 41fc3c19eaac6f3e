import { expect, it, vi } from 'vitest';

const HELP_PATH = '../../../../src/app/ios-install-help';

vi.mock('../../../../src/platform/browser/install-prompt', () => ({
  installPrompt: {},
  isIosBrowserTab: () => true,
}));
vi.mock('../../../../src/ui/components/button', () => ({ renderButton: (_label, onClick) => ({ onClick }) }));
vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('ErrorEvent', function (type, init) {
  return { type, ...init };
});
const { route } = await import('../../../../src/ui/router');
const { LOAD_ERROR_EVENT } = await import('../../../../src/ui/components/app-element');
const { renderInstallButton } = await import('../../../../src/app/home/install-button');

it('dispatches a load error if the iOS install help fails to load', async () => {
  vi.doMock(HELP_PATH, () => Promise.reject(new TypeError('Failed to fetch')));
  const target = { dispatchEvent: vi.fn() };
  await renderInstallButton().onClick({ target });
  expect(target.dispatchEvent).toHaveBeenCalledWith(expect.objectContaining({ type: LOAD_ERROR_EVENT }));
});

it('opens the iOS install help only if the route has not changed during the import', async () => {
  const showIosInstallSteps = vi.fn();
  vi.doMock(HELP_PATH, () => ({ showIosInstallSteps }));
  const clickPromise = renderInstallButton().onClick({});
  route.value = '/bricks';
  await clickPromise;
  expect(showIosInstallSteps).not.toHaveBeenCalled();

  await renderInstallButton().onClick({});
  expect(showIosInstallSteps).toHaveBeenCalledOnce();
});
