import type { Question } from '../../analysis/questions/model';
import { counted, number, quote } from './grammar';

/** What a sentence about a question may name. */
export interface Told {
  /** The frame that the question is about. */
  readonly call: string;
  readonly line: number;
  /** Such as `n = 3, k = 1`. It may be empty. */
  readonly values: string;
  /** The right one, unless that is "nothing". */
  readonly answer: string | undefined;
  /** The call that a choice comes from. */
  readonly other: string;
}

type Reasons = {
  [Asked in Question as Asked['kind']]: Record<
    Asked['choices'][number]['why'],
    (told: Told) => string
  >;
};

const having = (values: string): string => (values ? `, where ${values},` : '');
const calls = ({ call, line, values, answer }: Told): string =>
  `In ${call}${having(values)} line ${line} calls ${answer}.`;
const returns = ({ call, line, values, answer }: Told): string =>
  answer === undefined
    ? `${call} ends at line ${line} without returning a value.`
    : `In ${call}${having(values)} line ${line} returns ${answer}.`;
const prints = ({ call, line, answer = '' }: Told): string =>
  `Line ${line} of ${call} prints ${quote(answer)}.`;
const resumes = ({ line, answer }: Told): string =>
  `It goes back to its caller, ${answer}, which made the call on line ${line}.`;

const reasons: Reasons = {
  call: {
    right: calls,
    'caller-changed': (told) =>
      `${told.other} had parameters of its own: the caller’s numbers did not change. ${calls(told)}`,
    'same-arguments': (told) => `Those are this frame’s own arguments. ${calls(told)}`,
    'comes-later': (told) => `That call comes later, once this one has returned. ${calls(told)}`,
    'already-made': (told) => `That call has already been made. ${calls(told)}`,
    'one-further': (told) => `That is one level further down: ${told.other} will make that call.`,
    slip: (told) => `An argument is off by one. ${calls(told)}`,
  },
  return: {
    right: returns,
    'passed-up': (told) =>
      `That is what ${told.other} returned, and a result is not passed up by itself. ${returns(told)}`,
    'base-result': (told) =>
      `That is what ${told.other} returned, and only to its own caller. ${returns(told)}`,
    'callers-result': (told) =>
      `That is for ${told.other} to return, which is still waiting. ${returns(told)}`,
    argument: (told) => `That is an argument, which the call was given. ${returns(told)}`,
    'other-result': (told) => `That is the result of ${told.other}. ${returns(told)}`,
    nothing: (told) => `It does give its caller a value. ${returns(told)}`,
  },
  resume: {
    right: ({ call, line, answer }) =>
      `${answer} called ${call} on line ${line}, and goes on from there.`,
    'all-ends': (told) =>
      `A return, even in the base case, ends only ${told.call}. ${resumes(told)}`,
    outermost: (told) => `A return goes back one frame only. ${resumes(told)}`,
    'other-line': ({ call, line, answer }) =>
      `The frame is right, but ${answer} called ${call} on line ${line}.`,
    restarts: ({ line, answer }) =>
      `${answer} does not start again. Its frame remembers that it had come to line ${line}.`,
  },
  print: {
    right: prints,
    'call-order': (told) =>
      `${told.other} was called earlier, but must wait for its sub-call before it prints that. ${prints(told)}`,
    'caller-changed': (told) =>
      `${told.other} printed that, in a frame of its own. ${prints(told)}`,
    'all-ends': (told) => `The return of ${told.other} ended only that call. ${prints(told)}`,
    'comes-later': (told) => `${told.other} prints that later. ${prints(told)}`,
    'already-printed': (told) => `${told.other} has already printed that. ${prints(told)}`,
  },
};

const first = (count: number, noun: string): string =>
  count === 1 ? `is the first ${noun}` : `are the first ${count} ${noun}s`;

export const exercise = {
  exam: {
    program: 'the program',
    prints: (call: string) => `What does ${call} print?`,
    first: {
      lines: (call: string, count: number) => `What ${first(count, 'line')} that ${call} prints?`,
      words: (call: string, count: number) =>
        `What ${first(count, 'item')} that ${call} prints? Items are separated by spaces.`,
    },
    moves: (call: string, count?: number) =>
      `${count ? `What ${first(count, 'move')} that ${call} makes?` : `Which moves does ${call} make, in order?`} Write each as from→to.`,
    returns: (call: string) => `What does ${call} return?`,
    calls: (call: string, name: string) =>
      `How many calls of ${name} does ${call} take in all, the first one included?`,
    depth: (call: string, name: string) =>
      `While ${call} runs, at most how many calls of ${name} are on the stack at once, the first one included?`,
    cachedToo: 'A call that the cache answers counts too.',
  },
  ask: {
    call: ({ call, line }: Told) => `${call} is about to make a call on line ${line}. Which one?`,
    return: ({ call }: Told) => `${call} is about to return. What does it return?`,
    resume: ({ call }: Told) => `${call} is about to return. Which frame resumes, and where?`,
    print: ({ call }: Told) => `It is the turn of ${call}. What is printed next?`,
  },
  choices: {
    resumes: (call: string, line: number) => `${call}, after the call on line ${line}`,
    restarts: (call: string, line: number) => `${call}, anew from line ${line}`,
    printsNothing: 'Nothing: the recursion is over',
    returnsNothing: 'No value',
  },
  another: (call: string) => `${call} (another call)`,
  reasons,
  form: {
    answer: 'Your answer',
    submit: 'Answer',
    skip: 'I don’t know',
    spaces: 'A space will do for a line break.',
    notCount: 'Write a whole number, in digits.',
    markedLater: 'Your answers are marked at the end. Now step through the run.',
    next: 'Next question',
  },
  review: {
    title: 'Your answers',
    kinds: { prints: 'Output', returns: 'Result', calls: 'Calls', depth: 'Depth' },
    marks: { right: 'right', wrong: 'wrong' },
    hint: 'Press a wrong answer to go to the step where the run departs from it.',
    yours: 'You wrote:',
    none: 'nothing',
    lastPrint: 'This step prints the last of it.',
    printsOther: (truth: string, typed: string) =>
      `This step prints ${quote(truth)} where you wrote ${quote(typed)}.`,
    printsMore: (truth: string) => `This step prints ${quote(truth)}, which your answer lacks.`,
    printsLess: (typed: string) =>
      `This step prints the last of it, but your answer goes on with ${quote(typed)}.`,
    returns: (call: string) => `${call} returns at this step.`,
    calls: {
      more: (call: string, count: number) =>
        `${call} is call number ${number(count)}, one more than you counted.`,
      most: (call: string, count: number) =>
        `${call} is call number ${number(count)}, and the last.`,
    },
    depth: {
      more: (call: string, count: number, name: string) =>
        `With ${call}, the stack has ${counted(count, 'call')} of ${name}, one more than you said.`,
      most: (call: string, count: number, name: string) =>
        `With ${call}, the stack has ${counted(count, 'call')} of ${name}, and it never has more.`,
    },
  },
};
