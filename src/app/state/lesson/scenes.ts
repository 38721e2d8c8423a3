import type recordings from 'virtual:lesson-recordings';
import type { Link } from '../../../subjects/link';
import type { View } from '../../../subjects/view-state';
import type { SceneName } from '../../../wording/lessons';

/** A stop of our lesson, with its step named by what happens there. */
export interface Beat {
  readonly step?: number;
  /** The step that has just made this move. */
  readonly move?: number;
  /** The last step of the call that is entered at this step, which is then one block. */
  readonly after?: number;
  /** The step at which a recorded program enters, or leaves, a call for the so-manyth time. */
  readonly nth?: readonly [kind: 'call' | 'return', count: number];
  readonly levels?: number;
  readonly litLevel?: number;
  /** Instead of the scene's. */
  readonly views?: readonly View[];
}

export interface Scene {
  readonly name: SceneName;
  /** The solver's, or the name of a program that was recorded at build time. */
  readonly setup: Link | keyof typeof recordings;
  /** With none, the scene is a game of the puzzle. */
  readonly views: readonly View[];
  readonly plainTowers?: boolean;
  readonly golden?: boolean;
  readonly beats: readonly Beat[];
}

const LEGEND: Link = { n: '8', to: 'B' };
const SMALL: Link = { n: '3', to: 'B' };
const steps = (...numbers: number[]): Beat[] => numbers.map((step) => ({ step }));
const moves = (...numbers: number[]): Beat[] => numbers.map((move) => ({ move }));
const atLevels = (levels: number, beats: Beat[]): Beat[] =>
  beats.map((beat) => ({ ...beat, levels }));
const nth = (kind: 'call' | 'return', ...counts: number[]): Beat[] =>
  counts.map((count) => ({ nth: [kind, count] }));
const DIAGNOSED: readonly View[] = ['code', 'towers', 'diagnosis'];

export const SCENES: readonly Scene[] = [
  {
    name: 'legend',
    setup: LEGEND,
    views: ['towers'],
    plainTowers: true,
    golden: true,
    beats: [{ step: 1 }, { after: 1 }],
  },
  {
    name: 'rules',
    setup: SMALL,
    views: ['towers'],
    plainTowers: true,
    beats: [{ step: 1 }, ...moves(1, 2, 3)],
  },
  { name: 'try', setup: SMALL, views: [], beats: [{}] },
  {
    name: 'split',
    setup: LEGEND,
    views: ['tree', 'towers'],
    beats: atLevels(1, [{ step: 1 }, { after: 4 }, { move: 128 }, { after: 640 }]),
  },
  {
    name: 'legal',
    setup: LEGEND,
    views: ['tree', 'towers'],
    beats: atLevels(1, [{ step: 640 }, { after: 643 }, { move: 192 }, { after: 959 }]),
  },
  {
    name: 'base',
    setup: { n: '2', to: 'B' },
    views: ['code', 'stack', 'towers'],
    beats: steps(4, 5, 6, 7, 8),
  },
  {
    name: 'frames',
    setup: SMALL,
    views: ['code', 'stack', 'towers'],
    beats: steps(1, 3, 4, 6, 7, 9, 10, 11, 12, 13, 15, 16, 17, 18),
  },
  {
    name: 'count',
    setup: SMALL,
    views: ['tree', 'counting'],
    beats: [1, 2, 3].map((litLevel) => ({ after: 1, litLevel })),
  },
  {
    name: 'shortest',
    setup: LEGEND,
    views: ['towers'],
    plainTowers: true,
    beats: atLevels(1, [{ after: 4 }, { move: 128 }, { after: 640 }]),
  },
  {
    name: 'method',
    setup: { n: '4', to: 'B' },
    views: ['code', 'tree', 'towers'],
    beats: atLevels(1, [{ step: 2 }, { after: 4 }, { move: 8 }, { after: 40 }]),
  },
  {
    name: 'factorial',
    setup: 'factorial',
    views: ['code', 'tree'],
    beats: [...nth('call', 2, 3, 4, 5), ...nth('return', 1, 2, 3, 4)],
  },
  {
    name: 'merge-sort',
    setup: 'merge-sort',
    views: ['code', 'data'],
    beats: [
      ...nth('call', 2, 3, 4),
      ...nth('return', 4, 10, 20, 22),
      { nth: ['return', 22], views: ['data', 'cost'] },
    ],
  },
  {
    name: 'binary-search',
    setup: 'binary-search',
    views: ['code', 'data'],
    beats: [
      ...steps(4, 8, 10, 14, 16, 20, 22, 25),
      { nth: ['return', 4], views: ['data', 'cost'] },
    ],
  },
  {
    name: 'mistake',
    setup: { n: '3', variant: 'swapped-second' },
    views: ['code', 'stack', 'towers'],
    beats: [
      { step: 1 },
      ...moves(1, 2, 3),
      ...moves(4, 5).map((beat) => ({ ...beat, views: DIAGNOSED })),
    ],
  },
];
