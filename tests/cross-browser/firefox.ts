import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { createKeyActions, createMouseDragActions } from './webdriver-actions';
import { createHomeDirectory, requireProgram, startProgram } from './processes';

/** Preferences that disable a new profile's background network requests. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'intl.accept_languages': 'en-GB',
};

/** Returns a function that sends a WebDriver BiDi command and waits for its result. */
async function connectBidi(address) {
  const socket = new WebSocket(`${address}/session`);
  await once(socket, 'open');
  const pendingRequests = new Map();
  let lastId = 0;
  socket.addEventListener('message', ({ data }) => {
    const response = JSON.parse(data);
    pendingRequests.get(response.id)?.(response);
  });
  return async (method, params) => {
    socket.send(JSON.stringify({ id: ++lastId, method, params }));
    const { error, message, result } = await new Promise((resolve) => pendingRequests.set(lastId, resolve));
    if (error) throw new Error(`Firefox, ${method}: ${error}: ${message}`);
    return result;
  };
}

export async function launchFirefox(viewport) {
  const firefox = requireProgram(['firefox-esr', 'firefox'], 'firefox-esr');
  const homeDirectory = createHomeDirectory();
  const lines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(homeDirectory, 'user.js'), lines.join(''));
  const args = ['--headless', '--no-remote', '--profile', homeDirectory, '--remote-debugging-port', '0'];
  const program = startProgram(firefox, args, homeDirectory);

  try {
    const [address] = await vi.waitUntil(() => program.log.match(/ws:\S+(?=\n)/), 60_000);
    const send = await connectBidi(address);
    const { capabilities } = await send('session.new', { capabilities: {} });
    const { context } = await send('browsingContext.create', { type: 'tab' });
    await send('browsingContext.setViewport', { context, viewport });
    const perform = (actions) => send('input.performActions', { context, actions });
    return {
      version: capabilities.browserVersion,
      goto: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
      reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
      async evaluate(expression) {
        const response = await send('script.evaluate', {
          expression,
          target: { context },
          awaitPromise: true,
        });
        if (response.exceptionDetails) throw new Error(response.exceptionDetails.text);
        return response.result.value;
      },
      stroke: (points) => perform(createMouseDragActions(points)),
      keyDown: (code) => perform(createKeyActions('keyDown', code)),
      keyUp: (code) => perform(createKeyActions('keyUp', code)),
      screenshot: async () =>
        Buffer.from((await send('browsingContext.captureScreenshot', { context })).data, 'base64'),
      close: () => send('browser.close', {}).finally(program.stop),
    };
  } catch (cause) {
    await program.stop();
    throw new Error(`Firefox did not start.\n${program.log}`, { cause });
  }
}
