import type { ProgramLanguage } from '../../trace/program';
import { Runner, type Spawn } from '../runner';
import type { Reply } from '../serve';
import javascriptWorker from './javascript-worker?worker&url';
import pythonWorker from './python-worker?worker&url';

/** A worker from a blob inherits the page's security policy, which one from an address does not. */
function spawner(script: string): Spawn {
  const loader = `import ${JSON.stringify(new URL(script, import.meta.url).href)};`;
  const address = URL.createObjectURL(new Blob([loader], { type: 'text/javascript' }));
  return (onreply) => {
    const worker = new Worker(address, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => onreply(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onreply({ kind: 'failed', detail: event.message ?? '' });
    };
    return { send: (source) => worker.postMessage(source), end: () => worker.terminate() };
  };
}

const quickJs = new Runner(spawner(javascriptWorker));

/** Each starts its engine when first used. */
export const RUNNERS: Record<ProgramLanguage, Runner> = {
  python: new Runner(spawner(pythonWorker)),
  javascript: quickJs,
  typescript: quickJs,
};
