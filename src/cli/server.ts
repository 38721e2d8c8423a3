import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import sirv from 'sirv';
import { builtFile } from './installation';
import { cannot, CommandError, errorCode } from './messages';

/** This machine only. */
const HOST = '127.0.0.1';
/** The browser keeps settings by address, so the port stays the same whenever it can. */
const USUAL_PORT = 4173;
const ANY_FREE_PORT = 0;

async function listen(server: Server, port: number): Promise<string> {
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    if (errorCode(error) !== 'EADDRINUSE') throw cannot(`serve on port ${port}`, error);
    throw new CommandError(`Port ${port} is in use. Give another with --port, or leave it out.`);
  }
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}

/** A file that is served beside the app. */
interface Extra {
  readonly path: string;
  chunks(): Iterable<string>;
}

/** Serves the built app and gives its address. Only a port that was asked for has to be free. */
export function serveApp(port: number | undefined, extra?: Extra): Promise<string> {
  // `dev` looks each file up when it is asked for, so a rebuild cannot bring the server down.
  const app = sirv(dirname(builtFile('app/index.html')), { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!extra || request.url !== `/${extra.path}`) return app(request, response);
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    // A reader that leaves early is no fault of the server's.
    pipeline(extra.chunks(), response).catch(() => undefined);
  });
  if (port !== undefined) return listen(server, port);
  return listen(server, USUAL_PORT).catch(() => listen(server, ANY_FREE_PORT));
}
