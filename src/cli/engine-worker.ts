import { parentPort, workerData } from 'node:worker_threads';
import type { Engine } from '../engines/engine';
import { serve } from '../engines/serve';

async function start(): Promise<Engine> {
  if (workerData === 'python') return (await import('../engines/python/engine')).startPython();
  return (await import('../engines/javascript/engine')).startJavaScript();
}

void serve(
  start,
  (reply) => parentPort?.postMessage(reply),
  (run) => parentPort?.on('message', run),
);
