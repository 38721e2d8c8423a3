import { seek } from '../../trace/position';
import type { Session } from '../state/session.svelte';

/** The most frames that stepping can put on the stack, where a block is one frame. */
export function shownDepth({ run: { trace }, folding: { levels, opened } }: Session): number {
  const { depth } = trace.root.totals;
  if (levels >= depth) return depth;
  const deepestOpen = Math.max(levels, ...opened.map((step) => seek(trace, step).frames.length));
  return Math.min(depth, deepestOpen + 1);
}
