import {
  MAX_MISTAKEN_DISKS,
  readSetup,
  setupText,
  type Setup,
  type SetupText,
} from '../../hanoi/setup';
import type { Breakpoint } from '../../trace/breakpoints';
import { compares, isOrdering, mapComparisons } from '../../trace/conditions';
import { isFlawless } from '../findings';
import type { Link } from '../link';
import type { Run } from '../run';
import { readView } from '../view-link';
import { restarted, type Shown } from '../view-state';
import { runSolver } from '.';

/** For what only Hanoi has: the setup of a run, if the solver made it. */
export function setupOf({ trace: { source } }: Run): Setup | undefined {
  return source.kind === 'solver' ? source.setup : undefined;
}

/** The keys of a link that make a run again. Only the solver's has them. */
export function setupLink(run: Run): Link {
  const setup = setupOf(run);
  return setup ? setupText(setup) : {};
}

export function runFor(link: Link): Run {
  return runSolver(readSetup(link));
}

export function readSolverLink(link: Link): Shown {
  const run = runFor(link);
  return { run, view: readView(run, link) };
}

/** If a run's solver is mistaken, its run on the fewest disks for which it goes wrong. */
export function smallestFailure(run: Run): Run | undefined {
  const setup = isFlawless(run) ? undefined : setupOf(run);
  for (let disks = 1; setup && disks <= MAX_MISTAKEN_DISKS; disks++) {
    const smaller = runSolver({ ...setup, disks });
    if (!isFlawless(smaller)) return smaller;
  }
  return undefined;
}

/** In quotes, unless nothing in it could be read as part of a condition. */
function asValue(name: string): string {
  if (/^[\p{L}\p{N}]+$/u.test(name)) return name;
  return name.includes('"') ? `'${name}'` : `"${name}"`;
}

/** A condition on a peg follows that peg to its new name. */
function renamed({ site, condition }: Breakpoint, before: Setup, after: Setup): Breakpoint {
  return {
    site,
    condition: mapComparisons(condition, (comparison) => {
      const peg = before.pegs.findIndex((name) => compares({ ...comparison, operator: '=' }, name));
      const name = comparison.name !== 'n' && !isOrdering(comparison) && after.pegs[peg];
      return name && name !== before.pegs[peg]
        ? { ...comparison, value: asValue(name) }
        : comparison;
    }),
  };
}

/** The solver's run with some of its setup changed. Where its steps stay the same, so does the place. */
export function reconfigured({ run, view }: Shown, change: SetupText): Shown {
  const before = readSetup(setupLink(run));
  const after = readSetup({ ...setupText(before), ...change });
  const [same, sameSteps] = [
    (setup: Setup) => setup,
    ({ disks, variant }: Setup) => [disks, { ...variant, order: undefined }],
  ].map((part) => JSON.stringify(part(before)) === JSON.stringify(part(after)));
  if (same) return { run, view };
  const breakpoints = view.breakpoints.map((breakpoint) => renamed(breakpoint, before, after));
  // A stop's question was worded for the run that it had.
  const kept = sameSteps && !view.round?.only ? view : restarted(view);
  return { run: runSolver(after), view: { ...kept, breakpoints } };
}
