import { parentPort, workerData } from 'node:worker_threads';
import type { Engine } from '../engines/engine';
import { serve } from '../engines/serve';
import { askForInput, waitForRoom, type WorkerLine } from './worker-line';

const { engine, folder, backlog, input } = workerData as WorkerLine;

const ENGINES = import.meta.glob<() => Promise<Engine>>('../engines/*/engine.ts', {
  import: 'startEngine',
});

async function start(): Promise<Engine> {
  const startEngine = await ENGINES[`../engines/${engine}/engine.ts`]?.();
  if (!startEngine) throw new Error(`There is no engine in the folder ${engine}`);
  return startEngine();
}

void serve(
  start,
  (reply) => {
    waitForRoom(backlog);
    parentPort?.postMessage(reply);
  },
  (run) => parentPort?.on('message', run),
  { folder, readInput: input && (() => askForInput(input)) },
);
