import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openMoveList } from '../../src/subjects/opening';
import { judgeNaively, naiveSteps } from '../support/oracles';
import { resultOf } from '../support/printed-moves';

/** `D` is the disk, `K` the step, `F` and `T` the pegs. A second wording is that of the base case. */
const WORDINGS = [
  ['Move disk $D from $F to $T'],
  ['Step $K: move disk $D from rod $F to rod $T.'],
  ['$K) $F --> $T'],
  ['$F $T'],
  ['($F, $T)'],
  ['$D,$F,$T'],
  ['$F -> $T (disk $D)'],
  ['{"disk": $D, "from": "$F", "to": "$T"}'],
  ['Переложить диск $D со стержня $F на стержень $T'],
  ['انقل القرص $D من $F إلى $T'],
  ['第$K步：把$D号盘从$F移到$T'],
  ['$T <- $F'],
  ['Peg $T receives ring $D from peg $F'],
  ['Move disk $D from $F to $T', 'Move the top disk from $F to $T'],
  ['Mut discul $D de pe $F pe $T', 'Caz simplu: $F => $T'],
];
const NAMES = [
  'A B C',
  'a b c',
  '1 2 3',
  '0 1 2',
  'left middle right',
  'Source Helper Goal',
  'P1 P2 P3',
  '左 中 右',
  '왼쪽 가운데 오른쪽',
];
const BEFORE = [
  '',
  'Number of disks: ',
  'Towers of Hanoi\n\n',
  'Solving for $N disks, $F to $T\n',
  '$C\n',
];
const AFTER = ['', '\n', '\nTotal: $C moves\n', '\nAll $N disks went from $F to $T in the end\n'];
const BETWEEN = ['\n', '\r\n', '\n\n', '\nreturning at depth $D\n'];

const fill = (text: string, values) => text.replace(/\$([A-Z])/g, (_, key) => values[key]);
const movesOf = (variant: string, disks: number) =>
  naiveSteps(variant, disks).flatMap(({ move }) => move ?? []);

const styles = fc.record({
  wording: fc.constantFrom(...WORDINGS),
  names: fc.constantFrom(...NAMES).map((names) => names.split(' ')),
  before: fc.constantFrom(...BEFORE),
  after: fc.constantFrom(...AFTER),
  between: fc.constantFrom(...BETWEEN),
  base: fc.constantFrom(1, 0),
});

function print(moves, disks: number, { wording, names, before, after, between, base }) {
  const name = (peg: string) => names['ABC'.indexOf(peg)];
  const totals = { N: disks, C: moves.length, F: names[0], T: names[2] };
  const lines = moves.map(({ disk, from, to }, index) => {
    const line = (index > 0 ? between : '') + ((disk === 1 && wording[1]) || wording[0]);
    return fill(line, { D: disk - 1 + base, K: index + base, F: name(from), T: name(to) });
  });
  const text = fill(before, totals) + lines.join('') + fill(after, totals);
  const stated = moves.map((move) => {
    const namesDisk = ((move.disk === 1 && wording[1]) || wording[0]).includes('$D');
    return { ...move, disk: namesDisk ? move.disk : undefined };
  });
  return { text, stated };
}

/** Unless the list `mustBeRead`, the reader may ask which wording is meant, if it offers the true one. */
function expectReadBack(moves, disks: number, style, isTold: boolean, mustBeRead = true) {
  const { text, stated } = print(moves, disks, style);
  const [from, , to] = style.names;
  const options = isTold ? { disks: String(disks), from, to } : {};
  const { choices = [{}] } = (!mustBeRead && openMoveList(text, options).subject.unread) || {};
  const results = choices.map(({ corrections }) => resultOf(text, { ...options, ...corrections }));
  expect(results, text).toContainEqual({
    ...judgeNaively(disks, stated),
    task: `${disks} ${from} ${to}`,
    count: moves.length,
  });
}

/** In a wrong list, only an arrow shows that the target comes first. */
const showsOrder = ({ wording: [line] }) =>
  line.indexOf('$F') < line.indexOf('$T') || line.includes('<-');

describe('lists in random wordings', () => {
  const disks = fc.integer({ min: 3, max: 6 });

  test('a right list is read with no help', () => {
    fc.assert(
      fc.property(disks, styles, (n, style) =>
        expectReadBack(movesOf('classic', n), n, style, false),
      ),
    );
  });

  test('a list with one wrong move, or cut short, is judged as the oracle judges it', () => {
    const pegs = fc.constantFrom('A', 'B', 'C');
    fc.assert(
      fc.property(disks, styles, fc.nat(), fc.option(pegs, { freq: 3 }), (n, style, place, to) => {
        const moves = movesOf('classic', n);
        const index = 4 + (place % (moves.length - 4));
        expectReadBack(
          to ? moves.with(index, { ...moves[index], to }) : moves.slice(0, index),
          n,
          style,
          true,
          showsOrder(style),
        );
      }),
    );
  });

  test('so is the list of a mistaken program', () => {
    const variants = fc.constantFrom(
      'swapped-first',
      'swapped-second',
      'move-first',
      'silent-base',
    );
    const fromOne = styles.map((style) => ({ ...style, base: 1 }));
    fc.assert(
      fc.property(disks, fromOne, variants, (n, style, variant) =>
        expectReadBack(movesOf(variant, n), n, style, true, showsOrder(style)),
      ),
    );
  });
});

const threeDisks = (line: string, between = '\n', names = ['A', 'B', 'C']) =>
  print(movesOf('classic', 3), 3, {
    wording: [line],
    names,
    before: '',
    after: '',
    between,
    base: 1,
  }).text;
const DIGITS = ['1', '2', '3'];

test.each([
  ['Move disk 1 from A to C', '1 A C'],
  ['1\n1 3\n', '1 1 3'],
  ['[\n [ 1, 2 ], [ 1, 3 ],\n [ 2, 3 ]\n]', '2 1 3'],
  [
    JSON.stringify(
      [
        [1, 2],
        [1, 3],
        [2, 3],
      ],
      null,
      2,
    ),
    '2 1 3',
  ],
  ['2 1 | |\n2 | 1 |\n | 1 | 2\n | | 2 1', '2 A C'],
  ['A 2 1\nB\nC\nA 2\nB 1\nC\nA\nB 1\nC 2\nA\nB\nC 2 1', '2 A C'],
  ['１→２\n１→３\n２→３', '2 1 3'],
  [`3 7\n${threeDisks('$F $T', '\n', DIGITS)}`, '3 1 3'],
  ['A -> B\nA -> C\nB -> C', '2 A C'],
  ['3\n1 2\n1 3\n2 3', '2 1 3'],
  ['[(1, 2), (1, 3), (2, 3)]', '2 1 3'],
  ["[('A', 'B'), ('A', 'C'), ('B', 'C')]", '2 A C'],
  [
    'Move top disk from left to mid\nMove disk 2 from left to right\nMove top disk from mid to right',
    '2 left right',
  ],
  [
    'Move 2 disks from A to C\nMove disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C',
    '2 A C',
  ],
  ['A: 2 1\nB:\nC:\n\nA: 2\nB: 1\nC:\n\nA:\nB: 1\nC: 2\n\nA:\nB:\nC: 2 1\n', '2 A C'],
  ['[[1], [0], []]\n[[], [0], [1]]\n[[], [], [1, 0]]', '2 A C'],
  [
    'Step 1\nPeg 1: [2]\nPeg 2: [1]\nPeg 3: []\nStep 2\nPeg 1: []\nPeg 2: [1]\nPeg 3: [2]\nStep 3\nPeg 1: []\nPeg 2: []\nPeg 3: [2, 1]',
    '2 1 3',
  ],
  ['A to B\n[2] [1] []\nA to C\n[] [1] [2]\nB to C\n[] [] [2, 1]', '2 A C'],
  [threeDisks('Move disk $D from $F to $T', ''), '3 A C'],
  [threeDisks('Move disk $D from $F to $T', ' ', DIGITS), '3 1 3'],
  [threeDisks('$K. disk $D: $F to $T', ' '), '3 A C'],
  [threeDisks('$F->$T', ', '), '3 A C'],
  [threeDisks('$F$T', ' '), '3 A C'],
  [threeDisks('$F $T', ' ', DIGITS), '3 1 3'],
  [threeDisks('$F $T', '\n', ['10', '20', '30']), '3 10 30'],
  [threeDisks('ring $D onto $T'), '3 A C'],
  [threeDisks('hanoi($D, $F, $T, B)\nMove $F to $T'), '3 A C'],
  [threeDisks('\u001b[32mMove $D: $F to $T\u001b[0m'), '3 A C'],
  [
    threeDisks('$F에서 $T로', '\n', ['왼쪽', '가운데', '오른쪽']).replaceAll('쪽로', '쪽으로'),
    '3 왼쪽 오른쪽',
  ],
  [
    threeDisks('from $F to $T', '\n', ['the first peg', 'the second peg', 'the third peg']),
    '3 first third',
  ],
])('%j is optimal for %s', (text, task) => {
  expect(resultOf(text)).toMatchObject({ verdict: 'optimal', firstWrongDisk: null, task });
});

test.each([
  ['an extra move', `${threeDisks('$F -> $T')}\nC -> A`, 8],
  ['a fourth peg', `${threeDisks('$F -> $T')}\nC -> D`, 8],
  ['a missing peg', threeDisks('Move $F to $T').replace('\n', '\nMove None to B\n'), 8],
  [
    'a move in other words',
    threeDisks('Move disk from $F to $T').replace('\n', '\nMove top disk from B to C\n'),
    8,
  ],
  [
    'a first move after a prompt',
    `How many? Move disk 1 from B to C\n${threeDisks('Move disk $D from $F to $T')}`,
    8,
  ],
  ['a disk that vanishes', '[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2]', 3],
])('%s is not dropped to make a list right', (_, text, count) => {
  const result = resultOf(text, count === 8 ? { disks: '3', from: 'A', to: 'C' } : {});
  expect(result.count).toBe(count);
  expect(['illegal', 'unfinished']).toContain(result.verdict);
});

test.each(['', 'Hello, world', '120', '10 20\n30 40\n50 60'])('%j holds no moves', (text) => {
  expect(() => openMoveList(text, {})).toThrow('list-no-moves');
});

test('a wrong list keeps its base cases when a prompt hides the first of them', () => {
  const moves = movesOf('classic', 4);
  const style = {
    wording: ['Mut discul $D de pe $F pe $T', 'Caz simplu: $F => $T'],
    names: ['A', 'B', 'C'],
    before: 'Number of disks: ',
    after: '',
    between: '\n',
    base: 0,
  };
  expectReadBack(moves.with(6, { ...moves[6], to: 'A' }), 4, style, true);
});

describe.each([
  'Move disk$Dfrom$Fto$T',
  'Move disk $D from$Fto$T',
  'Mut discul$Dde pe$Fpe$T',
  '$Fto$T',
  'from $Fto $T',
  'from$F to$T',
  'Move disk $D from rod$Fto rod$T',
])('pegs that run into the words of %j', (line) => {
  const style = { wording: [line], names: ['A', 'B', 'C'], before: '', after: '', base: 1 };

  test.each([3, 4, 6])('are read in a right list of %i disks', (disks) => {
    expectReadBack(movesOf('classic', disks), disks, { ...style, between: '\n' }, false);
  });

  test.each([
    ['a traceback', { between: '\n', after: '\nTraceback:\n  go(k - 1, y, x)\nTypeError' }],
    ['debug lines', { between: '\nentering the recursive function once more at depth $D\n' }],
  ])('are read in a few moves beside %s', (_, other) => {
    expectReadBack(movesOf('classic', 3).slice(0, 5), 3, { ...style, ...other }, true);
  });

  test.each(BETWEEN)('are read in a wrong list with %j between its moves', (between) => {
    const moves = movesOf('classic', 4);
    for (const wrong of [1, 4, 9]) {
      const spare = ['A', 'B', 'C'].find(
        (peg) => peg !== moves[wrong].from && peg !== moves[wrong].to,
      );
      expectReadBack(
        moves.with(wrong, { ...moves[wrong], to: spare }),
        4,
        { ...style, between },
        true,
      );
    }
  });
});

test('a capital at the end of every peg stays part of its name', () => {
  const text = threeDisks('Move disk $D from $F to $T', '\n', ['PegA', 'PegB', 'PegC']);
  expect(resultOf(text)).toMatchObject({ verdict: 'optimal', task: '3 PegA PegC' });
});
