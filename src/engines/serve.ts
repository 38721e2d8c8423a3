import type { ProgramSource } from '../trace/program';
import { Refusal, type Problem } from '../trace/refusal';
import type { Engine, EngineEvent, Surroundings } from './engine';

/** What a worker tells its host. */
export type Reply =
  | { readonly kind: 'ready' }
  | { readonly kind: 'batch'; readonly batch: string }
  | { readonly kind: 'done'; readonly reusable: boolean }
  | { readonly kind: 'refused'; readonly problem: Problem }
  | { readonly kind: 'failed'; readonly detail: string };

/**
 * The worker's side: starts an engine, and runs each program that it is then sent.
 * A program has only its own input, unless the host has more `outside`.
 */
export async function serve(
  start: () => Promise<Engine>,
  reply: (reply: Reply) => void,
  listen: (run: (source: ProgramSource) => void) => void,
  outside: Partial<Surroundings> = {},
): Promise<void> {
  const report = (batch: string): void => reply({ kind: 'batch', batch });

  function surroundingsOf(source: ProgramSource): Surroundings {
    return {
      folder: outside.folder,
      readInput() {
        const text = outside.readInput?.() ?? source.input;
        report(JSON.stringify([['input', text] satisfies EngineEvent]));
        return text;
      },
    };
  }

  function fail(error: unknown): void {
    if (error instanceof Refusal) reply({ kind: 'refused', problem: error.problem });
    else reply({ kind: 'failed', detail: String(error) });
  }

  try {
    const engine = await start();
    listen(async (source) => {
      try {
        reply({ kind: 'done', reusable: await engine.run(source, report, surroundingsOf(source)) });
      } catch (error) {
        fail(error);
      }
    });
    reply({ kind: 'ready' });
  } catch (error) {
    fail(error);
  }
}
