import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { createKeyActions, createMouseDragActions } from './webdriver-actions';
import { createHomeDirectory, requireProgram, startProgram } from './processes';

async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Launches WebKitGTK's MiniBrowser on a virtual display, over classic WebDriver. */
export async function launchWebKit({ width, height }) {
  const driver = requireProgram(['WebKitWebDriver'], 'webkit2gtk-driver');
  const xvfb = requireProgram(['xvfb-run'], 'xvfb xauth');
  const port = await findFreePort();
  const xvfbArgs = ['--auto-servernum', '--server-args=-screen 0 2560x2048x24'];
  const program = startProgram(
    xvfb,
    [...xvfbArgs, driver, '--host=127.0.0.1', `--port=${port}`],
    createHomeDirectory(),
  );

  async function sendCommand(method, path, body = undefined) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => sendCommand('GET', '/status'), 60_000);
    const { sessionId, capabilities } = await sendCommand('POST', '/session', { capabilities: {} });
    const sessionPath = `/session/${sessionId}`;
    const post = (path, body = {}) => sendCommand('POST', `${sessionPath}/${path}`, body);
    const evaluate = (expression) => post('execute/sync', { script: `return ${expression}`, args: [] });
    await post('timeouts', { script: 120_000 });
    const toolbarHeight = await evaluate('outerHeight - innerHeight');
    await post('window/rect', { width, height: height + toolbarHeight });
    return {
      version: capabilities.browserVersion,
      goto: (url) => post('url', { url }),
      reload: () => post('refresh'),
      evaluate,
      stroke: (points) => post('actions', { actions: createMouseDragActions(points) }),
      keyDown: (code) => post('actions', { actions: createKeyActions('keyDown', code) }),
      keyUp: (code) => post('actions', { actions: createKeyActions('keyUp', code) }),
      screenshot: async () => Buffer.from(await sendCommand('GET', `${sessionPath}/screenshot`), 'base64'),
      close: () => sendCommand('DELETE', sessionPath).finally(program.stop),
    };
  } catch (cause) {
    await program.stop();
    throw new Error(`WebKit did not start.\n${program.log}`, { cause });
  }
}
