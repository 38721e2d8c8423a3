import { runnerFor } from '../../engines/browser/runners';
import type { Progress, Runner } from '../../engines/runner';
import { programSource } from '../../engines/source';
import { openTrace } from '../../subjects/opening';
import type { ListSource, Run } from '../../subjects/run';
import { problemOf, type Problem } from '../../trace/refusal';
import type { Program } from '../state/programs.svelte';

/** The run that is under way, or why the last one could not begin. */
class Execution {
  #progress = $state.raw<Progress>();
  #refusal = $state.raw<{ problem: Problem; program: Program }>();
  #runner: Runner | undefined;

  get progress(): Progress | undefined {
    return this.#progress;
  }

  /** A problem holds only for the very program that had it. */
  problemWith(program: Program): Problem | undefined {
    return this.#refusal?.program === program ? this.#refusal.problem : undefined;
  }

  async run(program: Program, corrections: ListSource['corrections']): Promise<Run | undefined> {
    if (this.#progress) return undefined;
    const runner = (this.#runner = runnerFor(program.language));
    this.#refusal = undefined;
    try {
      const source = programSource(program);
      const trace = await runner.run(source, (progress) => (this.#progress = progress));
      // If that run cost the engine, a new one starts while the user reads the trace.
      runner.prepare();
      return trace && openTrace({ ...trace, source: { ...source, corrections } });
    } catch (error) {
      this.#refusal = { problem: problemOf(error), program };
      return undefined;
    } finally {
      this.#progress = undefined;
    }
  }

  stop(): void {
    this.#runner?.stop();
  }
}

export const execution = new Execution();
