import type { Doubt, Warning } from '../../hanoi/reading';
import type { ProblemWording } from '../catalogue';
import { counted, number, oneOf, quote } from './grammar';

const DOUBTS = {
  disks: 'how many disks there are',
  start: 'which peg is the start',
  target: 'which peg is the target',
  wording: 'how a move is worded',
};

/** What can go wrong in reading a list of moves. */
export const listProblems = {
  'list-no-moves': () =>
    'No Hanoi moves were found in this text. Give what the program printed, with the two pegs of each move, as in “A -> C”.',
  'list-is-code': () =>
    'This text looks like source code. Give what the program printed, or run the program with “impera trace” or under Your code.',
  'list-is-trace': () =>
    'This text holds a saved trace, not a list of moves. Open the trace as a file, with nothing before its first brace or after its last.',
  'list-too-long': ({ limit }) =>
    `The list has more than ${number(limit)} moves, the most that Impera reads. Run the program with fewer disks.`,
  'list-ambiguous': ({ doubts }) =>
    `The moves do not show ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, and the verdict depends on it. Say which reading is meant.`,
  'list-not-worded': ({ template }) =>
    `Nothing in the text is worded as ${quote(template)}. Copy one of its moves, and write {from} and {to} in place of the pegs.`,
  'wording-field': ({ field }) =>
    `The wording has no field ${quote(`{${field}}`)}. It may hold {from}, {to}, {disk}, {spare} and {number}.`,
  'wording-incomplete': () =>
    'The wording must hold {to}, and {from} or {disk}, as in “{from} -> {to}”.',
  'wording-too-long': ({ characters, gaps }) =>
    `The wording may take ${number(characters)} characters, with “…” at most ${gaps} times in a move.`,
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
  warning(warning: Warning): string {
    switch (warning.code) {
      case 'target-first':
        return `Lines were read as naming the target before the source: ${quote(warning.text)} as a move from ${warning.from} to ${warning.to}. If they mean the opposite, the pegs are swapped and the verdict does not hold.`;
      case 'peg-passed-over':
        return `Lines name three pegs, and ${quote(warning.text)} was read as a move from ${warning.from} to ${warning.to}. If it means another move, the verdict does not hold.`;
      case 'constant-number':
        return `The number ${number(warning.value)} never changes from move to move, so disk numbers were not checked. If it is meant to name the disk, it is wrong.`;
      case 'other-number':
        return 'A number in the moves does not match the disks, counted from the smallest, so disk numbers were not checked.';
    }
  },
  atLine: (line: number, finding: string) => `Line ${number(line)}: ${finding}`,
  cut: 'The run was cut before its end.',
};
