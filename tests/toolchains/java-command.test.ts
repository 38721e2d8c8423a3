import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { sharedNumber } from '../../src/cli/worker-line';
import { findJdk } from '../../src/engines/java/jdk';
import { follow, IMPERA, outputOf, program, start } from '../cli/command';
import { folderOf } from '../support/hosts';
import { refusalOf } from '../support/runs';
import { inMain } from './java';
import { requireProgram } from './programs';

beforeEach((context) => void requireProgram(context, 'javac'));

const WAIT = { timeout: 60_000, interval: 50 };

function trace(args: string[], env: NodeJS.ProcessEnv, input = '') {
  const options = { env: { ...process.env, ...env }, input, encoding: 'utf8' } as const;
  return spawnSync(process.execPath, [IMPERA, 'trace', ...args], options);
}

test('a file of any name reads its pipe and prints UTF-8, in any locale, and moves the towers', () => {
  const code = readFileSync('tests/fixtures/programs/java/Turnuri.java', 'utf8');
  const [file, saved] = program('temă 3.java', `package liceu;\n${code}`.replace('"n="', '""'));
  const { status, stdout, stderr } = trace([file, '-o', saved], { LC_ALL: 'C' }, '2\n');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^Mută discul 1 de pe A pe B\n.*\n.*\n3 mutări\n$/);
  expect(outputOf('check', saved)).toContain('The shortest solution');
});

describe('without a JDK', () => {
  test('one line says what to install', () => {
    const [file, saved] = program('Main.java', inMain(''));
    const runtime = folderOf({ java: '', 'java.exe': '' });
    const { status, stderr } = trace([file, '-o', saved], { PATH: runtime, JAVA_HOME: '' });
    expect(status).toBe(2);
    expect(stderr).toMatch(/^impera: Java needs a JDK 17 or later, and none was found\..*\n$/);
  });

  test('one that is too old is named, or passed over for a newer', () => {
    const programs = ['java', 'javac', 'java.exe', 'javac.exe'].map((name) => [`bin/${name}`, '']);
    const old = folderOf({ ...Object.fromEntries(programs), release: 'JAVA_VERSION="1.8.0_402"' });
    expect(refusalOf(() => findJdk({ JAVA_HOME: old }))).toEqual({
      code: 'no-jdk',
      found: '1.8.0_402',
    });
    expect(findJdk({ JAVA_HOME: old, PATH: process.env.PATH }).version).not.toBe('1.8.0_402');
  });

  test.skipIf(process.platform === 'win32')('a stub that finds none counts as none', () => {
    const stub = '#!/bin/sh\necho "Unable to locate a Java Runtime." >&2; exit 1';
    const bin = join(folderOf({ 'bin/java': stub, 'bin/javac': stub }), 'bin');
    chmodSync(join(bin, 'javac'), 0o755);
    expect(refusalOf(() => findJdk({ PATH: bin }))).toEqual({ code: 'no-jdk' });
  });
});

describe.skipIf(process.platform === 'win32')('no JVM is left', () => {
  /** A program that tells its process's id, and then is busy for ever in a library. */
  function endless() {
    const note = join(folderOf({}), 'pid');
    const code = inMain(`System.out.println("begun");
      Thread.sleep(300);
      try (var out = new PrintStream(${JSON.stringify(note)})) { out.println(ProcessHandle.current().pid()); }
      java.util.stream.Stream.generate(Object::new).count();`);
    const read = () => (existsSync(note) ? readFileSync(note, 'utf8') : '');
    const pid = async () => (await expect.poll(read, WAIT).toMatch(/\n/), read().trim());
    return { code, pid };
  }

  async function expectEnded(pid: string) {
    const state = () => spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout;
    // It is a zombie until its parent has looked.
    await expect.poll(state, WAIT).toMatch(/^\s*(Z|$)/);
  }

  test('when the command is killed', async () => {
    const { code, pid } = endless();
    const [file, saved] = program('Main.java', code);
    const { child } = start('trace', file, '-o', saved);
    const jvm = await pid();
    child.kill('SIGKILL');
    await expectEnded(jvm);
  });

  test('after Ctrl-C, which keeps the trace', async () => {
    const { code, pid } = endless();
    const [file, saved] = program('Main.java', code);
    // A terminal signals the whole group of processes.
    const { child, ended } = follow(
      spawn(process.execPath, [IMPERA, 'trace', file, '-o', saved], { detached: true }),
    );
    const jvm = await pid();
    process.kill(-child.pid, 'SIGINT');
    await ended;
    await expectEnded(jvm);
    const { ending, steps } = JSON.parse(readFileSync(saved, 'utf8'));
    expect(ending.reason).toBe('stopped');
    expect(steps.map((step) => step[2])).toContain('begun\n');
  });

  test('when the watchdog ends the worker, and the command lives on', async () => {
    const { code, pid } = endless();
    const backlog = sharedNumber();
    const workerData = { engine: 'java', backlog };
    const worker = new Worker(join(dirname(IMPERA), 'engine-worker.js'), { workerData });
    onTestFinished(() => void worker.terminate());
    worker.on('message', () => Atomics.store(backlog, 0, 0));
    await once(worker, 'message');
    worker.postMessage({ source: { kind: 'program', language: 'java', code, input: '' } });
    const jvm = await pid();
    await worker.terminate();
    await expectEnded(jvm);
  });
});
