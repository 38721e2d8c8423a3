import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestContext } from 'vitest';

export type Command = readonly [program: string, ...args: string[]];

export interface Outcome {
  /** Null if the program was killed. */
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Below the tests' own limit, so that a program that hangs does not outlive its test. */
const TIME_LIMIT_MS = 100_000;

/** A folder in which to run programs, removed when its test ends. */
export class Workspace {
  readonly #folder = mkdtempSync(join(tmpdir(), 'impera-'));

  constructor(context: TestContext) {
    context.onTestFinished(() => rmSync(this.#folder, { recursive: true }));
  }

  pathOf(file: string): string {
    return join(this.#folder, file);
  }

  write(file: string, text: string): void {
    writeFileSync(this.pathOf(file), text);
  }

  /** Runs in the C locale, so that a program cannot owe its UTF-8 to the machine's settings. */
  run([program, ...args]: Command, input = ''): Promise<Outcome> {
    const env = { ...process.env, LC_ALL: 'C' };
    const options = { cwd: this.#folder, env, timeout: TIME_LIMIT_MS };
    return new Promise((resolve) => {
      const child = execFile(program, args, options, (_error, stdout, stderr) =>
        resolve({ status: child.exitCode, stdout: stdout.replaceAll('\r\n', '\n'), stderr }),
      );
      // A program may exit without reading its input; its outcome tells the rest.
      child.stdin?.on('error', () => {}).end(input);
    });
  }
}
