import { LANGUAGES, type ProgramLanguage } from '../languages';
import { Runner, type Spawn } from '../runner';
import type { Reply } from '../serve';

const WORKERS = import.meta.glob<string>('../*/worker.ts', {
  query: '?worker&url',
  import: 'default',
  eager: true,
});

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

const RUNNERS = new Map(
  Object.entries(WORKERS).map(([path, script]) => [path, new Runner(spawner(script))]),
);

/** Languages with one engine share a runner, which starts the engine when first used. */
export function runnerFor(language: ProgramLanguage): Runner {
  return RUNNERS.get(`../${LANGUAGES[language].engine}/worker.ts`) as Runner;
}
