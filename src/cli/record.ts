import { MessageChannel, Worker } from 'node:worker_threads';
import type { EngineEvent } from '../engines/engine';
import { descriptorOf } from '../engines/languages';
import { Runner, type EngineWorker } from '../engines/runner';
import type { Reply } from '../engines/serve';
import { withPlainLineEnds } from '../engines/source';
import { MAX_MEMORY_MB, MAX_OUTPUT } from '../trace/limits';
import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { builtFile } from './installation';
import { CommandError, errorCode } from './messages';
import { readText } from './read-file';
import { answerWith, makeRoom, sharedNumber } from './worker-line';
import type { Order, Setting, WorkerLine } from './worker-line';

/** Recursion through a built-in, as in `forEach`, uses the worker's own stack. */
const STACK_MB = 128;
/** The input is kept in the trace, as the output is, and a pipe may never end. */
const MAX_PIPED_BYTES = MAX_OUTPUT;
const OUT_OF_MEMORY: EngineEvent = ['end', { reason: 'memory-limit' }];

async function readPipe(): Promise<string> {
  const text = await readText(undefined, (bytes) => {
    if (bytes > MAX_PIPED_BYTES)
      throw new CommandError(`The program’s input is more than ${MAX_PIPED_BYTES / 1e6} MB.`);
  });
  return withPlainLineEnds(text);
}

/** The run that is under way. */
interface Current extends Setting {
  readonly runner: Runner;
  readonly fail: (error: unknown) => void;
}

/** Records programs as the app does, one after another. An engine is started once for them all. */
export class Engines {
  readonly #runners = new Map<string, Runner>();
  #current: Current | undefined;
  /** A pipe can be read only once, and every program that asks gets all of it. */
  #piped: Promise<string> | undefined;

  /** Gives nothing if it was stopped before the program began. */
  record(source: ProgramSource, setting: Setting): Promise<Trace<ProgramSource> | undefined> {
    const engine = descriptorOf(source.language)?.engine ?? source.language;
    const runner = this.#runners.get(engine) ?? new Runner((hear) => this.#spawn(engine, hear));
    this.#runners.set(engine, runner);
    return new Promise((resolve, fail) => {
      this.#current = { ...setting, runner, fail };
      runner.run(source, () => undefined).then(resolve, fail);
    });
  }

  /** The Stop button: the run gives its trace so far. */
  stop(): void {
    this.#current?.runner.stop();
  }

  close(): void {
    this.stop();
    for (const runner of this.#runners.values()) runner.close();
    // A pipe that is still open would keep the command from ending.
    if (this.#piped) process.stdin.destroy();
  }

  #spawn(engine: string, onreply: (reply: Reply) => void): EngineWorker {
    const { port1: port, port2: workersPort } = new MessageChannel();
    const [backlog, isAnswered] = [sharedNumber(), sharedNumber()];
    const worker = new Worker(builtFile('cli/engine-worker.js'), {
      workerData: {
        engine,
        backlog,
        input: { port: workersPort, isAnswered },
      } satisfies WorkerLine,
      transferList: [workersPort],
      resourceLimits: { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: MAX_MEMORY_MB },
    });
    port.on('message', () => this.#givePipe((text) => answerWith(text, port, isAnswered)));
    worker.on('message', (reply: Reply) => {
      makeRoom(backlog);
      onreply(reply);
    });
    worker.on('error', (error) => {
      if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY')
        onreply({ kind: 'batch', batch: JSON.stringify([OUT_OF_MEMORY]) });
      onreply({ kind: 'failed', detail: String(error) });
    });
    worker.on('exit', (status) => onreply({ kind: 'failed', detail: `exit status ${status}` }));
    return {
      send: (source) => {
        const { folder, readsPipe = false } = this.#current ?? {};
        worker.postMessage({ source, folder, readsPipe } satisfies Order);
      },
      end() {
        port.close();
        void worker.terminate();
      },
    };
  }

  #givePipe(answer: (text: string) => void): void {
    const current = this.#current;
    current?.runner.waitFor((this.#piped ??= readPipe())).then(answer, (error: unknown) => {
      current.fail(error);
      current.runner.stop();
    });
  }
}
