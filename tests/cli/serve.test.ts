import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { complaintOf, follow, IMPERA, start, temporaryFolder } from './command';

const addressOf = async (server) => new URL(await server.firstOutput());

test('serves the app on this machine, and names a busy port', async () => {
  const url = await addressOf(start('serve', '--port', '0'));
  expect(url.hostname).toBe('127.0.0.1');
  expect(await (await fetch(url)).text()).toContain('<title>Impera');
  expect(complaintOf('--port', url.port)).toContain(`Port ${url.port} is in use`);
});

test('with no arguments it serves, even if the usual port is busy', async () => {
  const first = await addressOf(start());
  const second = await addressOf(start());
  expect(second.port).not.toBe(first.port);
  expect((await fetch(second)).status).toBe(200);
});

test('serves WebAssembly as such, and nothing outside the app', async () => {
  const root = temporaryFolder();
  cpSync(dirname(IMPERA), join(root, 'dist/cli'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  writeFileSync(join(root, 'package.json'), '{"type":"module"}');
  const serve = () =>
    follow(spawn(process.execPath, [join(root, 'dist/cli/impera.js'), '--port', '0']));
  expect((await serve().ended).stderr).toContain('npm run build');

  mkdirSync(join(root, 'dist/app'));
  for (const file of ['app/index.html', 'app/engine.wasm', 'app-notes.txt']) {
    writeFileSync(join(root, 'dist', file), 'x');
  }
  const url = await addressOf(serve());
  // Not fetch, which would tidy the path before sending it.
  const ask = (path: string) =>
    new Promise((answered) => get(url, { path }, (response) => answered(response.resume())));
  expect((await ask('/engine.wasm')).headers['content-type']).toBe('application/wasm');
  for (const path of ['/../../package.json', '/%2e%2e/cli/impera.js', '/../app-notes.txt', '/%']) {
    expect((await ask(path)).statusCode, path).toBe(404);
  }
});
