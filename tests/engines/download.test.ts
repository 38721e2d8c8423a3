import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { download, STALL_SECONDS } from '../../src/engines/browser/download';

const FILE = { path: 'engines/a.wasm', bytes: 3 };

/** A host that sends a byte after each of these pauses, in seconds. */
function trickle(...pauses: number[]) {
  vi.stubGlobal('fetch', async (_, { signal }) => {
    const body = new ReadableStream({
      async start(stream) {
        signal.onabort = () => stream.error(signal.reason);
        for (const pause of pauses) {
          await new Promise((resolve) => setTimeout(resolve, pause * 1000));
          if (signal.aborted) return;
          stream.enqueue(Uint8Array.of(7));
        }
        stream.close();
      },
    });
    return new Response(body);
  });
}

async function outcome(watchers?: Parameters<typeof download>[1]) {
  const settled = download(FILE, watchers).then(
    ({ size }) => size,
    ({ fault, name }) => fault ?? name,
  );
  await vi.runAllTimersAsync();
  return settled;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('location', { href: 'http://localhost/impera/' });
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

test('a slow download is waited for, and tells how far it is', async () => {
  trickle(...Array(3).fill(STALL_SECONDS - 1));
  const onbytes = vi.fn();
  expect(await outcome({ onbytes })).toBe(3);
  expect(onbytes.mock.calls.flat()).toEqual([1, 2, 3]);
});

test('a silent one has stalled, and one that ends early is cut', async () => {
  trickle(0, STALL_SECONDS + 1, 0);
  expect(await outcome()).toBe('stalled');
  trickle(0, 0);
  expect(await outcome()).toBe('cut');
});

test('a host that never answers has stalled', async () => {
  vi.stubGlobal('fetch', (_, { signal }) => new Promise((_, fail) => (signal.onabort = fail)));
  expect(await outcome()).toBe('stalled');
});

test('Stop is no fault of the download', async () => {
  trickle(0, 5, 0);
  const stop = new AbortController();
  expect(await outcome({ signal: stop.signal, onbytes: () => stop.abort() })).toBe('AbortError');
});

test.each([
  [404, 'text/plain', 'missing'],
  [200, 'text/html; charset=utf-8', 'missing'],
  [503, 'text/plain', 'unreachable'],
])('status %i with %s means that the file is %s', async (status, type, fault) => {
  vi.stubGlobal(
    'fetch',
    async () => new Response('Sorry', { status, headers: { 'content-type': type } }),
  );
  expect(await outcome()).toBe(fault);
});
