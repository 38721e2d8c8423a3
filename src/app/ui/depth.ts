import { seek } from '../../trace/position';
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
