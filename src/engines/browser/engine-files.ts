import type { Download } from '../runner';
import { download, siteAddress, type SiteFile } from './download';

/** An engine's files, each by the name that the engine asks for. */
export type EngineList = Readonly<Record<string, SiteFile>>;
export type EngineBlobs = Readonly<Record<string, Blob>>;

/** The name of the worker's own script in every list. */
export const WORKER_SCRIPT = 'worker.js';

/** Copies of Impera on one origin share its caches, so each names its own by its address. */
export const engineCache = (engine: string): string => `${siteAddress()} engine ${engine}`;

/** Fetches an engine's files once, and keeps them for the page's life and for later visits. */
export class EngineFiles {
  readonly #cacheName: string;
  readonly #list: EngineList;
  #blobs: Record<string, Blob> = {};
  /** After a failure, the browser's HTTP cache may hold the very file that was wrong. */
  #cache: RequestCache = 'default';

  constructor(engine: string, list: EngineList) {
    this.#cacheName = engineCache(engine);
    this.#list = list;
  }

  /** Those that have arrived. */
  get blobs(): EngineBlobs {
    return this.#blobs;
  }

  /** Fetches those that have not. */
  async fetch(ondownload: (download: Download) => void, signal: AbortSignal): Promise<void> {
    const total = Object.values(this.#list).reduce((sum, { bytes }) => sum + bytes, 0);
    let done = 0;
    const onbytes = (bytes: number): void => ondownload({ received: done + bytes, total });
    for (const [name, file] of Object.entries(this.#list)) {
      try {
        this.#blobs[name] ??=
          (await this.#kept(file)) ??
          (await download(file, { onbytes, signal, cache: this.#cache }));
      } catch (error) {
        this.#cache = 'reload';
        throw error;
      }
      done += file.bytes;
    }
    signal.throwIfAborted();
  }

  /** For when the engine has started, which proves its files. */
  async keep(): Promise<void> {
    try {
      const cache = await caches.open(this.#cacheName);
      for (const [name, { path }] of Object.entries(this.#list)) {
        const [address, blob] = [siteAddress(path), this.#blobs[name]];
        if (blob && !(await cache.match(address))) await cache.put(address, new Response(blob));
      }
      // The service worker may be of a later version, which then keeps its own files of this engine.
      navigator.serviceWorker.controller?.postMessage(this.#cacheName);
    } catch {
      // Storage is full or barred. The engine still runs, and a later visit fetches it again.
    }
  }

  /** For when it has not. */
  forget(): void {
    this.#blobs = {};
    this.#cache = 'reload';
  }

  async #kept({ path }: SiteFile): Promise<Blob | undefined> {
    try {
      return await (await caches.match(siteAddress(path), { cacheName: this.#cacheName }))?.blob();
    } catch {
      // A page on plain HTTP has no caches.
      return undefined;
    }
  }
}
