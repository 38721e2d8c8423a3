import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import * as limits from '../../trace/limits';
import type { Problem } from '../../trace/refusal';
import type { Jdk } from './jdk';

/** What the tracer writes, each on a line. A batch is the bare array of its events. */
export type Message =
  | { readonly kind: 'batch'; readonly batch: string }
  | { readonly kind: 'ask' }
  | { readonly kind: 'refused'; readonly problem: Problem }
  | { readonly kind: 'done' };

/** The program's own memory, and as much again for the shadows of its objects. */
const HEAP_MB = 2 * limits.MAX_MEMORY_MB;
/** Enough for the deepest recursion, even if each call goes through a stream. */
const STACK_MB = 128;
/** The status with which a JVM ends on Ctrl-C. */
const INTERRUPTED = 130;

const OPTIONS = [
  `-Xmx${HEAP_MB}m`,
  `-Xss${STACK_MB}m`,
  // A run is short, and most of it is javac's start.
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  // It would leave a file behind when the JVM is killed.
  '-XX:-UsePerfData',
  // Standard output is for the tracer's messages alone.
  '-Xlog:disable',
  '-XX:+DisplayVMOutputToStderr',
  '-Dfile.encoding=UTF-8',
  '-Dline.separator=\n',
  ...Object.entries(limits).map(([name, value]) => `-Dimpera.${name}=${value}`),
];

/** The JVM of one run. It ends itself when its standard input closes, so none is ever left over. */
export class Jvm {
  readonly #process: ChildProcessWithoutNullStreams;

  constructor({ java }: Jdk, tracer: readonly string[]) {
    this.#process = spawn(java, [...OPTIONS, ...tracer], { windowsHide: true });
    // If it has died, `messages` says why.
    this.#process.stdin.on('error', () => undefined);
  }

  send(message: string): void {
    const bytes = Buffer.from(message);
    const length = Buffer.alloc(4);
    length.writeInt32BE(bytes.length);
    this.#process.stdin.write(Buffer.concat([length, bytes]));
  }

  /** They end only if Ctrl-C has reached the JVM. Any other death of it is an error. */
  async *messages(): AsyncGenerator<Message> {
    const { stdout, stderr } = this.#process;
    const death = Promise.allSettled([once(this.#process, 'close'), text(stderr)]);
    for await (const line of createInterface(stdout)) {
      yield line.startsWith('[') ? { kind: 'batch', batch: line } : (JSON.parse(line) as Message);
    }
    const [closed, complaint] = await death;
    if (closed.status === 'rejected') throw closed.reason;
    const { exitCode, signalCode } = this.#process;
    if (exitCode === INTERRUPTED || signalCode === 'SIGINT') return;
    const said = complaint.status === 'fulfilled' ? complaint.value.trim() : '';
    throw new Error(`Java ended with ${signalCode ?? `status ${exitCode}`}. ${said}`.trim());
  }

  /** It would end by itself, but first waits for the thread that reads its pipe. */
  kill(): void {
    this.#process.kill('SIGKILL');
  }
}
