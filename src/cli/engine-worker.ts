import { parentPort, workerData } from 'node:worker_threads';
import type { Engine, Surroundings } from '../engines/engine';
import { serve } from '../engines/serve';
import { askForInput, waitForRoom, type Order, type WorkerLine } from './worker-line';

const { engine, backlog, input } = workerData as WorkerLine;
/** Those of the program that runs now. */
const outside: Partial<Surroundings> = {};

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
  (run) =>
    parentPort?.on('message', ({ source, folder, readsPipe }: Order) => {
      Object.assign(outside, {
        folder,
        readInput: readsPipe ? () => askForInput(input) : undefined,
      });
      run(source);
    }),
  outside,
);
