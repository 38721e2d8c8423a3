import fc from 'fast-check';
import { readSetup } from '../src/hanoi/setup';
import { solve } from '../src/hanoi/solver';
import { breakpointTarget } from '../src/trace/breakpoints';
import { parseCondition } from '../src/trace/conditions';
import { seek } from '../src/trace/position';
import { findStep } from '../src/trace/search';
import { millisecondsOf, percentile, report } from './report';

function medianOf(action: () => unknown): number {
  return percentile(
    Array.from({ length: 101 }, () => millisecondsOf(action)),
    50,
  );
}

export function core(): void {
  const setup = readSetup({ n: '64' });
  report(
    'Record 64 disks, median',
    medianOf(() => solve(setup)),
    'ms',
    { under: 5 },
  );

  const trace = solve(setup);
  const steps = fc.sample(fc.noBias(fc.bigInt({ min: 1n, max: trace.root.totals.steps })), {
    seed: 1,
    numRuns: 20_000,
  });
  const seeking = millisecondsOf(() => steps.forEach((step) => seek(trace, step)));
  report('Random seek at 64 disks, mean', seeking / steps.length, 'ms', { under: 0.1 });

  const never = [{ site: 'move', condition: parseCondition('n = 65') }];
  const searching = medianOf(() => findStep(seek(trace, 1n), 1, breakpointTarget(trace, never)));
  report('Continue at 64 disks with no match, median', searching, 'ms');
}
