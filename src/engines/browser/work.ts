import type { ProgramSource } from '../../trace/program';
import type { Engine } from '../engine';
import { serve, type Reply } from '../serve';
import { confine } from './confine';
import type { EngineBlobs } from './engine-files';

/** Where an engine is told that its files are. Nothing is there: `fetch` answers for it. */
const FOLDER = 'impera://engine/';

function fetchFrom(blobs: EngineBlobs): typeof fetch {
  return async (address) => {
    const name = String(address).slice(FOLDER.length);
    if (!blobs[name]) throw new Error(`The engine has no file ${String(address)}`);
    const type = name.endsWith('.wasm') ? 'application/wasm' : 'application/octet-stream';
    return new Response(await blobs[name].arrayBuffer(), { headers: { 'content-type': type } });
  };
}

/** The life of a browser's worker. Its first message is its engine's files, and the rest are programs. */
export function work(start: (folder: string) => Promise<Engine>): void {
  const reply: (reply: Reply) => void = postMessage.bind(globalThis);
  function begin({ data }: MessageEvent<EngineBlobs>): void {
    globalThis.fetch = fetchFrom(data);
    void serve(
      () => start(FOLDER),
      reply,
      (run) => {
        confine();
        addEventListener('message', ({ data }: MessageEvent<ProgramSource>) => run(data));
      },
    );
  }
  addEventListener('message', begin, { once: true });
}
