import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { VARIANTS } from '../../src/hanoi/variant';
import { closedFormMove, naiveSteps } from '../support/oracles';
import { refusalOf, runOf } from '../support/runs';
import { exported, hanoiProgram, HOSTILE_PEGS, hostileRun, mixedProgram } from './samples';

const rowsOf = (run, text?) => parse(exported(run, 'csv', text), { bom: true, columns: true });
const linesOf = (run, text?) =>
  exported(run, 'jsonl', text)
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const treeOf = (run, text?) => JSON.parse(exported(run, 'json', text)).root;
const eventsOf = (run, text?) => JSON.parse(exported(run, 'perfetto', text)).traceEvents;
const callOf = (args) => `hanoi(${Object.values(args).join(', ')})`;

/** The oracle's steps, each with its number, its frame and the moves made by then. */
function numberedSteps(variant, disks) {
  const entered = [];
  let made = 0;
  const pegs = variant === 'two-peg' ? ['1', '3', '2'] : undefined;
  return naiveSteps(variant, disks, pegs).map(({ kind, stack, move }, index) => {
    const [step, depth] = [index + 1, stack.length];
    if (kind === 'call') entered[depth] = step;
    if (move) made++;
    return { step, kind, depth, args: stack.at(-1), move, made, frame: entered[depth] };
  });
}

describe.each(Object.keys(VARIANTS))('%s', (variant) => {
  const run = runOf(4, { variant });
  const all = numberedSteps(variant, 4);
  const top = all.findLast(({ kind, depth }) => kind === 'call' && depth === 2);
  const part = all.filter(({ step, depth }) => step >= top.step && depth >= 2 && depth <= 3);

  describe.each([
    ['the whole run', {}, all],
    ['two levels of a call', { call: String(top.step), levels: '2' }, part],
  ])('%s', (_, request, steps) => {
    const calls = steps.filter(({ kind }) => kind === 'call');

    test('jsonl has a line for each step', () => {
      expect(linesOf(run, request)).toEqual(
        steps.map(({ step, kind, depth, args, move, made }) => ({
          step: String(step),
          kind,
          depth,
          function: 'hanoi',
          site: expect.any(String),
          ...(kind === 'call' && { args }),
          ...(move && { move: String(made), output: move }),
        })),
      );
    });

    test('csv has a row for each move', () => {
      expect(rowsOf(run, request).map(Object.values)).toEqual(
        steps
          .filter(({ move }) => move)
          .map(({ step, depth, args, move: { disk, from, to }, made, frame }) =>
            [made, step, disk, from, to, depth, callOf(args), frame].map(String),
          ),
      );
    });

    test('json nests the calls', () => {
      const flat = ({ step, args, calls }, depth) => [
        [Number(step), depth, args],
        ...calls.flatMap((call) => flat(call, depth + 1)),
      ];
      expect(flat(treeOf(run, request), calls[0].depth)).toEqual(
        calls.map(({ step, depth, args }) => [step, depth, args]),
      );
    });

    test('perfetto gives a call the time of its steps', () => {
      const kept = steps.filter(({ depth }) => depth <= 511);
      const events = eventsOf(run, { levels: '511', ...request });
      const expected = kept.flatMap(({ kind, depth, args, move, made }, ts) => {
        if (move) return [[`${made}. disk ${move.disk}: ${move.from} to ${move.to}`, ts, 1]];
        if (kind !== 'call') return [];
        const after = kept.findIndex((later, index) => index > ts && later.depth < depth);
        return [[callOf(args), ts, (after < 0 ? kept.length : after) - ts]];
      });
      expect(events.map(({ name, ts, dur }) => [name, ts, dur])).toEqual(expected);
    });
  });
});

test('text is what one writes on a blackboard', () => {
  expect(exported(runOf(3), 'text', { call: '20' })).toBe(`hanoi(2, B, C, A)
  hanoi(1, B, A, C)
    5. disk 1: B to A
    return
  6. disk 2: B to C
  hanoi(1, A, C, B)
    7. disk 1: A to C
    return
  return
`);
  expect(exported(runOf(3), 'text', { levels: '1' })).toBe(
    'hanoi(3, A, C, B)\n  …\n  4. disk 3: A to C\n  …\n  return\n',
  );
  expect(exported(mixedProgram(), 'text')).toBe(`<main>
  echo(</script>, a"b\\c)
    > 왼쪽
    > =1+1
    return %_$#\\n2
  fail()
    throw ValueError: no
  spin()
    …
`);
});

test('a program’s results, output and variables reach json and jsonl', () => {
  expect(treeOf(mixedProgram()).calls).toMatchObject([
    { end: 'returned', result: '%_$#\n2', outputs: [{ afterCalls: 0, value: '왼쪽\n=1+1\n' }] },
    { end: 'threw', result: 'ValueError: no' },
    { end: 'cut', step: '10' },
  ]);
  const lines = linesOf(mixedProgram());
  expect(lines[1].globals).toEqual({ z: 1, a: '[1, 2]' });
  expect(lines[3]).toMatchObject({ site: 1, output: '왼쪽\n=1+1\n', locals: { z: null, y: 0.5 } });
  expect([lines[4].result, lines[7].threw]).toEqual(['%_$#\n2', 'ValueError: no']);
});

test('a program has a move table only if it has moves', () => {
  const moves = (rows) => rows.map(({ move, disk, from, to }) => [move, disk, from, to]);
  expect(moves(rowsOf(hanoiProgram(4)))).toEqual(moves(rowsOf(runOf(4))));
  expect(moves(rowsOf(hanoiProgram(4), { levels: '3' }))).toEqual(
    moves(rowsOf(runOf(4), { levels: '2' })),
  );
  expect(refusalOf(() => rowsOf(mixedProgram())).code).toBe('view-needs-moves');
});

test('a step that prints two moves gives two rows', () => {
  const run = hanoiProgram(2);
  const stepOf = (move) => run.subject.moves.stepOf(move === 1n ? 2n : move);
  const rows = rowsOf({
    ...run,
    subject: { ...run.subject, moves: { ...run.subject.moves, stepOf } },
  });
  expect(rows.map(({ move, step, to }) => [move, step, to].join())).toEqual([
    '1,12,B',
    '2,12,C',
    '3,17,C',
  ]);
});

test('zero disks give files that are empty but valid', () => {
  const run = runOf(0);
  expect([rowsOf(run), linesOf(run), treeOf(run), exported(run, 'text')]).toEqual([
    [],
    [],
    null,
    '',
  ]);
  expect(eventsOf(run)).toMatchObject([{ name: 'hanoi(0, A, C, B)', dur: 1 }]);
});

test('the top of 64 disks keeps its numbers, even in Excel', () => {
  const rows = rowsOf(runOf(64), { levels: '3' });
  expect(rows.map(({ move, disk, from, to }) => [move, +disk, from, to])).toEqual(
    [1n, 2n, 3n, 4n, 5n, 6n, 7n].map((eighth) => {
      const { disk, from, to } = closedFormMove(64, eighth << 61n);
      return [`'${eighth << 61n}`, disk, 'ABC'[from], 'ABC'[to]];
    }),
  );
  expect(treeOf(runOf(64), { levels: '1' }).omittedCalls).toBe(String(2n ** 64n - 2n));
});

test.each(HOSTILE_PEGS)('the names %s, %s and %s stay text', (from, aux, to) => {
  const run = hostileRun([from, aux, to]);
  const args = { n: 2, from, to, aux };
  const inert = (name) => (['=1+1', '--<<~^'].includes(name) ? `'${name}` : name);
  expect(exported(run, 'csv')[0]).toBe('\ufeff');
  expect(rowsOf(run)[0]).toMatchObject({ from: inert(from), to: inert(aux) });
  expect(rowsOf(run)[1]).toMatchObject({ to: inert(to), call: callOf(args) });
  expect([linesOf(run)[0].args, treeOf(run).args]).toEqual([args, args]);
  expect(eventsOf(run)[0].name).toBe(callOf(args));
  expect(exported(run, 'text').split('\n')[0]).toBe(callOf(args));
});

test.each([
  [';', ';'],
  ['Semicolon', ';'],
  ['\t', '\t'],
  ['\\t', '\t'],
  ['tab', '\t'],
  ['|', '|'],
  [',', ','],
])('csv with the separator %j holds the same cells', (separator, delimiter) => {
  for (const run of [runOf(3, { pegs: 'a;b,c|d,"e' }), hanoiProgram(2)]) {
    const table = exported(run, 'csv', { separator });
    expect(parse(table, { bom: true, columns: true, delimiter })).toEqual(rowsOf(run));
  }
});

test('a separator that is not offered is refused', () => {
  for (const separator of ['', '"', ';;', '1']) {
    const problem = refusalOf(() => exported(runOf(1), 'csv', { separator }));
    expect(problem).toMatchObject({ code: 'unknown-choice', key: 'separator' });
  }
});
