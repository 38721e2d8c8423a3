import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll } from 'vitest';
import type { StandingWitness } from '../witness';

function start() {
  const classes = mkdtempSync(join(tmpdir(), 'impera-'));
  const sources = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.java'));
  const quick = '-XX:TieredStopAtLevel=1';
  execFileSync('javac', [`-J${quick}`, '-encoding', 'UTF-8', '-d', classes, ...sources], {
    cwd: import.meta.dirname,
  });
  const child = spawn('java', [quick, '-XX:+UseSerialGC', '-cp', classes, 'Witness', classes], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { classes, child, answers, closed: once(child, 'close') };
}

let started: ReturnType<typeof start> | undefined;

afterAll(async () => {
  if (!started) return;
  started.child.stdin.end();
  await started.closed;
  rmSync(started.classes, { recursive: true });
});

export const witness: StandingWitness = {
  host: 'javac',
  async watch(code, folder) {
    const { child, answers } = (started ??= start());
    await writeFile(join(folder, 'Main.java'), code);
    child.stdin.write(`${folder}\n`);
    await answers.next();
  },
};
