import type { Miss } from '../../analysis/mistakes/trend';
import { counted, number, quote } from './grammar';

interface Dropping {
  line: number;
  result: string;
  giver: string;
  caller: string;
  variable?: string;
  isLaterUse?: boolean;
  nothing?: string;
}

interface Sharing {
  line: number;
  holder?: string;
  before: string;
  after: string;
  times: number;
  changedOn: number;
}

/** `holds` is the test's outcome in `call`. */
type Missing = (moves: string, test: string, holds: boolean, call: string) => string;

const never = (test: string, holds: boolean): string =>
  `the test ${quote(test)} is never ${!holds} in these calls`;
const at = (line: number, call?: string): string => `line ${line}${call ? ` of ${call}` : ''}`;

const misses: Record<Miss, Missing> = {
  past: (moves, test, holds) => `${moves} and steps over the base case: ${never(test, holds)}.`,
  stride: (moves, test, holds) =>
    `${moves} in steps that cannot land on the base case: ${never(test, holds)}.`,
  nears: (moves, test, holds) =>
    `${moves} and only gets ever closer to the base case: ${never(test, holds)}.`,
  passed: (moves, test, holds, call) =>
    `${moves} without end: the test ${quote(test)} is ${holds} in ${call}, but that call does not stop there.`,
  away: (moves, test, holds) =>
    `${moves} and moves away from the base case: ${never(test, holds)}.`,
  still: (moves, test, holds) =>
    `${moves} and gets no closer to the base case: ${never(test, holds)}.`,
};

export const mistakes = {
  headings: {
    'result-dropped': 'Result dropped',
    'no-progress': 'No progress',
    'base-missed': 'Base case missed',
    'shared-object': 'Shared object',
    exception: 'Run-time error',
    cut: 'Run cut short',
  },
  dropped({ line, result, giver, caller, variable, isLaterUse, nothing }: Dropping) {
    const value = `the ${result} that ${giver} returned`;
    const loss = isLaterUse
      ? `uses ${variable}, made from ${value}, but has no “return”`
      : variable
        ? `uses ${value} to set ${variable}, which is never returned`
        : `drops ${value}`;
    return `Line ${line} ${loss}, so ${caller} ${nothing ? `returns ${nothing}` : 'ends without a result'}.`;
  },
  repeated: (call: string, line: number, cycle?: string, changed?: string) =>
    `Line ${line} calls ${call} again while the same call is still waiting${cycle ? ` (${cycle})` : ''}${
      changed
        ? `; the value of ${changed} changed in between, but the repeating went on until the run was cut.`
        : ', so the recursion gets no closer to its end.'
    }`,
  goes: (parameter: string, values: string) => `${parameter} goes ${values}`,
  keepsCalling: (name: string) => `${name} keeps being called`,
  misses,
  noTest: (moves: string, name: string) =>
    `${moves} and ${name} tests for no base case before it calls again.`,
  sameTests: (moves: string, name: string) => `${moves} and no test in ${name} stops the calls.`,
  shared: {
    uncopied: ({ line, holder, before, after, times }: Sharing) =>
      `Line ${line} adds ${before} to ${holder ?? 'a collection'} without copying it, and it changes afterwards, so ${holder ?? 'the collection'} ends up with the same ${after} ${counted(times, 'time')}.`,
    repeated: ({ line, holder, before, after, times, changedOn }: Sharing) =>
      `Line ${line} fills ${holder ?? 'a collection'} with one and the same ${before}, ${counted(times, 'time')}, so when line ${changedOn} changes one item to ${after}, they all change.`,
  },
  raised: (line: number, call: string | undefined, error: string) =>
    `An exception is raised at ${at(line, call)}: ${error}`,
  stopped: (line: number, call?: string) => `The program stopped at ${at(line, call)}.`,
  path: (calls: string) => `The calls that led there: ${calls}.`,
  reasons: {
    'depth-limit': 'reached the limit on depth',
    'step-limit': 'reached the limit on steps',
    'output-limit': 'reached the limit on output',
    'time-limit': 'reached the limit on time',
    'memory-limit': 'reached the limit on memory',
    'size-limit': 'reached the limit on a trace’s size',
    stopped: 'was stopped',
    crashed: 'was ended by a failure of the engine',
  },
  cut: (reason: string, line: number, call?: string) => `The run ${reason} at ${at(line, call)}.`,
  approaching: (moves: string, test: string) =>
    `${moves} and gets closer to the test ${quote(test)}, so the input may only be too large to trace.`,
  undecided: (moves: string) => `${moves} and Impera cannot tell whether that would end.`,
  repeatedWork: (call: string, times: number, calls: number, needed: number) =>
    `${call} is worked out ${counted(times, 'time')}. Remembering each result would cut the ${counted(calls, 'call')} to ${number(needed)}.`,
};
