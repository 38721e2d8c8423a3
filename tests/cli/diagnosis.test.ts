import { expect, test } from 'vitest';
import { diagnose } from '../../src/cli/diagnosis/diagnosis';
import { asJson, tableFor } from '../../src/cli/diagnosis/report';
import { openMoveList } from '../../src/subjects/opening';
import { CATALOGUES } from '../support/catalogues';
import { traced } from '../support/traced';

const { en, ko } = CATALOGUES;
const of = async (code, call?) => diagnose(await traced('javascript', code, call), undefined, en);

test('with a call, only a function that it reaches can have recursed', async () => {
  const code = 'const f = (n) => n && f(n - 1);\nconst g = (n) => n;\n';
  const cases = [[code, 'f(1)'], [code, 'f(0)'], [`${code}f(3);`, 'g(1)'], [`${code}f(3);`]];
  const recursed = [];
  for (const [text, call] of cases) recursed.push((await of(text, call)).recursed);
  expect(recursed).toEqual([true, false, false, true]);
});

test('a detour that solves the puzzle is no finding, and an unfinished tower is one', () => {
  const judged = (text, disks) =>
    diagnose(openMoveList(text, { disks, from: 'A', to: 'C' }), undefined, en);
  expect(judged('A -> B\nB -> C', '1')).toMatchObject({
    findings: [],
    notes: ['Solved in 2 moves, where 1 would do.'],
  });
  expect(judged('A -> B\nA -> C', '2').findings).toMatchObject([{ kind: 'wrong-move', line: 2 }]);
});

test('the moves of the top level and of the call are not judged as one game', async () => {
  const code = `function h(n, a, c, b) {
    if (n) { h(n - 1, a, b, c); console.log(a + " -> " + c); h(n - 1, b, c, a); }
  }
  h(2, "A", "C", "B");`;
  const { findings, notes } = await of(code, 'h(3, "A", "C", "B")');
  expect([findings, notes]).toEqual([[], [expect.stringContaining('were not checked')]]);
});

test('a line that is the given call is said not to be in the file', async () => {
  const { findings, notes } = await of('function fact(n) {}', 'f(7)');
  expect(findings).toMatchObject([{ kind: 'exception', line: 3 }]);
  expect(notes).toEqual(['Line 3 is not in the file: it is the call f(7).']);
});

test('a wrong result whose call is not known for sure says so', async () => {
  const run = await traced('javascript', 'const f = (n) => n && f(n - 1);', 'f(1)');
  const finding = {
    kind: 'wrong-result',
    step: 1n,
    line: 1,
    call: run.trace.root,
    explain: () => '',
  };
  const located = [undefined, run.trace.root].map((culprit) => {
    const diagnosis = diagnose(run, { verdict: 'wrong', finding, culprit }, en);
    return JSON.parse(asJson(diagnosis, undefined)).findings[0].located;
  });
  expect(located).toEqual([false, undefined]);
});

test('a table lines up Hangul, however a file’s name spells it', () => {
  const files = ['가.py'.normalize('NFD'), 'abcd.py'];
  const table = tableFor(files, false, ko);
  const rows = files.map((file) => table.rowOf({ findings: [], recursed: true, notes: [] }, file));
  expect([table.head, ...rows].map((row) => row.normalize('NFC'))).toEqual([
    '파일     재귀    진단',
    '가.py    예      발견된 문제가 없습니다.',
    'abcd.py  예      발견된 문제가 없습니다.',
  ]);
});
