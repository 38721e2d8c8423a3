import { memoised } from './lists';
import { isCall, TOP_LEVEL, type Call, type Site, type Step } from './model';
import { latestStep, type LiveFrame } from './position';

const MAIN = /(^|\.)main$/;

const siteOf = (item: Step | Call | undefined): Site | undefined =>
  item && (isCall(item) ? siteOf(item.body[0]) : item.site);

const isLine = (item: Step | Call | undefined): item is Step =>
  !!item && !isCall(item) && item.kind === 'line';

/**
 * The call of `main` with which a top level ends, if the language made it and no line of the user's.
 * Such a top level only sets the globals, and the stack does not show it as a frame.
 */
export const entryPointOf = memoised(({ name, body }: Call): Call | undefined => {
  const index =
    name === TOP_LEVEL ? body.findIndex((item) => isCall(item) && MAIN.test(item.name)) : -1;
  const [before, main] = [body[index - 1], body[index]];
  if (!main || !isCall(main) || body.slice(index).some(isLine)) return undefined;
  const isCalledByLine = isLine(before) && !before.globals && before.site !== siteOf(main);
  return isCalledByLine ? undefined : main;
});

/** Whether a frame is such a top level, at a step that is no line of the program or only starts `main`. */
export function isAtNoLine(frame: LiveFrame): boolean {
  const main = frame.depth === 1 && entryPointOf(frame.call);
  if (!main) return false;
  return frame.call.body[frame.index] === main || latestStep(frame).kind !== 'line';
}

/** The frames of a stack that are the user's own. */
export function ownFrames<Frame extends { readonly call: Call }>(
  frames: readonly Frame[],
): readonly Frame[] {
  return frames[0] && entryPointOf(frames[0].call) ? frames.slice(1) : frames;
}
