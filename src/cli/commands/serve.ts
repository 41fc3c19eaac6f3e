import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { renderANSI } from 'uqr';
import { getSystemErrorMessage } from '../messages';

const LOOPBACK_ADDRESS = '127.0.0.1';

const HTTPS_WARNING = `Over plain http a phone plays by touch only. Installing, offline play and tilt need https:
see docs/guide/hosting.md.`;

/** Serves the built app in `directory` and prints its URL. On failure, prints an error and returns undefined. */
export async function serveApp(
  directory: string,
  { port, host }: { port: number; host?: string },
): Promise<Server | undefined> {
  if (!existsSync(join(directory, 'index.html'))) {
    console.error(`brickyard: There is no built app in ${directory}. Run "npm run build".`);
    return undefined;
  }
  const server = createServer(createStaticFileHandler(directory));
  try {
    await once(server.listen(port, host || LOOPBACK_ADDRESS), 'listening');
  } catch (error) {
    console.error(`brickyard: ${formatListenError(error as NodeJS.ErrnoException, port, host)}`);
    return undefined;
  }
  console.log(formatStartupMessage(server.address() as AddressInfo, Boolean(host)));
  return server;
}

function createStaticFileHandler(directory: string): RequestListener {
  // `dev` disables sirv's file cache, so that a rebuild is served without a restart.
  const send = sirv(directory, { dev: true, etag: true });
  return (request, response) => {
    // sirv 2 throws on a range with start > end, and allows `..` traversal to sibling paths that have
    // `directory` as a prefix.
    delete request.headers.range;
    if (/(\.|%2e){2}/i.test(request.url ?? '')) response.writeHead(404).end();
    else send(request, response);
  };
}

function formatListenError(error: NodeJS.ErrnoException, port: number, host = 'localhost'): string {
  if (error.code !== 'EADDRINUSE')
    return `Cannot listen on ${host}, port ${port}: ${getSystemErrorMessage(error)}.`;
  return `Port ${port} is in use. If Brickyard is running already, open http://localhost:${port}/.
Otherwise stop the other program, or choose a port with --port. A browser keeps separate saves for each.`;
}

/** Returns the local URL and, if `isNetworkExposed`, the network URLs with a QR code for the first. */
export function formatStartupMessage(
  { address, port }: AddressInfo,
  isNetworkExposed: boolean,
  getNetworkInterfaces = networkInterfaces,
): string {
  const formatUrl = (hostname: string): string =>
    `http://${hostname.includes(':') ? `[${hostname}]` : hostname}:${port}/`;
  const isAnyAddress = address === '0.0.0.0' || address === '::';
  const localHostname = isAnyAddress || address === LOOPBACK_ADDRESS ? 'localhost' : address;
  const localMessage = `Brickyard is at ${formatUrl(localHostname)} (Ctrl+C stops it).`;
  if (!isNetworkExposed) return `${localMessage}\nTo play on a phone, add --host.`;

  const externalAddresses = Object.values(getNetworkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map((entry) => entry.address);
  const urls = (isAnyAddress ? externalAddresses : [address]).map(formatUrl);
  const networkMessage = urls.length
    ? `On a phone in the same network, open ${urls.join(' or ')}\n\n${renderANSI(urls[0], { border: 2 })}`
    : 'This computer is on no network, so a phone cannot reach it.';
  return `${localMessage}\n${networkMessage}\n\n${HTTPS_WARNING}`;
}
