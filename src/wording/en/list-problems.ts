import type { Doubt } from '../../hanoi/reading';
import type { ProblemWording } from '../catalogue';
import { counted, number, oneOf, quote } from './grammar';

const DOUBTS = {
  disks: 'how many disks there are',
  start: 'which peg is the start',
  target: 'which peg is the target',
};

/** What can go wrong in reading a list of moves. */
export const listProblems = {
  'list-no-moves': () =>
    'No Hanoi moves were found in this text. Give what the program printed, with the two pegs of each move, as in “A -> C”.',
  'list-too-long': ({ limit }) =>
    `The list has more than ${number(limit)} moves, the most that Impera reads. Run the program with fewer disks.`,
  'list-ambiguous': ({ doubts }) =>
    `The moves do not show ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, and the verdict depends on it. Give what is missing.`,
} satisfies Partial<ProblemWording>;

/** How a list was read. */
export const listReport = {
  task: (disks: number, from: string, to: string) =>
    `${counted(disks, 'disk')}, from ${from} to ${to}.`,
  shape: (shape: string) => `Moves read as “${shape}”.`,
  ignored: (count: number, line: number, text: string) =>
    `${counted(count, 'line')} ignored, starting with line ${number(line)}: ${quote(text)}.`,
  guessed: (doubts: readonly Doubt[]) =>
    `The moves do not show ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, so that is a guess.`,
  atLine: (line: number, finding: string) => `Line ${number(line)}: ${finding}`,
  cut: 'The run was cut before its end.',
};
