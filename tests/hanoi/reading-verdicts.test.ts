import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openSavedTrace } from '../../src/formats/open';
import { saveTrace } from '../../src/formats/trace';
import { correctionsLink, readCorrections } from '../../src/subjects/corrections-link';
import { correct, holdsMoves, openMoveList } from '../../src/subjects/opening';
import { judgeNaively, naiveSteps } from '../support/oracles';
import { resultIn, resultOf } from '../support/printed-moves';

const fixture = (name: string) => readFileSync(`tests/fixtures/hard-lists/${name}.txt`, 'utf8');
const TASK = { disks: '3', from: 'A', to: 'C' };
const XYZ = { disks: '3', from: 'X', to: 'Z' };
const movesOf = (variant: string) => naiveSteps(variant, 3).flatMap(({ move }) => move ?? []);
const print = (variant: string, line, between = '\n') => movesOf(variant).map(line).join(between);

test.each([
  ['source-never-changes', {}, { firstDetour: 3, firstIllegal: 3, count: 7, task: '3 A C' }],
  ['debug-pegs', {}, { verdict: 'optimal', count: 7 }],
  ['one-line-undefined', XYZ, { firstIllegal: 3, count: 7 }],
  ['undefined-peg-lines', XYZ, { firstIllegal: 3, count: 7 }],
  ['spare-peg-denied', TASK, { firstIllegal: 5, count: 14 }],
  ['prefixed-pegs', { from: 'peg_left', to: 'peg_right' }, { verdict: 'optimal' }],
  ['prefixed-pegs', {}, { verdict: 'optimal', task: '3 peg_left peg_right' }],
])('%s with %j', (name, corrections, result) => {
  expect(resultOf(fixture(name), corrections)).toMatchObject(result);
});

describe.each([
  ['a syllabus', fixture('syllabus')],
  ['a traceback', fixture('traceback')],
  ['a walk along a path', 'A -> B\nB -> C\nC -> D'],
  ['a walk through a tree', 'A -> B\nB -> D\nB -> E\nA -> C\nC -> F\nC -> G\nG -> H'],
  ['a search by levels', 'A -> B\nA -> C\nB -> D\nC -> E'],
  ['a numbered graph', '0 -> 1\n1 -> 3\n1 -> 4\n0 -> 2\n2 -> 5'],
  ['a path on one line', 'A -> B -> C -> D -> E -> F'],
  ['a note', 'Read chapters 1 to 3.'],
  ['scores', 'Round 1: 2-1\nRound 2: 0-0\nRound 3: 4-2\nRound 4: 1-5'],
  ['a picture', `<svg>\n${print('classic', (m) => `<text>${m.from} to ${m.to}</text>`)}\n</svg>`],
  ['a PDF', '%PDF-1.4\n1 0 obj\n2 0 obj\n1 2 m\n1 3 m\n2 3 m\n%%EOF'],
  ['C++', 'int main() {\n  move(1, 2);\n  move(1, 3);\n  move(2, 3);\n}'],
])('%s', (_, text) => {
  test.each([{}, TASK])('gets no verdict with %j', (corrections) => {
    expect(() => openMoveList(text, corrections)).toThrow(/list-no-moves|list-is-code/);
    expect(holdsMoves(text)).toBe(false);
  });
});

test('pegs may be named again beside a move, and by several words', () => {
  const names = { A: 'Old Oak', B: 'Tall Elm', C: 'Red Pine' };
  const again = print('classic', (m) => `${m.disk},${m.from},${m.to},"go(${m.from}, ${m.to})"`);
  expect(resultOf(again)).toMatchObject({ verdict: 'optimal', task: '3 A C' });
  const long = print('classic', (m) => `Disk ${m.disk} from ${names[m.from]} to ${names[m.to]}`);
  expect(resultOf(long)).toMatchObject({ verdict: 'optimal', task: '3 Old Oak Red Pine' });
});

test('lines that end in one number each are not towers', () => {
  const line = ({ disk, from, to }) =>
    `depth ${disk}\ndisk ${disk} from ${'ABC'.indexOf(from)} to ${'ABC'.indexOf(to)}`;
  const text = `${print('swapped-first', line)}\n`;
  expect(resultOf(text, { disks: '3', from: '0', to: '2' })).toMatchObject({
    ...judgeNaively(3, movesOf('swapped-first')),
    count: 7,
  });
});

test('a first or last move with a remark after it is still a move', () => {
  const text = print('classic', (m) => `Move disk ${m.disk} from ${m.from} to ${m.to}`);
  for (const remarked of [text.replace('\n', ' at 46 °C\n'), `${text}, move 7`])
    expect(resultOf(remarked)).toMatchObject({ verdict: 'optimal', count: 7 });
});

describe('a list with two readings', () => {
  const text = print('swapped-second', (m) => `To ${m.to} from ${m.from}`);
  const moves = movesOf('swapped-second').map(({ from, to }) => ({ from, to }));

  test('has no verdict until a wording is picked, which is saved with it', () => {
    const run = openSavedTrace(saveTrace(openMoveList(text, TASK).trace));
    expect(run.subject.moves).toBeUndefined();
    expect(run.subject.views).toEqual(['code', 'diagnosis']);
    const { doubts, choices } = run.subject.unread;
    expect(doubts).toEqual(['wording']);
    expect(choices.map(({ first }) => first)).toEqual([
      { text: 'To C from A', from: 'C', to: 'A', moves: 7 },
      { text: 'To C from A', from: 'A', to: 'C', moves: 7 },
    ]);
    const picked = correct(run, { ...TASK, ...choices[1].corrections });
    expect(resultIn(openSavedTrace(saveTrace(picked.trace)))).toMatchObject(judgeNaively(3, moves));
  });

  test('or until a task is', () => {
    const { choices } = openMoveList('A -> B\nA -> C', {}).subject.unread;
    const verdicts = choices.map((each) => resultOf('A -> B\nA -> C', each.corrections).verdict);
    expect(verdicts).toEqual(['unfinished', 'illegal']);
  });
});

describe('a stated wording', () => {
  test.each<[string, (move) => string, string?]>([
    ['To {to} from {from}', (m) => `To ${m.to} from ${m.from}`],
    ['{from}{to}', (m) => m.from + m.to, ' '],
    ['{from} -> {to}', (m) => `[info] disk moved: ${m.from}->${m.to}!`],
    ['{move}. ... {from} via {spare} to {to}', (m) => `7. a disk: ${m.from} via B to ${m.to}`],
    ['{from}에서 {to}로', (m) => `${m.from}에서 ${m.to}${m.to === 'C' ? '으' : ''}로`],
    [
      'Top {from} {to} || {to} gets {from}',
      (m) => (m.disk > 1 ? `${m.to} gets ${m.from}` : `Top ${m.from} ${m.to}`),
      '; ',
    ],
    ['{from} || {to}', (m) => `${m.from} || ${m.to}`],
  ])('%j is read as it says', (template, line, between) => {
    for (const variant of ['classic', 'swapped-first', 'swapped-second']) {
      const moves = movesOf(variant).map(({ from, to }) => ({ from, to }));
      expect(resultOf(print(variant, line, between), { ...TASK, template })).toEqual({
        ...judgeNaively(3, moves),
        task: '3 A C',
        count: 7,
      });
    }
  });

  test('ends all guessing, even where the other order is a solution', () => {
    const swapped = print('classic', (m) => `Move disk 1 from ${m.to} to ${m.from}`);
    const template = 'Move disk {disk} from {from} to {to}';
    const run = openMoveList(swapped, { ...TASK, template });
    expect(resultIn(run).firstIllegal).toBe(1);
    expect(run.subject.reading).toMatchObject({ shape: template, warnings: [] });
  });

  test('keeps names of several words whole', () => {
    const names = { A: 'Old Oak', B: 'Tall Elm', C: 'Red Pine' };
    const text = print('classic', (m) => `${names[m.from]} gives to ${names[m.to]}.`);
    expect(resultOf(text, { template: '{from} gives to {to}' }).task).toBe('3 Old Oak Red Pine');
  });

  test.each([
    ['{from} => {to}', 'list-not-worded'],
    ['{from} -> {target}', 'wording-field'],
    ['{from} ->', 'wording-incomplete'],
    ['… … … … {from} {to}', 'wording-too-long'],
  ])('%j is refused as %s', (template, code) => {
    expect(() => openMoveList('A -> C', { template })).toThrow(code);
  });

  test('travels in a link', () => {
    const corrections = { template: '{to} <- {from}' };
    expect(readCorrections(correctionsLink(corrections))).toEqual(corrections);
  });
});
