import { DownloadError } from '../../engines/browser/download';
import { runnerFor, type BrowserRunner } from '../../engines/browser/runners';
import { LANGUAGES } from '../../engines/languages';
import type { Progress } from '../../engines/runner';
import { programSource } from '../../engines/source';
import { openTrace } from '../../subjects/opening';
import type { ListSource, Run } from '../../subjects/run';
import type { Trace } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';
import { problemOf, type Problem } from '../../trace/refusal';
import type { Program } from '../state/programs.svelte';

/** The run that is under way, or why the last one could not begin. */
class Execution {
  #progress = $state.raw<Progress>();
  #refusal = $state.raw<{ problem: Problem; program: Program }>();
  #download = $state.raw<{ error: DownloadError; language: Program['language'] }>();
  #runner: BrowserRunner | undefined;
  #warmed: BrowserRunner | undefined;

  get progress(): Progress | undefined {
    return this.#progress;
  }

  /** A problem holds only for the very program that had it. */
  problemWith(program: Program): Problem | undefined {
    return this.#refusal?.program === program ? this.#refusal.problem : undefined;
  }

  /** Why a language's engine did not arrive, which no edit of the program changes. */
  downloadErrorOf(language: Program['language']): DownloadError | undefined {
    return this.#download?.language === language ? this.#download.error : undefined;
  }

  /** Gets a language's engine ready, and leaves the connection to it. */
  warm(language: Program['language']): void {
    if (LANGUAGES[language].needsCommand) return;
    const runner = runnerFor(language);
    if (runner === this.#warmed) return;
    this.#warmed?.cool();
    (this.#warmed = runner).warm();
  }

  async run(program: Program, corrections: ListSource['corrections']): Promise<Run | undefined> {
    if (this.#progress) return undefined;
    this.#refusal = this.#download = undefined;
    try {
      const source = programSource(program);
      const trace = await this.record(source);
      return trace && openTrace({ ...trace, source: { ...source, corrections } });
    } catch (error) {
      if (error instanceof DownloadError) this.#download = { error, language: program.language };
      else this.#refusal = { problem: problemOf(error), program };
      return undefined;
    }
  }

  /** Gives nothing if another run is under way, or if this one is stopped before it begins. */
  async record(source: ProgramSource): Promise<Trace<ProgramSource> | undefined> {
    if (this.#progress) return undefined;
    const language = source.language as Program['language'];
    const runner = (this.#runner = runnerFor(language));
    this.warm(language);
    try {
      return await runner.run(source, (progress) => (this.#progress = progress));
    } finally {
      this.#progress = undefined;
    }
  }

  stop(): void {
    this.#runner?.stop();
  }
}

export const execution = new Execution();
