import { countWhile } from '../trace/lists';
import { Refusal } from '../trace/refusal';
import type { Count } from '../wording/numbers';
import { depthOf } from './excerpt';
import type { Job } from './format';

declare module '../trace/refusal' {
  interface Problems {
    /** `levels` is the most that would fit, if any would. */
    'export-too-large': Excess & { format: string; levels: number | undefined };
  }
}

export type SizeUnit =
  'bytes' | 'rows' | 'edges' | 'characters' | 'levels' | 'points' | 'nodes' | 'pages';

/** By how much an export passes a limit. */
export interface Excess {
  readonly count: Count;
  readonly limit: number;
  readonly unit: SizeUnit;
}

/** Thrown by a format's `plan`. `withinLimits` turns it into a refusal that says what would fit. */
class TooLarge extends Error {
  constructor(readonly excess: Excess) {
    super(`${excess.count} ${excess.unit} are more than ${excess.limit}`);
  }
}

export function checkSize(count: Count, limit: number, unit: SizeUnit): void {
  if (count > limit) throw new TooLarge({ count, limit, unit });
}

export function withinLimits<Planned>(
  format: string,
  job: Job,
  plan: (job: Job) => Planned,
): Planned {
  function attempt(levels: number): Planned | TooLarge {
    try {
      return plan({ ...job, levels });
    } catch (error) {
      if (error instanceof TooLarge) return error;
      throw error;
    }
  }

  const outcome = attempt(job.levels);
  if (!(outcome instanceof TooLarge)) return outcome;
  const fewer = Array.from({ length: depthOf(job) - 1 }, (_, index) => index + 1);
  const levels = countWhile(fewer, (levels) => !(attempt(levels) instanceof TooLarge)) || undefined;
  throw new Refusal({ code: 'export-too-large', format, ...outcome.excess, levels });
}
