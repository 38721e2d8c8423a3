import { MessageChannel, Worker } from 'node:worker_threads';
import type { EngineEvent } from '../engines/engine';
import { Runner, type EngineWorker } from '../engines/runner';
import type { Reply } from '../engines/serve';
import { withPlainLineEnds } from '../engines/source';
import { MAX_MEMORY_MB, MAX_OUTPUT } from '../trace/limits';
import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { builtFile } from './installation';
import { CommandError, errorCode } from './messages';
import { readText } from './read-file';
import { answerWith, makeRoom, sharedNumber, type WorkerLine } from './worker-line';

/** Recursion through a built-in, as in `forEach`, uses the worker's own stack. */
const STACK_MB = 128;
/** The input is kept in the trace, as the output is, and a pipe may never end. */
const MAX_PIPED_BYTES = MAX_OUTPUT;
const OUT_OF_MEMORY: EngineEvent = ['end', { reason: 'memory-limit' }];

interface Setting extends Pick<WorkerLine, 'engine' | 'folder'> {
  /** Whether the command's standard input is the program's, should that ask for any. */
  readonly readsPipe: boolean;
}

function spawn(line: WorkerLine, onreply: (reply: Reply) => void): EngineWorker {
  const worker = new Worker(builtFile('cli/engine-worker.js'), {
    workerData: line,
    transferList: line.input ? [line.input.port] : [],
    resourceLimits: { stackSizeMb: STACK_MB, maxOldGenerationSizeMb: MAX_MEMORY_MB },
  });
  worker.on('message', (reply: Reply) => {
    makeRoom(line.backlog);
    onreply(reply);
  });
  worker.on('error', (error) => {
    if (errorCode(error) === 'ERR_WORKER_OUT_OF_MEMORY')
      onreply({ kind: 'batch', batch: JSON.stringify([OUT_OF_MEMORY]) });
    onreply({ kind: 'failed', detail: String(error) });
  });
  worker.on('exit', (status) => onreply({ kind: 'failed', detail: `exit status ${status}` }));
  return { send: (program) => worker.postMessage(program), end: () => void worker.terminate() };
}

async function readPipe(): Promise<string> {
  const text = await readText(undefined, (bytes) => {
    if (bytes > MAX_PIPED_BYTES)
      throw new CommandError(`The program’s input is more than ${MAX_PIPED_BYTES / 1e6} MB.`);
  });
  return withPlainLineEnds(text);
}

/** Records a program as the app does. Ctrl-C is the Stop button: it keeps the trace so far. */
export async function record(
  source: ProgramSource,
  { readsPipe, ...place }: Setting,
): Promise<Trace<ProgramSource> | undefined> {
  const { port1: port, port2: workersPort } = new MessageChannel();
  const isAnswered = sharedNumber();
  const input = readsPipe ? { port: workersPort, isAnswered } : undefined;
  const runner = new Runner((onreply) =>
    spawn({ ...place, input, backlog: sharedNumber() }, onreply),
  );
  let hasAsked = false;
  const unreadable = new Promise<never>((_, reject) => {
    port.once('message', () => {
      hasAsked = true;
      runner.waitFor(readPipe()).then((text) => answerWith(text, port, isAnswered), reject);
    });
  });
  const stop = (): void => runner.stop();
  process.once('SIGINT', stop);
  try {
    return await Promise.race([runner.run(source, () => undefined), unreadable]);
  } finally {
    process.off('SIGINT', stop);
    runner.stop();
    runner.close();
    port.close();
    // A pipe that is still open would keep the command from ending.
    if (hasAsked) process.stdin.destroy();
  }
}
