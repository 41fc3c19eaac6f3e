import { expect, it, vi } from 'vitest';

vi.stubGlobal('location', { hash: '' });
vi.stubGlobal('ErrorEvent', function (type, init) {
  return { type, ...init };
});
const { getNavigationSignal, route } = await import('../../../../src/ui/router');
const { LOAD_ERROR_EVENT } = await import('../../../../src/ui/components/app-element');
const { ScreenTask } = await import('../../../../src/ui/components/screen-task');

const waitForMicrotasks = () => new Promise((resolve) => setTimeout(resolve));
const changeRoute = () => (route.value += '/next');

/** Connects a task to a fake host. `loads` gets the `resolve` and `reject` functions of each load. */
function createFixture() {
  const controllers = [];
  const host = {
    addController: (controller) => controllers.push(controller),
    requestUpdate: vi.fn(),
    dispatchEvent: vi.fn(),
  };
  const loads = [];
  const onLoad = vi.fn();
  const load = () => new Promise((resolve, reject) => loads.push({ resolve, reject }));
  const task = new ScreenTask(host, { load, onLoad });
  for (const controller of controllers) controller.hostConnected?.();
  return { host, loads, onLoad, task };
}

it('aborts the navigation signal when the route changes, and replaces it', () => {
  const signal = getNavigationSignal();
  changeRoute();
  expect(signal.aborted).toBe(true);
  expect(getNavigationSignal().aborted).toBe(false);
});

it('keeps the result of the latest load, and calls onLoad once', async () => {
  const { loads, onLoad, task } = createFixture();
  void task.reload();
  loads[1].resolve('second');
  loads[0].resolve('first');
  await waitForMicrotasks();
  expect(task.value).toBe('second');
  void task.reload();
  loads[2].resolve('third');
  await waitForMicrotasks();
  expect(task.render((value) => value)).toBe('third');
  expect(onLoad.mock.calls).toEqual([['second']]);
});

it.each(['resolve', 'reject'])('drops the outcome of %s after navigation', async (outcome) => {
  const { host, loads, onLoad, task } = createFixture();
  changeRoute();
  loads[0][outcome]('stale');
  await waitForMicrotasks();
  expect(task.value).toBeUndefined();
  expect(onLoad).not.toHaveBeenCalled();
  expect(host.dispatchEvent).not.toHaveBeenCalled();
});

it('reports a failed first load to the shell', async () => {
  const { host, loads } = createFixture();
  const error = new Error('Read failed');
  loads[0].reject(error);
  await waitForMicrotasks();
  expect(host.dispatchEvent).toHaveBeenCalledWith({ type: LOAD_ERROR_EVENT, error, bubbles: true });
});

it('keeps its value and rejects if a reload fails', async () => {
  const { host, loads, task } = createFixture();
  loads[0].resolve('first');
  await waitForMicrotasks();
  const reloaded = task.reload();
  loads[1].reject(new Error('Read failed'));
  await expect(reloaded).rejects.toThrow('Read failed');
  expect(task.value).toBe('first');
  expect(host.dispatchEvent).not.toHaveBeenCalled();
});
