import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram, freePort, LOOPBACK, untilListening } from '../support/programs';
import type { Browser } from './browser';

export const WEBKIT = findProgram('xvfb-run') && findProgram('WebKitWebDriver');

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
  const send = <Value = void>(path: string, body?: object) =>
    driver.send<Value>(`/${sessionId}/${path}`, body);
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
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    press: (value) => act('key', { type: 'keyDown', value }, { type: 'keyUp', value }),
    screenshot: async () => Buffer.from(await send<string>('screenshot'), 'base64'),
    async close() {
      await driver.send(`/${sessionId}`, undefined, 'DELETE').finally(driver.end);
    },
  };
}
