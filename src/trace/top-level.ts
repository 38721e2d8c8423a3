import { memoised } from './lists';
import { isCall, TOP_LEVEL, type Call } from './model';

/**
 * Whether a call is a top level that only starts others, as where a program begins at `main`.
 * It is then no part of the user's code, and no view shows it as a frame.
 */
export const onlyStarts = memoised(
  ({ name, body }: Call): boolean =>
    name === TOP_LEVEL &&
    body.some(isCall) &&
    body.every((item) => isCall(item) || item.kind !== 'line'),
);

/** The frames of a stack that are the user's own. */
export function ownFrames<Frame extends { readonly call: Call }>(
  frames: readonly Frame[],
): readonly Frame[] {
  return frames[0] && onlyStarts(frames[0].call) ? frames.slice(1) : frames;
}
