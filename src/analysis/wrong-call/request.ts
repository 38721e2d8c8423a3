import type { Trace, Call, Variables } from '../../trace/model';
import type { ProgramSource } from '../../trace/program';

/** A call of one run, to be made in another program. Its values are read at the step that entered it. */
export interface Request {
  readonly call: Call;
  /** Those that the other program has too, and that must hold the same before the call. */
  readonly globals: Variables;
}

/** A correct program. */
export interface Reference {
  /** Its own run. */
  readonly trace: Trace<ProgramSource>;
  /** Runs it once more, ending with the call. Gives nothing if that cannot be written or run. */
  run(request: Request): Promise<Trace<ProgramSource> | undefined>;
}
