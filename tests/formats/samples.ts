import { planExport, type FormatName } from '../../src/formats';
import type { ExportText } from '../../src/formats/format';
import { listedMoves } from '../../src/hanoi/moves';
import { replay } from '../../src/hanoi/replay';
import { openTrace } from '../../src/subjects/opening';
import { programRun as judgedRun } from '../../src/subjects/program';
import type { Run } from '../../src/subjects/run';
import { readTemplate } from '../../src/hanoi/template';
import { TOP_LEVEL } from '../../src/trace/model';
import { Recorder } from '../../src/trace/recorder';
import { readerOf } from '../support/catalogues';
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

function programRun(code: string, recorder: Recorder, ending): Run {
  const source = { kind: 'program', language: 'python', code, input: '' } as const;
  return openTrace({ source, root: recorder.finish(), ending });
}

const MIXED_CODE = `def echo(z, a): print(z); return a
def fail(): raise ValueError('no')
def spin():
    while True: pass
`;

/** A program with a call that returns, one that throws and one that is cut. */
export function mixedProgram(): Run {
  const recorder = new Recorder({ share: false });
  recorder.enter(TOP_LEVEL, {}, { kind: 'call', site: 1 });
  recorder.step({ kind: 'line', site: 1, globals: { z: 1, a: '[1, 2]' } });
  recorder.enter('echo', { z: '</script>', a: 'a"b\\c' }, { kind: 'call', site: 1 });
  recorder.step({ kind: 'line', site: 1, output: '왼쪽\n=1+1\n', locals: { z: null, y: 0.5 } });
  recorder.leave({ kind: 'return', site: 1 }, 'returned', '%_$#\n2');
  recorder.step({ kind: 'line', site: 2 });
  recorder.enter('fail', {}, { kind: 'call', site: 2 });
  recorder.leave({ kind: 'return', site: 2 }, 'threw', 'ValueError: no');
  recorder.step({ kind: 'line', site: 3 });
  recorder.enter('spin', {}, { kind: 'call', site: 3 });
  recorder.step({ kind: 'line', site: 4 });
  return programRun(MIXED_CODE, recorder, { reason: 'step-limit', detail: 'spin' });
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
  const recorder = new Recorder({ share: false });
  const made = [];
  const steps = [];
  let number = 0;
  const line = (site, more = {}) => (number++, recorder.step({ kind: 'line', site, ...more }));

  function hanoi(n, from, to, aux) {
    const [source, target, spare] = [from, to, aux].map((peg) => 'ABC'[peg]);
    const args = { n, source: `'${source}'`, target: `'${target}'`, spare: `'${spare}'` };
    number++;
    recorder.enter('hanoi', args, { kind: 'call', site: 2 });
    line(4);
    if (n > 1) hanoi(n - 1, from, aux, to);
    const count = made.push({ disk: n, from, to });
    line(5, { globals: { count } });
    line(6, { output: `${count}: move disk ${n} from ${source} to ${target}\n` });
    steps.push(BigInt(number));
    line(7);
    if (n > 1) hanoi(n - 1, aux, to, from);
    number++;
    recorder.leave({ kind: 'return', site: 7 }, 'returned', 'None');
  }

  number++;
  recorder.enter(TOP_LEVEL, {}, { kind: 'call', site: 1 });
  line(8);
  hanoi(disks, 0, 2, 1);
  recorder.leave({ kind: 'return', site: 8 }, 'returned');

  const task = { disks, pegs: ['A', 'B', 'C'], from: 0, to: 2 } as const;
  const moves = listedMoves(
    { task, moves: made, replayed: replay(task, made) },
    { madeBy: (position) => position.outputs, stepOf: (move) => steps[Number(move) - 1] },
  );
  return judgedRun(programRun(HANOI_CODE, recorder, { reason: 'finished' }).trace, { moves });
}

/** A program whose top level has `depth` calls open above it. */
export function deepProgram(depth: number): Run {
  const recorder = new Recorder({ share: false });
  recorder.enter(TOP_LEVEL, {}, { kind: 'call', site: 1 });
  for (let n = 0; n < depth; n++) {
    recorder.step({ kind: 'line', site: 1 });
    recorder.enter('f', { n }, { kind: 'call', site: 1 });
  }
  return programRun('def f(n): f(n + 1)', recorder, { reason: 'depth-limit' });
}
