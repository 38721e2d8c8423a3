import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/subjects/link';
import { readPlace } from '../../src/subjects/place';
import { readSetup, setupText } from '../../src/hanoi/setup';
import { readTemplate } from '../../src/hanoi/template';
import { refusalOf, runOf } from '../support/runs';

test.each([
  ['', 'empty'],
  ['  ', 'empty'],
  ['-3', 'negative'],
  ['−1', 'negative'],
  ['2.5', 'fraction'],
  ['2,5', 'fraction'],
  ['three', 'text'],
  ['1e1', 'text'],
  ['0x10', 'text'],
  ['65', 'too-many'],
  ['9'.repeat(400), 'too-many'],
])('%j disks are refused as %s', (n, cause) => {
  expect(refusalOf(() => readSetup({ n }))).toMatchObject({ code: 'disks-unreadable', cause });
});

test.each([
  [{ pegs: 'A,B' }, 'pegs-count'],
  [{ pegs: 'A,B,C,D' }, 'pegs-count'],
  [{ pegs: 'A B' }, 'pegs-count'],
  [{ pegs: 'left peg B C' }, 'pegs-count'],
  [{ pegs: 'A,B C' }, 'pegs-count'],
  [{ order: 'from to' }, 'order-unreadable'],
  [{ pegs: 'A,,C' }, 'peg-name'],
  [{ pegs: 'A,B\nB,C' }, 'peg-name'],
  [{ pegs: `A,B,${'C'.repeat(21)}` }, 'peg-name'],
  [{ pegs: 'A,B, A' }, 'pegs-duplicate'],
  [{ from: 'b', to: 'B' }, 'pegs-equal'],
  [{ from: 'D' }, 'unknown-choice'],
  [{ variant: 'constructor' }, 'unknown-choice'],
  [{ order: 'from,from,to' }, 'order-unreadable'],
  [{ variant: 'two-peg', order: 'from,aux,to' }, 'two-peg-fixed'],
  [{ variant: 'two-peg', pegs: 'A,B,C' }, 'two-peg-fixed'],
  [{ variant: 'move-first', n: '17' }, 'disks-for-mistake'],
])('%j is refused as %s', (text, code) => {
  expect(refusalOf(() => readSetup(text)).code).toBe(code);
});

test('spaces, letter case and full-width digits are forgiven', () => {
  const typed = {
    n: ' ８ ',
    variant: ' ZERO',
    order: 'From, AUX, to',
    pegs: 'x , y, z',
    to: ' Y ',
  };
  expect(setupText(readSetup(typed))).toEqual({
    n: '8',
    variant: 'zero',
    order: 'from,aux,to',
    pegs: 'x,y,z',
    from: 'x',
    to: 'y',
  });
});

test('spaces part a list without commas, and belong to the names of one with commas', () => {
  const lists = {
    pegs: '1,2,3',
    order: 'from,aux,to',
    first: 'to,from,aux',
    second: 'aux,from,to',
  };
  const spaced = Object.entries(lists).map(([key, list]) => [key, list.replaceAll(',', ' ')]);
  expect(setupText(readSetup(Object.fromEntries(spaced)))).toEqual({ n: '3', ...lists });
  expect(readSetup({ variant: 'two-peg', pegs: ' 1  2 3 ' }).pegs).toEqual(['1', '2', '3']);
  expect(readSetup({ pegs: 'left peg, B,right peg' }).pegs).toEqual(['left peg', 'B', 'right peg']);
});

test('an end of the route that is not given keeps clear of the other', () => {
  expect(readSetup({ from: 'C' })).toMatchObject({ from: 2, to: 0 });
  expect(readSetup({ to: 'A' })).toMatchObject({ from: 2, to: 0 });
});

test.each(['1048575', ' 1,048,575 ', '1.048.575', '1 048 575', '1\u202f048\u202f575', "1'048'575"])(
  'move %j is the last of 20 disks',
  (move) => {
    const run = runOf(20);
    expect(readPlace(run, { move })).toBe(run.subject.moves.stepOf(1048575n));
  },
);

test.each(['', '0', '1.5', '1,04,8', '1,048.575', '-1', 'ten', '1048576'])(
  'move %j is refused, with the last move',
  (move) => {
    expect(refusalOf(() => readPlace(runOf(20), { move }))).toMatchObject({ last: 1048575n });
  },
);

test('a link carries any peg names', () => {
  const link = { n: '4', pegs: 'a&b=c,#%+ 1,기둥', step: '9' };
  expect(readLink(writeLink(link))).toEqual(link);
});

test('a link with an unknown key, or with both a step and a move, is refused', () => {
  expect(refusalOf(() => readLink('#n=3&stp=4'))).toMatchObject({ code: 'link-key', key: 'stp' });
  expect(refusalOf(() => readPlace(runOf(3), { step: '1', move: '1' })).code).toBe('step-and-move');
});

test('a template fills its fields once, and never reads a peg name as one', () => {
  const wording = readTemplate('{move}: {Disk} {from}>{to} {} $& {move}');
  expect(wording({ disk: 2, from: '{to}', to: '$1' }).join('7')).toBe('7: 2 {to}>$1 {} $& 7');
  expect(refusalOf(() => readTemplate('{disc}'))).toMatchObject({ field: 'disc' });
});
