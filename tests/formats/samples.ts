import { planExport, type FormatName } from '../../src/formats';
import type { ExportText } from '../../src/formats/format';
import { listedMoves } from '../../src/hanoi/moves';
import { replay } from '../../src/hanoi/replay';
import { openTrace } from '../../src/subjects/opening';
import { programRun as judgedRun } from '../../src/subjects/program';
import type { Run } from '../../src/subjects/run';
import { readTemplate } from '../../src/hanoi/template';
import { TOP_LEVEL } from '../../src/trace/model';
import { readerOf } from '../support/catalogues';
import { PYTHON, traceFrom } from '../support/events';
import { runOf } from '../support/runs';

/** Sets of peg names that mean something in one target or another. */
export const HOSTILE_PEGS = [
  ['=1+1', '</script>', 'a"b\\c'],
  ['%_$#', '왼쪽', '&amp;\\N'],
  ["[x]{y}`z`'", '--<<~^', '$$x$$**b**'],
];

export const hostileRun = (pegs: string[]) => runOf(2, { pegs: pegs.join() });

export const planOf = (run: Run, format: FormatName, text: ExportText = {}) =>
  planExport(run, format, text, {
    ...readerOf(),
    moveWording: readTemplate('{move}. disk {disk}: {from} to {to}'),
  });

export const exported = (run: Run, format: FormatName, text: ExportText = {}) =>
  [...planOf(run, format, text).chunks()].join('');

const MIXED_CODE = `def echo(z, a): print(z); return a
def fail(): raise ValueError('no')
def spin():
    while True: pass
`;

/** A program with a call that returns, one that throws and one that is cut. Its values are text. */
export function mixedProgram(): Run {
  const events = [
    ['call', 1, TOP_LEVEL, {}],
    ['line', 1, 0, 0, { z: 1, a: { text: '[1, 2]' } }],
    ['call', 1, 'echo', { z: { text: '</script>' }, a: { text: 'a"b\\c' } }],
    ['line', 1, '왼쪽\n=1+1\n', { z: [], y: 0.5 }, 0],
    ['return', 1, 0, 0, 0, { text: '%_$#\n2' }],
    ['line', 2, 0, 0, 0],
    ['call', 2, 'fail', {}],
    ['throw', 2, 0, 0, 0, { text: 'ValueError: no' }],
    ['line', 3, 0, 0, 0],
    ['call', 3, 'spin', {}],
    ['line', 4, 0, 0, 0],
  ];
  return openTrace(traceFrom(events, MIXED_CODE, { reason: 'step-limit', detail: 'spin' }));
}

/** A program with every kind of value, object and call. */
export function objectsProgram(): Run {
  const events = [
    ['notation', PYTHON],
    ['call', 1, TOP_LEVEL, {}],
    ['shape', { kind: 'list', type: 'list', open: '[', close: ']' }],
    ['shape', { kind: 'record', type: 'Node', open: 'Node(', close: ')', pair: '=' }],
    ['shape', { kind: 'map', type: 'dict', open: '{', close: '}', pair: ': ' }],
    ['shape', { kind: 'cell', type: 'cell', open: '', close: '' }],
    ['shape', { kind: 'opaque', type: 'function', open: '<function f', close: '>' }],
    ['new', 0, 0, [1, [1], null, ['2.0', 2], [0]]],
    ['new', 1, 1, ['key', 50, 'next', [2]]],
    ['new', 2, 2, [true, ['nan']]],
    ['line', 1, 0, 0, { xs: [0] }],
    ['new', 3, 3, []],
    ['new', 4, 4, []],
    ['call', 2, 'Node.walk', { xs: [0], f: [4] }, { self: [1], total: [3] }, 'self', 'resumed'],
    ['string', 5, null, 'x'.repeat(50)],
    ['string', 6, 5, '!'],
    ['write', 3, 0, 0, [[6]]],
    ['write', 0, 0, 1, [7, 8]],
    ['stderr', 'careful\n'],
    ['line', 2, 0, 0, 0],
    ['write', 2, 2, 0, ['b', 2]],
    ['yield', 2, 0, 0, 0, null],
    ['call', 2, 'f', { n: 1 }, 0, 0, 'remembered'],
    ['return', 2, 0, 0, 0, [2]],
    ['return', 1, 0, 0, 0],
  ];
  return openTrace(traceFrom(events, 'a\nb'));
}

const HANOI_CODE = `count = 0
def hanoi(n, source, target, spare):
    global count
    if n > 1: hanoi(n - 1, source, spare, target)
    count += 1
    print(f'{count}: move disk {n} from {source} to {target}')
    if n > 1: hanoi(n - 1, spare, target, source)
hanoi(int(input()), 'A', 'C', 'B')
`;

/** A learner's Hanoi, whose counter makes two steps of every call unlike any other. */
export function hanoiProgram(disks: number): Run {
  const events = [['notation', PYTHON]];
  const made = [];
  const steps = [];
  const line = (site, output = 0, globals = 0) => events.push(['line', site, output, 0, globals]);

  function hanoi(n, from, to, aux) {
    const [source, target, spare] = [from, to, aux].map((peg) => 'ABC'[peg]);
    events.push(['call', 2, 'hanoi', { n, source, target, spare }]);
    line(4);
    if (n > 1) hanoi(n - 1, from, aux, to);
    const count = made.push({ disk: n, from, to });
    line(5, 0, { count });
    line(6, `${count}: move disk ${n} from ${source} to ${target}\n`);
    steps.push(BigInt(events.length - 1));
    line(7);
    if (n > 1) hanoi(n - 1, aux, to, from);
    events.push(['return', 7, 0, 0, 0, null]);
  }

  events.push(['call', 1, TOP_LEVEL, {}]);
  line(8);
  hanoi(disks, 0, 2, 1);
  events.push(['return', 8, 0, 0, 0]);

  const task = { disks, pegs: ['A', 'B', 'C'], from: 0, to: 2 } as const;
  const moves = listedMoves(
    { task, moves: made, replayed: replay(task, made) },
    { madeBy: (position) => position.outputs, stepOf: (move) => steps[Number(move) - 1] },
  );
  return judgedRun(traceFrom(events, HANOI_CODE), { moves });
}

/** A program whose top level has `depth` calls open above it. */
export function deepProgram(depth: number): Run {
  const events = [['call', 1, TOP_LEVEL, {}]];
  for (let n = 0; n < depth; n++) events.push(['line', 1, 0, 0, 0], ['call', 1, 'f', { n }]);
  return openTrace(traceFrom(events, 'def f(n): f(n + 1)', { reason: 'depth-limit' }));
}
