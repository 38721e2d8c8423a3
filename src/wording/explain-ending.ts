import { MAX_DEPTH, type Trace } from '../trace/model';
import type { ProgramSource } from '../trace/program';
import type { Catalogue } from './catalogue';
import { withFullStop } from './quote';

const READS_INPUT = /\b(input|prompt|readFileSync)\s*\(|\bstdin\b/;

export function lacksInput({ code, input }: ProgramSource): boolean {
  return input.trim() === '' && READS_INPUT.test(code);
}

/** How a user's program ended, with the likely cause where a common slip fits. */
export function explainEnding(
  { root, ending }: Trace,
  source: ProgramSource,
  { yours, hosting }: Catalogue,
): string {
  const { reason, detail = '' } = ending;
  if (reason === 'finished' && root.totals.calls === 1n) return yours.noCalls;
  // The top level is no level of the recursion.
  const depth = root.totals.depth - 1;
  const told =
    reason === 'depth-limit' && depth < MAX_DEPTH
      ? hosting.outOfStack(depth)
      : yours.endings[reason](detail, depth);
  return reason !== 'finished' && lacksInput(source)
    ? `${withFullStop(told)} ${yours.noInput}`
    : told;
}
