/// <reference lib="webworker" />
import { download, siteAddress, type SiteFile } from '../../engines/browser/download';
import { engineCache, type EngineList } from '../../engines/browser/engine-files';

/*
 * The page comes from the host whenever that answers, so a deployment shows at the next load. Every
 * other file has a hash in its name, so a page can only get the files of its own version. A worker
 * takes over once it holds all of its version, and earlier ones stay until no tab can need them.
 */

export interface Site {
  readonly version: string;
  /** The text of index.html. Fetched later, it could be that of another deployment. */
  readonly page: string;
  readonly files: readonly SiteFile[];
  readonly engines: Readonly<Record<string, EngineList>>;
}

/** Written in by the build. */
declare const SITE: Site;
declare const self: ServiceWorkerGlobalScope;

/** A lecture hall's network may swallow a request, and never fail it. */
const HOST_PATIENCE_MS = 3000;

const { version, page, files, engines } = SITE;
const SITE_CACHES = `${siteAddress()} site `;
const holds = (list: readonly SiteFile[], address: string): boolean =>
  list.some(({ path }) => siteAddress(path) === address);

/** One file at a time, which leaves the connection to whatever the user asks for meanwhile. */
async function fill(cacheName: string, list: readonly SiteFile[]): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const file of list) {
    const address = siteAddress(file.path);
    if (await cache.match(address)) continue;
    const earlier = await caches.match(address);
    await cache.put(address, earlier ?? new Response(await download(file, { cache: 'no-cache' })));
  }
}

async function usedEngines(): Promise<[cacheName: string, list: SiteFile[]][]> {
  const names = await caches.keys();
  return Object.entries(engines).flatMap(([engine, list]) =>
    names.includes(engineCache(engine)) ? [[engineCache(engine), Object.values(list)]] : [],
  );
}

async function keepVersion(): Promise<void> {
  await fill(SITE_CACHES + version, files);
  for (const [cacheName, list] of await usedEngines()) await fill(cacheName, list);
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(SITE_CACHES) && name !== SITE_CACHES + version) await caches.delete(name);
  }
  for (const [cacheName, list] of await usedEngines()) {
    const cache = await caches.open(cacheName);
    for (const { url } of await cache.keys()) if (!holds(list, url)) await cache.delete(url);
  }
}

/** A page of this version has opened. */
async function tidy(): Promise<void> {
  // A hard reload leaves a page without its worker.
  await self.clients.claim();
  // A tab of an earlier version may have used an engine since, or the browser dropped a cache.
  await keepVersion();
  const tabs = await self.clients.matchAll();
  const { installing, waiting } = self.registration;
  if (tabs.length === 1 && !installing && !waiting) await dropOtherVersions();
}

async function newestPage(request: Request): Promise<Response> {
  const response = await Promise.race([
    fetch(request, { cache: 'no-cache' }).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, HOST_PATIENCE_MS)),
  ]);
  return response && response.status < 500
    ? response
    : new Response(page, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}

async function keptFile(request: Request): Promise<Response> {
  return (await caches.match(request.url).catch(() => undefined)) ?? fetch(request);
}

self.addEventListener('install', (event) =>
  event.waitUntil(keepVersion().then(() => self.skipWaiting())),
);
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  event.waitUntil(holds(files, event.data) ? tidy() : keepVersion());
});
// Anything else under this folder is not ours: another copy of Impera, say, or a course's pages.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, '');
  if (request.method !== 'GET') return;
  if (request.mode === 'navigate' && [siteAddress(), siteAddress('index.html')].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (address.startsWith(siteAddress('assets/'))) event.respondWith(keptFile(request));
});
