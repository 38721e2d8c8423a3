import { untrack } from 'svelte';
import { seek } from '../../trace/position';
import type { Session } from '../state/session.svelte';

/** The most frames that stepping can put on the stack, where a block is one frame. */
export function shownDepth(session: Session): number {
  const { trace } = session.run;
  const { depth } = trace.root.totals;
  const { levels } = session.folding;
  if (levels >= depth) return depth;
  // These two are what the folding is made of, so they change only with it.
  const { view, visited } = untrack(() => session.scene);
  const deepestOpen = view.opened.reduce(
    (deepest, step) => Math.max(deepest, seek(trace, step).frames.length),
    Math.max(levels, visited.at(-1)?.depth ?? 0),
  );
  return Math.min(depth, deepestOpen + 1);
}
