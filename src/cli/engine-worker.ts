import { parentPort, workerData } from 'node:worker_threads';
import type { Engine } from '../engines/engine';
import { serve } from '../engines/serve';

const ENGINES = import.meta.glob<() => Promise<Engine>>('../engines/*/engine.ts', {
  import: 'startEngine',
});

async function start(): Promise<Engine> {
  const startEngine = await ENGINES[`../engines/${workerData}/engine.ts`]?.();
  if (!startEngine) throw new Error(`There is no engine in the folder ${workerData}`);
  return startEngine();
}

void serve(
  start,
  (reply) => parentPort?.postMessage(reply),
  (run) => parentPort?.on('message', run),
);
