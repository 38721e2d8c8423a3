import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

/** The built command: `npm test` builds it first. */
export const IMPERA = fileURLToPath(new URL('../../dist/cli/impera.js', import.meta.url));

export function impera(...args: string[]) {
  const options = { encoding: 'utf8', maxBuffer: Infinity, timeout: 100_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [IMPERA, ...args], options);
  return { status, stdout, stderr };
}

/** The output of a command that succeeds and has nothing else to say. */
export function outputOf(...args: string[]) {
  const { stdout, ...rest } = impera(...args);
  expect(rest).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** The one line with which a command is refused. */
export function complaintOf(...args: string[]) {
  const { stderr, ...rest } = impera(...args);
  expect(rest).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^impera: .+\n$/);
  return stderr;
}

/** Follows a process, which is ended with its test. */
export function follow(child: ChildProcessWithoutNullStreams) {
  onTestFinished(() => void child.kill());
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, stderr }));
  const firstOutput = () =>
    Promise.race([
      once(child.stdout, 'data').then(String),
      ended.then(() => Promise.reject(new Error(`It ended without output: ${stderr}`))),
    ]);
  return { child, ended, firstOutput };
}

export const start = (...args: string[]) => follow(spawn(process.execPath, [IMPERA, ...args]));

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'impera-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Writes a program in a folder of its own. Gives its path, and one for its trace. */
export function program(name: string, code: string) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, name), code);
  return [join(folder, name), join(folder, 'run.impera.json')];
}
