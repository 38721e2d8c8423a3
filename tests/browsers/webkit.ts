import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, LOOPBACK, untilListening } from '../support/programs';
import type { Browser, Tab } from './browser';

/** Two clicks within this time would count as a double one. */
const DOUBLE_CLICK_MS = 500;
/** As WebDriver writes them. */
const KEYS = { PageDown: '\uE00F' };

/** WebKitGTK has no headless mode, so it gets a screen of its own. */
async function startDriver() {
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    [
      '-a',
      '-s',
      '-screen 0 2000x1400x24',
      'WebKitWebDriver',
      `--host=${LOOPBACK}`,
      `--port=${port}`,
    ],
    // A group of its own, so that the screen and the browser end with it.
    { detached: true, stdio: 'ignore' },
  );
  const stop = () => void process.kill(-(driver.pid as number));
  await untilListening(driver, port);
  process.once('exit', stop);

  async function send<Value>(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const url = `http://${LOOPBACK}:${port}/session${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value as Value;
  }
  async function end() {
    process.off('exit', stop);
    stop();
    await once(driver, 'exit');
  }
  return { send, end };
}

export async function launchWebKit(): Promise<Browser> {
  const driver = await startDriver();
  const { sessionId } = await driver.send<{ sessionId: string }>('', { capabilities: {} });
  const session = `/${sessionId}`;
  /** It stays open, since the session ends with its last window. */
  const first = await driver.send<string>(`${session}/window`);
  let front = first;
  let lastClick = 0;

  async function show(handle: string) {
    if (front !== handle) await driver.send(`${session}/window`, { handle });
    front = handle;
  }

  async function newTab(): Promise<Tab> {
    await show(first);
    const { handle } = await driver.send<{ handle: string }>(`${session}/window/new`, {
      type: 'window',
    });
    async function send<Value = void>(path: string, body?: object, method?: string) {
      await show(handle);
      return driver.send<Value>(`${session}/${path}`, body, method);
    }
    const evaluate = <Value>(expression: string) =>
      send<Value>('execute/sync', { script: `return (${expression});`, args: [] });
    const act = (type: string, ...actions: object[]) =>
      send('actions', { actions: [{ type, id: type, actions }] });

    return {
      async open(url) {
        await send('url', { url: 'about:blank' });
        await send('url', { url });
      },
      async resize({ width, height }) {
        const bars = await evaluate<number>('outerHeight - innerHeight');
        await send('window/rect', { width, height: height + bars });
      },
      evaluate,
      async click(x, y) {
        const point = { x: Math.round(x), y: Math.round(y) };
        const duration = Math.max(lastClick + DOUBLE_CLICK_MS - Date.now(), 0);
        await act(
          'pointer',
          { type: 'pause', duration },
          { type: 'pointerMove', ...point },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        );
        lastClick = Date.now();
      },
      async scrollDown(x, y) {
        const point = { x: Math.round(x), y: Math.round(y) };
        await act('wheel', { type: 'scroll', ...point, deltaX: 0, deltaY: 5000 });
        // The driver would take a second turn as the same state of the wheel, and do nothing.
        await send('actions', undefined, 'DELETE');
      },
      press: (key) =>
        act('key', ...['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] }))),
      screenshot: async () => Buffer.from(await send<string>('screenshot'), 'base64'),
      close: () => send('window', undefined, 'DELETE'),
    };
  }
  return {
    newTab,
    close: () => driver.send<undefined>(session, undefined, 'DELETE').finally(driver.end),
  };
}
