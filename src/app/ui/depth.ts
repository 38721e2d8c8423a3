import type { Session } from '../state/session.svelte';

/** The most frames that stepping can put on the stack, where a block is one frame. */
export function shownDepth({ run, view }: Session): number {
  return Math.min(run.trace.root.totals.depth, view.levels + 1);
}
