import type { Reference } from '../analysis/wrong-call/request';
import type { Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import { Refusal } from '../trace/refusal';
import { descriptorOf } from './languages';
import { Stage, Unwritable, type StageWriter } from './stage';

/** By engine. They are no part of a language's descriptor, which the first screen loads. */
const WRITERS: Record<string, () => Promise<{ writeStage: StageWriter }>> = {
  python: () => import('./python/staging'),
  javascript: () => import('./javascript/staging'),
  cpp: () => import('./cpp/staging'),
  java: () => import('./java/staging'),
};

/** A correct program, from its own run and a way to run others. */
export function referenceOf(
  trace: Trace<ProgramSource>,
  record: (source: ProgramSource) => Promise<Trace<ProgramSource> | undefined>,
): Reference {
  return {
    trace,
    async run(request) {
      const writer = await WRITERS[descriptorOf(trace.source.language)?.engine ?? '']?.();
      if (!writer) return undefined;
      try {
        return await record({ ...trace.source, ...writer.writeStage(new Stage(request), trace) });
      } catch (error) {
        if (error instanceof Unwritable || error instanceof Refusal) return undefined;
        throw error;
      }
    },
  };
}
