/** Every way out of a worker: to the network, to the site's storage, to pages, or to a fresh realm. */
const WAYS_OUT = [
  'fetch',
  'fetchLater',
  'XMLHttpRequest',
  'WebSocket',
  'WebSocketStream',
  'WebTransport',
  'EventSource',
  'FontFace',
  'importScripts',
  'indexedDB',
  'caches',
  'cookieStore',
  'navigator',
  'webkitRequestFileSystem',
  'webkitRequestFileSystemSync',
  'webkitResolveLocalFileSystemURL',
  'webkitResolveLocalFileSystemSyncURL',
  'postMessage',
  'BroadcastChannel',
  'Notification',
  'Worker',
  'SharedWorker',
];

/**
 * Takes them from this worker for good. Python can reach the JavaScript around it, so hiding its
 * bridge is not enough. The page's content security policy, which the worker inherits, also bars
 * other hosts, and the `eval` that could otherwise import a script.
 */
export function confine(): void {
  for (let holder: object | null = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of WAYS_OUT) Reflect.deleteProperty(holder, name);
  }
}
