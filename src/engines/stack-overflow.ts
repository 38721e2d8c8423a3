import type { Ending } from '../trace/model';

export const OUT_OF_STACK: Ending = { reason: 'depth-limit', outOfStack: true };

/** Whether the host's own stack ran out. Firefox names that `InternalError`. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/i.test(error.message);
}

/** As arguments they take 64 KB of the stack, which is enough to report a batch. */
const HEADROOM = new Array<number>(8192).fill(0);

/** Overflows the stack now if it is nearly full, rather than half way through what comes next. */
export function demandHeadroom(): void {
  Math.max(...HEADROOM);
}
