import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST_DIRECTORY = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Every browser test runs under a sub-path, as on a shared host. */
const BASE_PATH = '/some/path';

/** Serves a build without HTTP caching, so that only the service worker can answer offline. */
export async function serveSite(rootDirectory = DIST_DIRECTORY) {
  const createFileHandler = (root) =>
    sirv(root, { dev: true, setHeaders: (response) => response.setHeader('Cache-Control', 'no-store') });
  let handleFileRequest = createFileHandler(rootDirectory);
  let dropPattern;
  let droppedCount = 0;
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${BASE_PATH}/`)) return response.writeHead(404).end();
    if (dropPattern?.test(request.url)) {
      droppedCount++;
      return request.socket.destroy();
    }
    request.url = request.url.slice(BASE_PATH.length);
    handleFileRequest(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    url: `${origin}${BASE_PATH}/`,
    deploy: (root) => (handleFileRequest = createFileHandler(root)),
    /** Closes the connection of each request whose URL matches `pattern`. Pass undefined to stop. */
    dropRequests: (pattern) => (dropPattern = pattern),
    getDroppedCount: () => droppedCount,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Copies the build to `outputDirectory` with every script renamed, as after a real change. */
export function createNextBuild(outputDirectory) {
  cpSync(DIST_DIRECTORY, outputDirectory, { recursive: true });
  const assets = readdirSync(join(outputDirectory, 'assets'));
  const scripts = assets.filter((name) => name.endsWith('.js'));
  for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = scripts.reduce(
      (content, name) => content.replaceAll(name, `next-${name}`),
      readFileSync(join(outputDirectory, path), 'utf8'),
    );
    writeFileSync(
      join(outputDirectory, path),
      text.replace(/"revision":"(?=\w+","url":"index\.html")/, '$&next'),
    );
  }
  for (const name of scripts)
    renameSync(join(outputDirectory, 'assets', name), join(outputDirectory, 'assets', `next-${name}`));
  return outputDirectory;
}
