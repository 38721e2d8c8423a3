import { Worker } from 'node:worker_threads';
import { Runner } from '../engines/runner';
import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { builtFile } from './installation';

/** Recursion through a built-in, as in `sum(f(x) for …)`, uses the worker's own stack. */
const STACK_MB = 16;

/** Records a program as the app does. Ctrl-C is the Stop button: it keeps the trace so far. */
export async function record(
  source: ProgramSource,
  engine: string,
): Promise<Trace<ProgramSource> | undefined> {
  const runner = new Runner((onreply) => {
    const worker = new Worker(builtFile('cli/engine-worker.js'), {
      workerData: engine,
      resourceLimits: { stackSizeMb: STACK_MB },
    });
    worker.on('message', onreply);
    worker.on('error', (error) => onreply({ kind: 'failed', detail: String(error) }));
    worker.on('exit', (status) => onreply({ kind: 'failed', detail: `exit status ${status}` }));
    return { send: (program) => worker.postMessage(program), end: () => void worker.terminate() };
  });
  const stop = (): void => runner.stop();
  process.once('SIGINT', stop);
  try {
    return await runner.run(source, () => undefined);
  } finally {
    process.off('SIGINT', stop);
    runner.close();
  }
}
