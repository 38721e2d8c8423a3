import type { ProgramSource } from '../../trace/program';
import type { Engine } from '../engine';
import { serve, type Reply } from '../serve';
import { confine } from './confine';

/** The engines fetch their own files, so their progress is read off `fetch`. */
function countFetched(oncount: (bytes: number) => void): void {
  const plainFetch = fetch;
  let bytes = 0;
  globalThis.fetch = async (...request) => {
    const response = await plainFetch(...request);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        oncount((bytes += chunk.length));
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body?.pipeThrough(counter), response);
  };
}

/** The life of a browser's worker. `bytes` is how much its engine has to fetch. */
export function work(start: () => Promise<Engine>, bytes: number): void {
  const reply: (reply: Reply) => void = postMessage.bind(globalThis);
  countFetched((fetched) => reply({ kind: 'loading', fraction: Math.min(fetched / bytes, 1) }));
  void serve(start, reply, (run) => {
    confine();
    addEventListener('message', ({ data }: MessageEvent<ProgramSource>) => run(data));
  });
}
