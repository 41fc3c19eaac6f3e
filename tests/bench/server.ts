import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const MIME_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves a directory like a static host: precompressed with gzip, and cacheable. */
export async function serveGzipped(directory) {
  const bodies = new Map(
    readdirSync(directory, { recursive: true })
      .filter((path) => statSync(join(directory, path)).isFile())
      .map((path) => [
        `/${path.replaceAll('\\', '/')}`,
        gzipSync(readFileSync(join(directory, path)), { level: 9 }),
      ]),
  );
  const getPath = (url) => new URL(url, site.origin).pathname.replace(/\/$/, '/index.html');
  const server = createServer((request, response) => {
    const path = getPath(request.url);
    if (site.down) return request.socket.destroy();
    if (!bodies.has(path)) return response.writeHead(404).end();
    const type = MIME_TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(200, {
      'content-type': type,
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
    });
    response.end(bodies.get(path));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  server.unref();
  const origin = `http://127.0.0.1:${server.address().port}`;
  const site = {
    origin,
    url: `${origin}/`,
    down: false,
    bytesOf: (url) => bodies.get(getPath(url))?.length ?? 0,
  };
  return site;
}
