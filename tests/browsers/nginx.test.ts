import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync } from 'node:fs';
import { expect, onTestFinished, test, type TestContext } from 'vitest';
import { freePort, LOOPBACK, untilListening } from '../support/programs';
import { requireProgram } from '../toolchains/programs';
import { Workspace } from '../toolchains/workspace';
import { inBrowsers } from './each-browser';
import { PROGRAMS } from './programs';

/** With the media types and compression that nginx is installed with. */
async function serveByNginx(context: TestContext, folder: string) {
  const nginx = requireProgram(context, 'nginx');
  const [workspace, port] = [new Workspace(context), await freePort()];
  const root = workspace.pathOf('.');
  // Started by root, nginx reads as another user.
  chmodSync(root, 0o755);
  cpSync('dist/app', workspace.pathOf(folder), { recursive: true });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  workspace.write(
    'nginx.conf',
    `daemon off; pid nginx.pid; error_log stderr; events {}
    http {
      include /etc/nginx/mime.types; default_type application/octet-stream; gzip on;
      access_log off; ${temporary.map((kind) => `${kind}_temp_path temporary;`).join(' ')}
      server { listen ${LOOPBACK}:${port}; root ${root}; }
    }`,
  );
  const server = spawn(nginx, ['-p', root, '-c', 'nginx.conf'], { stdio: 'inherit' });
  const stop = async () => void (server.kill() && (await once(server, 'exit')));
  onTestFinished(stop);
  await untilListening(server, port);
  return { url: `http://${LOOPBACK}:${port}/${folder}`, stop };
}

inBrowsers(['Firefox'], (open) => {
  test('each engine starts on stock nginx under “impera (1)”, and Python again without it', async (context) => {
    const { url, stop } = await serveByNginx(context, 'impera (1)');
    // Without its last slash, as people type it.
    const app = await open(url);
    for (const { file, factorial } of Object.values(PROGRAMS)) {
      await app.run(file, factorial);
      await app.expectPrinted('120');
    }
    await expect.poll(() => app.inPage(() => !!navigator.serviceWorker.controller)).toBe(true);

    await stop();
    await app.open(`${url}/`);
    await app.run(PROGRAMS.Python.file, PROGRAMS.Python.deep);
    await app.expectPrinted('990');
  });
});
