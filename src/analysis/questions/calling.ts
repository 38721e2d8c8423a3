// Which call comes next, and who goes on after it.
import type { Call } from '../../trace/model';
import { leavingStep } from '../../trace/text';
import { bindingOf } from '../../trace/variables';
import { selfCaller, signatureOf, type Recursive } from '../recursion';
import type { CallQuestion, ResumeQuestion, Title } from './model';
import { callersOf, isOrdinary, lineOf, scalarsAt, type Made, type Stretch } from './stretch';

type CallChoice = CallQuestion['choices'][number];

/** A larger difference between two calls' arguments is unlikely to be written as `n - 2`. */
const MAX_DECREMENT = 2;

/** By how much each whole number differs from the caller's, where the caller still has it as it came. */
function shiftsOf({ args, aliases }: Call, { place }: Made): Map<string, number> {
  const shifts = Object.entries(args).flatMap(([name, value]) => {
    const given = place.call.args[name];
    const isKept = bindingOf(place, name) === given && !aliases?.[name];
    const areWhole = Number.isSafeInteger(value) && Number.isSafeInteger(given);
    return isKept && areWhole && value !== given
      ? [[name, Number(value) - Number(given)] as const]
      : [];
  });
  return new Map(shifts);
}

function shifted(call: Call, shifts: Iterable<readonly [string, number]>): Call {
  const moved = [...shifts].map(([name, by]) => [name, Number(call.args[name]) + by] as const);
  return { ...call, args: { ...call.args, ...Object.fromEntries(moved) } };
}

/** The confusions in which a function's call of itself gets the wrong arguments. */
function misread(made: Made, earlier: Recursive | undefined, title: Title): CallChoice[] {
  const { call, entered } = made.callee;
  const own = shiftsOf(call, made);
  const isAlike =
    earlier && !earlier.call.aliases && signatureOf(earlier.call) === signatureOf(call);
  const before = [...(isAlike ? shiftsOf(earlier.call, made) : [])];
  const isPlausible = before.every(([name, by]) =>
    [by, own.get(name) ?? 0].every((shift) => Math.abs(shift) <= MAX_DECREMENT),
  );
  const changed: CallChoice[] =
    isAlike && isPlausible
      ? [{ why: 'caller-changed', text: title(shifted(call, before)), source: earlier.call }]
      : [];
  return [...changed, { why: 'same-arguments', text: title({ ...made.place.call, entered }) }];
}

export function callQuestion(made: Made, title: Title): CallQuestion | undefined {
  const { callee, line, place } = made;
  const { call, caller, entered } = callee;
  if (!caller || call.trait === 'resumed') return undefined;
  const order = caller.callees.indexOf(callee);
  const [earlier, later] = [caller.callees[order - 1], caller.callees[order + 1]];
  const taken = (why: CallChoice['why'], other: Recursive | undefined): CallChoice[] =>
    other && other.call.trait !== 'resumed'
      ? [{ why, text: title(other.call), source: other.caller?.call, tells: other.entered }]
      : [];
  const [shift] = selfCaller(callee) ? shiftsOf(call, made) : [];
  const slip = shift && shifted(call, [[shift[0], Math.sign(shift[1])]]);
  const choices: CallChoice[] = [
    { why: 'right', text: title(call) },
    ...(selfCaller(callee) ? misread(made, earlier, title) : []),
    ...taken('comes-later', later),
    ...taken('already-made', earlier),
    ...taken('one-further', callee.callees[0]),
    ...(slip ? [{ why: 'slip', text: title(slip) } as const] : []),
  ];
  const bindings = scalarsAt(place, entered - 1);
  return { kind: 'call', step: entered, about: caller, line, bindings, choices };
}

/** The line after the call is never a choice: where the call ends its line, that would be right too. */
export function resumeQuestion(
  { callee, line }: Made,
  { made }: Stretch,
  title: Title,
): ResumeQuestion | undefined {
  const { call, caller } = callee;
  if (!caller || call.end !== 'returned' || !isOrdinary(callee)) return undefined;
  const text = title(caller.call);
  const around = new Set(callersOf(caller));
  const outermost = made.find((other) => other.callee === caller || around.has(other.callee));
  const other = made.find(
    ({ place, line: at }) => at !== line && signatureOf(place.call) === signatureOf(caller.call),
  );
  const choices: ResumeQuestion['choices'][number][] = [
    { why: 'right', text, line, source: caller.call },
    { why: 'all-ends' },
  ];
  if (outermost)
    choices.push({ why: 'outermost', text: title(outermost.place.call), line: outermost.line });
  if (other) choices.push({ why: 'other-line', text, line: other.line });
  // On a function of one line, that would read as the right answer.
  const head = lineOf(caller.call.body[0]);
  if (head !== line) choices.push({ why: 'restarts', text, line: head });
  return { kind: 'resume', step: leavingStep(call), about: callee, line, bindings: [], choices };
}
