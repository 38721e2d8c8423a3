import type { ProblemWording } from '../catalogue';
import { moves, oneOf } from './grammar';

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
