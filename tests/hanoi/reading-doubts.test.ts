import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openMoveList } from '../../src/subjects/opening';
import { readList } from '../../src/hanoi/reading';
import { judgeNaively, naiveSteps } from '../support/oracles';

interface Printed {
  step: number;
  left: number;
  disk: number;
  from: string;
  to: string;
  spare: string;
}
type Wording = (move: Printed) => string;

const TASK = { disks: '3', from: 'A', to: 'C' };
const movesOf = (variant: string, disks: number) =>
  naiveSteps(variant, disks).flatMap(({ move }) => move ?? []);

function print(wording: Wording, { variant = 'classic', disks = 3, pegs = 'ABC' } = {}) {
  const name = (peg: string) => pegs['ABC'.indexOf(peg)];
  return movesOf(variant, disks)
    .map(({ disk, from, to }, index, all) =>
      wording({
        step: index + 1,
        left: all.length - index - 1,
        disk,
        from: name(from),
        to: name(to),
        spare: name('ABC'.replace(from, '').replace(to, '')),
      }),
    )
    .join('\n');
}

const ordinal = (n: number) => n + ((n < 4 && ['st', 'nd', 'rd'][n - 1]) || 'th');
const SPELT = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh'];
const padded = (n: number, length = 2) => String(n).padStart(length, '0');
const plain: Wording = ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`;

describe.each<[string, Wording]>([
  ['ordinals', (m) => `${ordinal(m.step)} move: disk ${m.disk} from ${m.from} to ${m.to}`],
  ['bare ordinals', (m) => `${ordinal(m.step)}: ${m.from} -> ${m.to}`],
  ['French ordinals', (m) => `${m.step}${m.step > 1 ? 'ème' : 'er'} coup : ${m.from} à ${m.to}`],
  ['Swedish ordinals', (m) => `${m.step}:${m.step > 2 ? 'e' : 'a'} drag: ${m.from} till ${m.to}`],
  ['ordinals in words', (m) => `${SPELT[m.step - 1]} move: from ${m.from} to ${m.to}`],
  ['a countdown', (m) => `Move ${m.step} of 7: ${m.from} -> ${m.to} (${m.left} left)`],
  ['a plural', (m) => `${m.left + 1} move${m.left ? 's' : ''} remaining: ${plain(m)}`],
  [
    'a date and time',
    (m) => `2031-02-03 09:15:${padded((56 + m.step) % 60)}.${padded(m.step * 41, 3)} ${plain(m)}`,
  ],
  ['a slow clock', (m) => `[3/1/2031 9:02:${padded(m.step >> 1)} PM] ${m.from} to ${m.to}`],
  ['a date in words', (m) => `2031년 3월 1일 10시 2분 ${m.step >> 1}초 [pool-1-2] ${plain(m)}`],
  ['a logger’s numbers after the move', (m) => `${plain(m)} pid=77 v=0 level=30 line=12 col=4`],
])('lines with %s', (_, wording) => {
  test.each(['ABC', '123'])('are optimal on pegs %s, with no help and no warning', (pegs) => {
    const { moves, reading } = openMoveList(print(wording, { pegs }), {}).subject;
    expect(moves.diagnosis).toEqual({ verdict: 'optimal' });
    expect(reading).toMatchObject({
      task: { disks: 3, pegs: [...pegs], from: 0, to: 2 },
      ignored: { count: 0 },
      doubts: [],
      warnings: [],
    });
  });

  test('go wrong where the oracle says', () => {
    const variant = 'swapped-second';
    const { moves } = openMoveList(print(wording, { variant }), TASK).subject;
    expect(moves.count).toBe(7n);
    expect(moves.diagnosis.illegal.move).toBe(judgeNaively(3, movesOf(variant, 3)).firstIllegal);
  });
});

test.each<[string, Wording, object]>([
  [
    'swapped pegs',
    (m) => plain({ ...m, from: m.to, to: m.from }),
    { code: 'target-first', text: 'Move disk 1 from C to A', from: 'A', to: 'C' },
  ],
  [
    'pegs that are swapped in the base case alone',
    (m) => (m.disk > 1 ? plain(m) : `Smallest: ${m.to} onto ${m.from}`),
    { code: 'target-first', text: 'Smallest: C onto A', from: 'A', to: 'C' },
  ],
  [
    'the spare in the place of the target',
    (m) => `From ${m.from} to ${m.spare} using ${m.to}`,
    { code: 'peg-passed-over', text: 'From A to B using C', from: 'A', to: 'C' },
  ],
  ['disk 1 throughout', (m) => plain({ ...m, disk: 1 }), { code: 'constant-number', value: 1 }],
  ['disk 3 throughout', (m) => plain({ ...m, disk: 3 }), { code: 'constant-number', value: 3 }],
  ['a depth', (m) => plain({ ...m, disk: 4 - m.disk }), { code: 'other-number' }],
  [
    'a measured time',
    (m) => `${m.from} -> ${m.to} (${[5, 3, 9, 4, 12, 7, 3][m.left]} ms)`,
    { code: 'other-number' },
  ],
])('a list with %s is optimal only with a warning, also from a program', (_, wording, warning) => {
  for (const list of [
    readList(print(wording), TASK),
    readList(print(wording), {}, ['3', 'A', 'B', 'C']),
  ]) {
    expect(list.replayed.diagnosis).toEqual({ verdict: 'optimal' });
    expect(list.reading.warnings).toEqual([warning]);
  }
});

test('an arrow is read the way it points', () => {
  const read = (arrow: string) =>
    openMoveList(
      print(({ from, to }) => `${to} ${arrow} ${from}`),
      TASK,
    );
  expect(read('->').subject.moves.diagnosis.illegal.move).toBe(1);
  expect(read('<-').subject.moves.diagnosis.verdict).toBe('optimal');
  expect(read('<-').subject.reading.warnings).toEqual([]);
});

test('disks that are all named one too high are still wrong', () => {
  const text = print((move) => plain({ ...move, disk: move.disk + 1 }));
  expect(openMoveList(text, TASK).subject.moves.diagnosis.wrongDisk.move).toBe(1);
});

describe('a text that is not a list', () => {
  const SOURCE = [
    'def go(k, x, y, z):',
    '    if k == 0: return []',
    '    return go(k-1,x,z,y)+[(x,z)]+go(k-1,y,x,z)',
    'print(go(3, "A", "B", "C"))',
  ].join('\n');

  test('source code is named as such', () => {
    expect(() => openMoveList(SOURCE, {})).toThrow('list-is-code');
  });

  test.each(['python', 'javascript'])('no example in %s gets a verdict', (language) => {
    const folder = `src/engines/${language}/examples`;
    const files = readdirSync(folder).filter((name) => /\.(py|js)$/.test(name));
    expect(files.length).toBeGreaterThan(5);
    for (const file of files) {
      expect(() => openMoveList(readFileSync(`${folder}/${file}`, 'utf8'), {}), file).toThrow(
        /list-is-code|list-no-moves/,
      );
    }
  });

  test('nor does prose that mentions pegs', () => {
    const prose = [
      'The puzzle has three pegs, and all the disks begin on the first of them.',
      'We start by going from A to B, since the smallest disk is in the way.',
      'Only one disk may be lifted at a time, and never onto a smaller one.',
      'That frees the way from A to C for the larger disk.',
      'The monks of the legend are said to be at it still, day and night.',
      'At last B hands its disk over to C.',
      'Write a recursive function that prints these steps for any tower.',
    ];
    expect(() => openMoveList(prose.join('\n'), {})).toThrow('list-no-moves');
  });

  test('output still gets one beside code, a traceback or many debug lines', () => {
    const verdictOf = (text: string) => openMoveList(text, TASK).subject.moves.diagnosis.verdict;
    const begun = print(plain).split('\n').slice(0, 3).join('\n');
    const chatty: Wording = (m) =>
      `entering with n = ${m.disk}\ntesting whether n == 1\n${m.from} -> ${m.to}\nleaving again`;
    expect(verdictOf(`${SOURCE}\n${print(plain)}`)).toBe('optimal');
    expect(verdictOf(`${begun}\nTraceback:\n  go(k - 1, y, x)\nTypeError`)).toBe('unfinished');
    expect(verdictOf(print(chatty, { variant: 'swapped-second' }))).toBe('illegal');
  });
});
