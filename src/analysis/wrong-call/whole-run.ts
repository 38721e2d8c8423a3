// Whether a run is right as a whole, by a reference.
import { itemAt } from '../../trace/lists';
import { isCall } from '../../trace/model';
import { callLineOf } from '../../trace/program';
import { givesNothing, printedFrom, resultOf } from './account';
import { isConstructor, trimmed } from './conventions';
import { inOwnRun } from './counterparts';
import { resultsDiffer, type Difference } from './difference';
import { drawAlike, strokesOf } from './drawing';
import type { Judge } from './judge';
import { holdsUnlike } from './layouts';
import type { Recorded } from './surroundings';
import { calleesOf, hasAnswer, suspectsIn, type Suspect } from './suspects';

export type Ruling =
  | { readonly verdict: 'right' }
  /** `suspect` is an outermost call that is wrong, and else the top level. */
  | { readonly verdict: 'wrong'; readonly suspect: Suspect; readonly difference: Difference }
  | {
      readonly verdict: 'unknown';
      readonly why: 'other-calls' | 'nothing-to-compare' | 'not-comparable';
    };

/** Of a top level that calls in a loop, these are looked at first. The search finds a later one. */
const MAX_OUTERMOST = 12;

/** The first step that counts. With a call, what the top level did before it is the author's own testing. */
function startOf(trace: Recorded): number {
  const line = callLineOf(trace.source);
  let step = 1;
  for (const item of line === undefined ? [] : trace.root.body) {
    if (!isCall(item) && item.kind === 'line' && item.site === line) return step;
    step += isCall(item) ? Number(item.totals.steps) : 1;
  }
  return 1;
}

const printedIn = (trace: Recorded): string =>
  printedFrom(trace, startOf(trace), Number(trace.root.totals.steps));

/** No one sees the spaces at the end of a line. */
const asSeen = (text: string): string =>
  text
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();

function outermostIn(trace: Recorded): Suspect[] {
  const start = startOf(trace);
  return [...calleesOf(trace, itemAt(suspectsIn(trace), 0))].filter(
    ({ call }) => (call.entered ?? 0) >= start && hasAnswer(call),
  );
}

/** Of the user's call. `undefined` if the reference gives no result, or the two cannot be compared. */
function finalResultsDiffer(trace: Recorded, other: Recorded): boolean | undefined {
  if (!trace.source.call || givesNothing(other.root)) return undefined;
  const results = [trace, other].flatMap(({ root }) => resultOf(root) ?? []);
  return !givesNothing(trace.root) && holdsUnlike(results, trace, other)
    ? undefined
    : resultsDiffer({ trace, call: trace.root }, other.root);
}

function outcomeDifference(
  trace: Recorded,
  other: Recorded,
  isResultWrong?: boolean,
): Difference | undefined {
  if (isResultWrong)
    return { in: 'result', own: resultOf(trace.root), expected: resultOf(other.root) };
  const [own, expected] = [printedIn(trace), printedIn(other)];
  if (asSeen(own) !== asSeen(expected)) return { in: 'output', own, expected };
  // With a call, the drawing of each top level is no part of the comparison.
  const isDrawnAlike = trace.source.call || drawAlike(trace, trace.root, other, other.root);
  return isDrawnAlike ? undefined : { in: 'drawing' };
}

/** Of programs that print the same, one may still leave the wrong thing in an argument that it was to fill. */
async function rulingOnArguments(judge: Judge, outermost: readonly Suspect[]): Promise<Ruling> {
  const { trace, reference } = judge;
  for (const suspect of outermost.slice(-MAX_OUTERMOST)) {
    if (isConstructor(suspect.call) || !inOwnRun({ trace, call: suspect.call }, reference))
      continue;
    const opinion = await judge.opinionOf(suspect);
    const difference = opinion.answer === 'wrong' ? opinion.difference : undefined;
    if (difference?.in === 'change' && difference.isPurpose)
      return { verdict: 'wrong', suspect, difference };
  }
  return { verdict: 'right' };
}

/** For a run that finished. */
export async function rulingOf(judge: Judge): Promise<Ruling> {
  const { trace, reference } = judge;
  const isCalled = trace.source.call !== undefined;
  const isResultWrong = finalResultsDiffer(trace, reference.trace);
  const hasOutcome =
    isResultWrong !== undefined ||
    printedIn(reference.trace).trim() !== '' ||
    (!isCalled && strokesOf(reference.trace, reference.trace.root).length > 0);
  const difference = hasOutcome
    ? outcomeDifference(trace, reference.trace, isResultWrong)
    : undefined;
  const outermost = outermostIn(trace);
  if (hasOutcome && !difference && !isCalled) return rulingOnArguments(judge, outermost);

  const answers = [];
  // The latest are the likeliest to be the point of the program, and not to build its data.
  for (const suspect of outermost.slice(-MAX_OUTERMOST).reverse()) {
    const opinion = await judge.opinionOf(suspect);
    const differs = opinion.answer === 'wrong' && opinion.difference;
    // Where the outcomes agree, output differs only in spaces that no one sees.
    if (differs && (!hasOutcome || difference || differs.in !== 'output'))
      return { verdict: 'wrong', suspect, difference: differs };
    answers.push(opinion.answer);
  }
  const areAllRight = answers.length > 0 && !answers.includes('unsure');
  if (!difference) {
    const isKnown = hasOutcome || (areAllRight && outermost.length <= MAX_OUTERMOST);
    const why = isCalled ? 'not-comparable' : 'nothing-to-compare';
    return isKnown ? { verdict: 'right' } : { verdict: 'unknown', why };
  }
  // A top level that tries its function on other values prints other lines, and is not wrong for that.
  const isOwnTest =
    areAllRight &&
    !isCalled &&
    !trace.source.input.trim() &&
    (outermost.length !== outermostIn(reference.trace).length ||
      outermost
        .slice(-MAX_OUTERMOST)
        .some(({ call }) => !inOwnRun(trimmed({ trace, call }, reference.trace), reference)));
  if (isOwnTest) return { verdict: 'unknown', why: 'other-calls' };
  // Both made the user's call, so it is wrong even if the reference cannot answer for it alone.
  const [only, ...others] = outermost.filter(({ call }) => !isConstructor(call));
  const isOnly = isCalled && others.length === 0 && answers[0] === 'unsure';
  return {
    verdict: 'wrong',
    suspect: (isOnly && only) || itemAt(suspectsIn(trace), 0),
    difference,
  };
}
