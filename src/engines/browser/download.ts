/** A file of the built site. Its path is from the site's folder, and holds a hash of its content. */
export interface SiteFile {
  readonly path: string;
  readonly bytes: number;
}

/** A download is given up only after this long without a byte, however slow it is. */
export const STALL_SECONDS = 20;

export class DownloadError extends Error {
  constructor(
    readonly fault: 'unreachable' | 'missing' | 'stalled' | 'cut',
    readonly path: string,
  ) {
    super(`${path}: ${fault}`);
  }
}

/** The site's folder, for a page and for its service worker alike. */
export const siteAddress = (path = ''): string => new URL(`./${path}`, location.href).href;

interface Watchers {
  readonly onbytes?: (bytes: number) => void;
  readonly signal?: AbortSignal;
  readonly cache?: RequestCache;
}

/** Gives the whole file, or throws a `DownloadError`. */
export async function download(
  { path, bytes }: SiteFile,
  { onbytes, signal, cache }: Watchers = {},
): Promise<Blob> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', abort);
  let patience = setTimeout(abort, STALL_SECONDS * 1000);
  let fault: DownloadError['fault'] = 'unreachable';
  try {
    const response = await fetch(siteAddress(path), { signal: request.signal, cache });
    const type = response.headers.get('content-type') ?? '';
    if (response.status < 500) fault = 'missing';
    // Some hosts answer any unknown address with a page.
    if (response.ok && response.body && !type.startsWith('text/html')) {
      fault = 'cut';
      const reader = response.body.getReader();
      const chunks = [];
      let received = 0;
      for (let read = await reader.read(); !read.done; read = await reader.read()) {
        clearTimeout(patience);
        patience = setTimeout(abort, STALL_SECONDS * 1000);
        chunks.push(read.value);
        received += read.value.length;
        onbytes?.(received);
      }
      // It may be longer, where a checkout on Windows has changed the ends of its lines.
      if (received >= bytes) return new Blob(chunks, { type });
    }
  } catch {
    signal?.throwIfAborted();
    if (request.signal.aborted) fault = 'stalled';
  } finally {
    clearTimeout(patience);
    signal?.removeEventListener('abort', abort);
  }
  throw new DownloadError(fault, path);
}
