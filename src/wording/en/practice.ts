import type { NamedMove } from '../../hanoi/template';
import type { NamedGoal } from '../catalogue';
import { counted, number } from './grammar';

export const predict = {
  title: 'Question',
  progress: (question: number, questions: number) => `Question ${question} of ${questions}`,
  ask: {
    first: (call: string) => `${call} is about to make its first call. Which call is that?`,
    second: (call: string) => `${call} is about to make its second call. Which call is that?`,
    move: (call: string) => `It is the turn of ${call}. Which move comes next?`,
    resume: (call: string) => `${call} is about to return. Which frame resumes, and at which line?`,
  },
  resumesAt: (call: string, line: number) => `${call} at line ${line}`,
  allEnds: 'None: the whole run ends',
  right: 'Right.',
  wrong: 'Not quite.',
  theAnswer: 'The answer:',
  because: {
    call: ({ from, to, aux }: NamedGoal) =>
      `Read the line with this frame’s own values: from is ${from}, to is ${to} and the spare is ${aux}.`,
    move: ({ n, from, to }: NamedGoal) =>
      `A frame moves only its own disk, here ${n}, from its from (${from}) to its to (${to}).`,
    resume: () => 'A return goes to the frame just below, which carries on after the call it made.',
  },
  confusions: {
    'same-roles': () =>
      'That passes the pegs on unchanged. The line passes them in another order, so they exchange roles.',
    'other-call': () =>
      'Those are the arguments of the other recursive call. Check which of the two lines is next.',
    'same-n': () =>
      'The pegs are right, but the call gets n − 1. With the same n the task would never get smaller.',
    'names-not-roles': ({ from, to }: NamedGoal) =>
      `That is the outermost call’s route. Names stay but roles change: here from is ${from} and to is ${to}.`,
    'to-spare': ({ aux }: NamedGoal) =>
      `${aux} is this frame’s spare, which is only for parking the smaller disks.`,
    smallest: ({ n }: NamedGoal) =>
      `Disk 1 is moved by the calls for n = 1. In this frame n is ${n}.`,
    backwards: ({ from, to }: NamedGoal) =>
      `That exchanges the roles: from is ${from} and to is ${to}.`,
    'all-ends': () =>
      'A return, even in the base case, ends only its own call. The frames below are still waiting.',
    outermost: () =>
      'The outermost frame must wait longer. A return goes back one frame only, to its own caller.',
    restarts: () => 'The caller does not start again. Its frame remembers how far it had come.',
    repeats: () => 'That call is the one that has just finished. The caller goes on after it.',
  },
  goOn: 'Go on',
  score: (right: number, questions: number) => `Your score: ${right} of ${questions} right.`,
  again: 'New questions',
  stop: 'Stop predicting',
};

export const puzzle = {
  task: (disks: number, to: string) =>
    `Bring ${disks === 1 ? 'the disk' : `all ${disks} disks`} to ${to}. Drag a disk, tap two pegs, or press their keys.`,
  holding: (disk: number) => `Disk ${disk} is lifted. Choose where it goes.`,
  take: (peg: string) => `Take from ${peg}`,
  put: (peg: string) => `Put on ${peg}`,
  target: 'target',
  count: (moves: number, fewest: bigint) =>
    `${counted(moves, 'move')} made · minimum ${number(fewest)}`,
  undo: 'Undo',
  redo: 'Redo',
  restart: 'Start again',
  hint: 'Hint',
  hintDirect: ({ disk, from, to }: NamedMove) =>
    `Disk ${disk} is the largest one out of place, and its way is clear: move it from ${from} to ${to}.`,
  hintToward: ({ disk, from, to }: NamedMove, goal: NamedGoal) =>
    `Move disk ${disk} from ${from} to ${to}. Disk ${goal.n} must go from ${goal.from} to ${goal.to}, so every smaller disk has to gather on ${goal.aux} first.`,
  remaining: (moves: bigint) => `${counted(moves, 'move')} to go.`,
  perfect: (moves: number) => `Solved in ${counted(moves, 'move')}. Nobody can do it in fewer.`,
};
