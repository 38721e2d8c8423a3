import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { LOOPBACK } from '../support/programs';

/** A site's files, by path. */
export type Deployment = ReadonlyMap<string, Buffer>;

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export const BUILT: Deployment = new Map(
  readdirSync('dist/app', { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join('dist/app', path)).isFile())
    .map((path) => [path.replaceAll('\\', '/'), readFileSync(join('dist/app', path))]),
);

/** As after a change to all of Impera's own code: every hash of it differs, so no old name is left. */
export function nextDeployment(): Deployment {
  const assets = [...BUILT.keys()].filter((path) => path.startsWith('assets/'));
  const [, version] = /version:.(\w+)/.exec(String(BUILT.get('service-worker.js')));
  const hashes = new RegExp(
    [version, ...assets.map((path) => /(.{8})\.\w+$/.exec(path)[1])].join('|'),
    'g',
  );
  const renamed = (text: string) => text.replace(hashes, (hash) => `next${hash.slice(4)}`);
  return new Map(
    [...BUILT].map(([path, content]) => [
      renamed(path),
      extname(path) in TYPES ? Buffer.from(renamed(String(content))) : content,
    ]),
  );
}

const half = (content: Buffer) => content.subarray(0, content.length / 2);

/** The ways in which a host or a network fails to give a file. */
export const FAULTS = {
  dropped: (response) => response.destroy(),
  missing: (response) => response.writeHead(404).end(),
  stalled: (response, content) => response.write(half(content)),
  cut: (response, content) =>
    response
      .setHeader('content-length', content.length)
      .write(half(content), () => response.destroy()),
  /** As after an upload that broke off. */
  short: (response, content) => response.end(half(content)),
  spoilt: (response, content) => response.end(Buffer.alloc(content.length, '?')),
} satisfies Record<string, (response: ServerResponse, content: Buffer) => unknown>;

/** A static host for one test. Its port is new, so the browser has stored nothing for it. */
export class Host {
  /** What lies in each folder, whose name ends with a slash. */
  readonly folders = new Map<string, Deployment>();
  fault: { kind: keyof typeof FAULTS; of: RegExp } | undefined;
  /** Unless a test says otherwise, the HTTP cache can make up for nothing. */
  caching = 'no-store';
  readonly #server = createServer((request, response) => this.#answer(request.url, response));

  static async start(...folders: string[]): Promise<Host> {
    const host = new Host();
    for (const folder of folders) host.folders.set(folder, BUILT);
    await once(host.#server.listen(0, LOOPBACK), 'listening');
    onTestFinished(() => host.#server.close().closeAllConnections());
    return host;
  }

  url(path: string): string {
    const { port } = this.#server.address() as AddressInfo;
    return new URL(path, `http://${LOOPBACK}:${port}`).href;
  }

  goAway(): void {
    this.fault = { kind: 'dropped', of: /./ };
  }

  #answer(url: string, response: ServerResponse): void {
    const path = decodeURIComponent(url.replace(/\?.*/, '').replace(/\/$/, '/index.html').slice(1));
    const content = [...this.folders]
      .map(([folder, files]) => path.startsWith(folder) && files.get(path.slice(folder.length)))
      .find(Boolean);
    if (!content) return void FAULTS.missing(response);
    response.setHeader('content-type', TYPES[extname(path)] ?? 'application/octet-stream');
    response.setHeader('cache-control', this.caching);
    if (this.fault?.of.test(path)) FAULTS[this.fault.kind](response, content);
    else response.end(content);
  }
}
