import type { NamedMove } from '../../hanoi/template';
import type { NamedGoal } from '../catalogue';
import { counted, number, quote } from './grammar';

const RESUME_POINTS = {
  first: 'with its first call',
  move: 'with its own move',
  second: 'with its second call',
  end: 'and has nothing left to do',
};

function goal({ n, from, to, aux }: NamedGoal): string {
  return `move ${counted(n, 'disk')} from ${from} to ${to}, using ${aux}`;
}

export const narration = {
  goal,
  moveLine: ({ disk, from, to }: NamedMove) => `Move disk ${disk} from ${from} to ${to}`,
  nothingToMove: 'With zero disks there is nothing to move.',
  start: (task: NamedGoal) =>
    `The goal: ${goal(task)}, one at a time and never a larger disk on a smaller one.`,
  enter: (call: string, task: NamedGoal) => `${call} gets a frame of its own, to ${goal(task)}.`,
  notBase: (n: number, base: number) =>
    `n is ${n}, not ${base}, so this is not the base case and the task is split in three.`,
  baseMoves: 'n is 1, the base case: a single disk needs no help from another call.',
  baseEmpty: 'n is 0, the base case: there is nothing to move.',
  baseSilent: 'n is 1, so this call will return without moving its disk.',
  guardHolds: (n: number) =>
    `n is ${n}, more than 1, so the smaller disks need a call of their own.`,
  guardFails: 'n is 1, so there are no smaller disks and the call is skipped.',
  invoke: {
    first: (call: string, { n, from, to }: NamedGoal, disk: number) =>
      `To free disk ${disk}, ${call} will move ${counted(n, 'disk')} from ${from} to ${to}.`,
    second: (call: string, { n, from, to }: NamedGoal, disk: number) =>
      `To cover disk ${disk} again, ${call} will move ${counted(n, 'disk')} from ${from} to ${to}.`,
    plain: (call: string) => `This frame is about to call ${call} and wait for it.`,
  },
  move: (move: bigint, { n, from, to }: NamedGoal) =>
    `Move ${number(move)}: disk ${n} goes from ${from} to ${to}.`,
  moveMisnamed: (move: bigint, { n, from, to }: NamedGoal, taken: number) =>
    `Move ${number(move)} names disk ${n}, but takes disk ${taken} from ${from} to ${to}.`,
  moveFreed: (move: bigint, { n, from, to, aux }: NamedGoal) =>
    `Move ${number(move)}: with every smaller disk on ${aux}, disk ${n} goes from ${from} to ${to}.`,
  resume: (call: string, caller: string, point: keyof typeof RESUME_POINTS) =>
    `${call} returns, so ${caller} resumes ${RESUME_POINTS[point]}.`,
  solved: ({ n, to }: NamedGoal, moves: bigint) =>
    `The outermost call returns: ${counted(n, 'disk')} on ${to}, in ${counted(moves, 'move')}.`,
  ended: (call: string) => `${call} returns, and the run is over.`,
  block: (call: string, { n, from, to }: NamedGoal) =>
    `Trust ${call} to move ${counted(n, 'disk')} from ${from} to ${to}: the larger disks below never get in the way.`,
  blockUntrusted: (call: string, moves: bigint) =>
    `${call} runs as one block, and makes ${counted(moves, 'move')}.`,
  program: {
    start: 'The program starts.',
    end: 'The program has run to its end.',
    enter: (call: string, depth: number) => `${call} gets a frame of its own, at depth ${depth}.`,
    returned: (
      call: string,
      result: string | undefined,
      caller: string | undefined,
      line: number,
    ) =>
      `${call} returns${result === undefined ? '' : ` ${result}`} to ${caller ?? 'the top level'}, which resumes at line ${line}.`,
    left: (call: string, result: string | undefined) =>
      `${call} returns${result === undefined ? '' : ` ${result}`}.`,
    resumed: (call: string, depth: number) =>
      `${call} goes on from where it yielded, at depth ${depth}.`,
    yielded: (call: string, result: string | undefined, line: number) =>
      `${call} yields${result === undefined ? '' : ` ${result}`} and pauses, so line ${line} goes on.`,
    cached: (call: string) => `${call} is found in the cache, so its body does not run.`,
    remembered: (call: string, result: string | undefined) =>
      `${call} gives the remembered result${result === undefined ? '' : `, ${result}`}.`,
    gave: (result: string) => `The call gives ${result}, and the run is over.`,
    threw: (call: string, error: string, line: number | undefined) =>
      `${call} is left by ${line ? `the exception from line ${line}` : 'an exception'}: ${error}`,
    ran: (line: number) => `Line ${line} runs.`,
    calling: (line: number, call: string) => `Line ${line} is about to call ${call}.`,
    printed: (line: number, text: string) => `Line ${line} prints ${quote(text)}.`,
    printedBreak: (line: number) => `Line ${line} prints a line break.`,
    printedSpace: (line: number) => `Line ${line} prints only white space.`,
    becomes: (name: string, value: string) => `${name} becomes ${value}`,
    unset: (name: string) => `${name} has no value yet`,
    changed: (line: number, changes: string) => `On line ${line}, ${changes}.`,
    tested: (test: string, holds: boolean, values: readonly string[]) =>
      `${values.length > 0 ? `With ${values.join(', ')}, the` : 'The'} test “${test}” is ${holds}.`,
    read: (line: number, items: string) => `Line ${line} reads ${items}.`,
    next: (line: number) => `Line ${line} is next.`,
    turtle: {
      draws: (line: number) => `Line ${line} changes the drawing.`,
      moves: (line: number) => `Line ${line} sets where the turtle stands and faces.`,
    },
  },
};
