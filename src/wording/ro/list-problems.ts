import type { Doubt } from '../../hanoi/reading';
import type { ProblemWording } from '../catalogue';
import { counted, disks, moves, number, oneOf, quote } from './grammar';

const DOUBTS = {
  disks: 'câte discuri sunt',
  start: 'care este tija de pornire',
  target: 'care este tija țintă',
};

export const listProblems = {
  'list-no-moves': () =>
    'În acest text nu s-au găsit mutări Hanoi. Dă ce a afișat programul, cu cele două tije ale fiecărei mutări, ca în „A -> C”.',
  'list-too-long': ({ limit }) =>
    `Lista are peste ${moves(limit)}, mai mult decât citește Impera. Rulează programul cu mai puține discuri.`,
  'list-ambiguous': ({ doubts }) =>
    `Din mutări nu reiese ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, iar verdictul depinde de asta. Completează ce lipsește.`,
} satisfies Partial<ProblemWording>;

export const listReport = {
  task: (count: number, from: string, to: string) => `${disks(count)}, de pe ${from} pe ${to}.`,
  shape: (shape: string) => `Mutări citite ca „${shape}”.`,
  ignored: (count: number, line: number, text: string) =>
    `${counted(count, 'linie ignorată', 'linii ignorate')}, începând cu linia ${number(line)}: ${quote(text)}.`,
  guessed: (doubts: readonly Doubt[]) =>
    `Din mutări nu reiese ${oneOf(doubts.map((doubt) => DOUBTS[doubt]))}, deci este o presupunere.`,
  atLine: (line: number, finding: string) => `Linia ${number(line)}: ${finding}`,
  cut: 'Rularea a fost oprită înainte de final.',
};
