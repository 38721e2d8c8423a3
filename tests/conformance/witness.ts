import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Program } from '../../src/trace/program';

/** As in `at --json`. A `ref` is an index into the moment's objects. */
export type Value =
  | number
  | string
  | boolean
  | null
  | { text: string }
  | { ref: number }
  /** What compilers may differ on: a variable half made, or already destroyed. */
  | { any: true };

export type HeapObject =
  | { kind: 'list'; type: string; items: Value[]; fields: Variables; unordered?: boolean }
  | { kind: 'map'; type: string; entries: [Value, Value][]; fields: Variables; unordered?: boolean }
  /** All that lies from its address to the end of its array. */
  | { kind: 'pointer'; items: Value[] }
  | { kind: 'record'; type: string; fields: Variables }
  /** A function, or a library's object: it has an identity, and nothing to look into. */
  | { kind: 'opaque' };

/** A name that starts with `?` may be left out, as that of a function is. If shown, it must be true. */
export type Variables = Record<string, Value>;

/** A full snapshot of the real program: on entering a call, after a line, or on leaving a call. */
export interface Moment {
  kind: 'call' | 'line' | 'return';
  /** The first and last line of what has just run. */
  lines: [number, number];
  /** What was printed since the moment before. */
  output: string;
  /** The locals of each frame, without the top level. */
  stack: Variables[];
  globals: Variables;
  objects: HeapObject[];
}

/** A naive tracer on a language's real implementation. It shares no code with the engine. */
export interface Witness {
  /** The program on PATH that it runs on. */
  host: string;
  /**
   * Writes what it needs into an empty folder, and gives the host's arguments. Run there, the host
   * writes a line of JSON for each moment to `moments.jsonl`.
   */
  prepare(code: string, folder: string, language: string): Promise<string[]>;
}

/** One whose host is too slow to start for each program. */
export interface StandingWitness extends Pick<Witness, 'host'> {
  /** Runs a program on the `input` in a folder, and writes `moments.jsonl` there. */
  watch(code: string, folder: string): Promise<void>;
}

/** Gives what the host wrote to standard error. */
async function runHost(witness: Witness, program: Program, cwd: string): Promise<string> {
  const args = await witness.prepare(program.code, cwd, program.language);
  const stdin = await open(join(cwd, 'input'));
  const child = spawn(witness.host, args, { cwd, stdio: [stdin.fd, 'ignore', 'pipe'] });
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close'), stdin.close()]);
  return stderr;
}

export async function testify(
  witness: Witness | StandingWitness,
  program: Program,
): Promise<Moment[]> {
  const cwd = await mkdtemp(join(tmpdir(), 'impera-'));
  try {
    // A file, since a program cannot open /dev/stdin if that is one of Node's pipes.
    await writeFile(join(cwd, 'input'), program.input);
    const stderr = await ('watch' in witness
      ? witness.watch(program.code, cwd)
      : runHost(witness, program, cwd));
    const lines = await readFile(join(cwd, 'moments.jsonl'), 'utf8').catch(() => '');
    const moments: Moment[] = lines.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
    const last = moments.at(-1);
    if (last?.kind === 'return' && last.stack.length === 0) return moments;
    throw new Error(`The witness did not see the program end:\n${stderr ?? ''}`);
  } finally {
    await rm(cwd, { recursive: true });
  }
}
