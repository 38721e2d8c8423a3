import type { Ending } from '../trace/model';

export const OUT_OF_STACK: Ending = { reason: 'depth-limit', outOfStack: true };

/** Whether the host's own stack ran out. Firefox names that `InternalError`. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack size|too much recursion/i.test(error.message);
}
