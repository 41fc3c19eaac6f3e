import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { renderANSI } from 'uqr';
import { afterAll, expect, it } from 'vitest';
import { formatStartupMessage, serveApp } from '../../../src/cli/commands/serve';
import { captureOutput } from './capture-output';

const directory = mkdtempSync(join(tmpdir(), 'brickyard-'));
const appDirectory = join(directory, 'dist');
mkdirSync(appDirectory);
writeFileSync(join(appDirectory, 'index.html'), '<title>Game</title>');
writeFileSync(join(directory, 'dist-notes.txt'), 'private');

const { result: server, stdout } = await captureOutput(() => serveApp(appDirectory, { port: 0 }));
const { address, port } = server.address();

afterAll(() => {
  server.close();
  rmSync(directory, { recursive: true });
});

/** Returns the status code for `path`, which is sent without the normalization that `fetch` applies. */
async function getHttpStatus(path, headers = {}) {
  const [response] = await once(get({ host: address, port, path, headers, agent: false }), 'response');
  return response.resume().statusCode;
}

it('listens on the loopback address by default and prints the URL', async () => {
  expect(address).toBe('127.0.0.1');
  expect(stdout).toContain(`http://localhost:${port}/`);
  expect(await (await fetch(`http://${address}:${port}/`)).text()).toBe('<title>Game</title>');
});

it('serves files created after startup, with Cache-Control: no-cache', async () => {
  writeFileSync(join(appDirectory, 'sw.js'), '');
  const { headers } = await fetch(`http://${address}:${port}/sw.js`);
  expect(headers.get('content-type')).toContain('javascript');
  expect(headers.get('cache-control')).toBe('no-cache');
});

it('returns 404 for missing, outside and malformed paths, and ignores an invalid range', async () => {
  for (const path of ['/absent.js', '/../dist-notes.txt', '/%2e%2E/dist-notes.txt', '/%', '/%00']) {
    expect(await getHttpStatus(path)).toBe(404);
  }
  expect(await getHttpStatus('/', { range: 'bytes=9-2' })).toBe(200);
});

it('reports a port in use and a missing build', async () => {
  expect(await captureOutput(() => serveApp(appDirectory, { port }))).toEqual({
    result: undefined,
    stdout: '',
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
  expect((await captureOutput(() => serveApp(directory, { port: 0 }))).stderr).toContain('npm run build');
});

it('prints a QR code of the network URL and the HTTPS warning', () => {
  const anyAddress = { address: '0.0.0.0', port: 1986 };
  const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
  const wifi = [{ address: '192.0.2.7', family: 'IPv4', internal: false }];
  const text = formatStartupMessage(anyAddress, true, () => ({ lo, wifi }));
  expect(text).toContain(renderANSI('http://192.0.2.7:1986/', { border: 2 }));
  expect(text).toContain('Installing, offline play and tilt need https');
  expect(formatStartupMessage(anyAddress, true, () => ({ lo }))).toContain('no network');
});
