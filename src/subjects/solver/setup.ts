import {
  MAX_MISTAKEN_DISKS,
  readSetup,
  setupText,
  type Setup,
  type SetupText,
} from '../../hanoi/setup';
import type { Breakpoint } from '../../trace/breakpoints';
import { findName } from '../../trace/names';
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

/** A condition on a peg follows that peg to its new name. */
function renamed({ site, condition }: Breakpoint, before: Setup, after: Setup): Breakpoint {
  return {
    site,
    condition: condition.map((comparison) => {
      const peg = before.pegs.indexOf(findName(comparison.value, before.pegs) ?? '');
      const isPeg = comparison.name !== 'n' && /[=≠]/.test(comparison.operator);
      return { ...comparison, value: (isPeg && after.pegs[peg]) || comparison.value };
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
  return { run: runSolver(after), view: { ...(sameSteps ? view : restarted(view)), breakpoints } };
}
