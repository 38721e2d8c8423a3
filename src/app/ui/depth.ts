import { TOP_LEVEL } from '../../trace/model';
import { seek } from '../../trace/position';
import { traceUpTo } from '../../trace/up-to';
import type { Session } from '../state/session.svelte';

/** The most frames that stepping can put on the stack, where a block is one frame. */
export function shownDepth({ run: { trace }, folding }: Session): number {
  const { levels, opened, visited } = folding;
  const { depth } = trace.root.totals;
  if (levels >= depth) return depth;
  const deepestOpen = opened.reduce(
    (deepest, step) => Math.max(deepest, seek(trace, step).frames.length),
    Math.max(levels, visited?.depth ?? 0),
  );
  return Math.min(depth, deepestOpen + 1);
}

/** How deep the run goes, as far as that may be told. */
export function knownDepth({ run: { trace }, veil }: Session): number {
  return (veil?.hidesTotals ? traceUpTo(trace, veil.horizon) : trace).root.totals.depth;
}

/** The most frames that the tree shows a node for, counting a program's top level. */
export function branchDepth(session: Session): number {
  const { run, folding } = session;
  const deepest = folding.opened.length > 0 ? undefined : run.subject.deepestBranch?.();
  return Math.min(shownDepth(session), deepest ?? Infinity);
}

/** How many frames at the bottom of the stack take no level on the screen: a program's top level. */
export function framesBelowLevels({ run }: Session): number {
  return Number(run.trace.root.name === TOP_LEVEL);
}

export function treeRows(session: Session): number {
  return Math.max(branchDepth(session) - framesBelowLevels(session), 1);
}
