import { describe, expect, test } from 'vitest';
import { correct, openMoveList, openTrace } from '../../src/subjects/opening';
import { TOP_LEVEL } from '../../src/trace/model';
import { Recorder } from '../../src/trace/recorder';
import { problemOf } from '../../src/trace/refusal';
import { judgeNaively } from '../support/oracles';
import { resultIn } from '../support/printed-moves';

const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));

/** Every way to order the pegs of the two calls, with each base case, for 2 to 5 disks. */
const PROGRAMS = ORDERS.flatMap((first) =>
  ORDERS.flatMap((second) =>
    [0, 1].flatMap((base) => [2, 3, 4, 5].map((disks) => ({ first, second, base, disks }))),
  ),
);

/** Runs one under the recorder, and keeps its moves for the oracle. */
function run({ first, second, base, disks, place = 'between' }, wording: string, names: string[]) {
  const recorder = new Recorder({ share: false });
  const name = (peg: string) => names['ABC'.indexOf(peg)];
  const moves = [];
  let text = '';
  function hanoi(n: number, pegs: string[]) {
    const [from, to, spare] = pegs.map(name);
    recorder.enter({ name: 'hanoi', args: { n, from, to, spare } }, { kind: 'call', site: 1 });
    const move = () => {
      const output = `${wording.replace('$D', String(n)).replace('$F', from).replace('$T', to)}\n`;
      moves.push({ disk: wording.includes('$D') ? n : undefined, from: pegs[0], to: pegs[1] });
      text += output;
      recorder.step({ kind: 'line', site: 1, output });
    };
    const call = (order: number[]) =>
      hanoi(
        n - 1,
        order.map((index) => pegs[index]),
      );
    if (n > base) {
      if (place === 'before') move();
      call(first);
      if (place !== 'before') move();
      call(second);
    } else if (n === 1 && place !== 'silent') move();
    recorder.leave({ kind: 'return', site: 1 }, { end: 'returned' });
  }
  recorder.enter({ name: TOP_LEVEL, args: {} }, { kind: 'call', site: 1 });
  hanoi(disks, ['A', 'C', 'B']);
  recorder.leave({ kind: 'return', site: 1 }, { end: 'returned' });
  const source = { kind: 'program', language: 'python', code: 'hanoi()', input: '' } as const;
  const trace = { source, root: recorder.finish(), ending: { reason: 'finished' } } as const;
  const task = `${disks} ${names[0]} ${names[2]}`;
  return { text, trace, truth: { ...judgeNaively(disks, moves), task, count: moves.length } };
}

function resultUnlessRefused(open) {
  try {
    return resultIn(open());
  } catch (error) {
    return void problemOf(error);
  }
}

describe.each([
  ['Move disk $D from $F to $T', 'A B C'],
  ['$F -> $T', 'left middle right'],
  ['$F $T', '1 2 3'],
  ['$D,$F,$T', '1 2 3'],
])('misordered calls that print %j between pegs %s', (wording, pegs) => {
  const names = pegs.split(' ');
  const runs = PROGRAMS.map((program) => ({
    ...run(program, wording, names),
    options: { disks: String(program.disks), from: names[0], to: names[2] },
  }));

  test.each([
    ['pasted', 0.6, ({ text }) => openMoveList(text, {})],
    ['pasted with the options', 0.05, ({ text, options }) => openMoveList(text, options)],
    ['traced', 0.05, ({ trace }) => openTrace(trace)],
    ['traced with the options', 0.05, ({ trace, options }) => correct(openTrace(trace), options)],
  ])('%s, are judged as the oracle judges them, or declined', (_, share, open) => {
    let declined = 0;
    for (const each of runs) {
      const result = resultUnlessRefused(() => open(each));
      if (result) expect(result, each.text).toEqual(each.truth);
      else declined++;
    }
    expect(declined / runs.length).toBeLessThan(share);
  });

  test.each(['before', 'silent'])('traced, show their task if the move is %s', (place) => {
    for (const disks of [3, 4, 5]) {
      const program = { first: ORDERS[1], second: ORDERS[5], base: 1, disks, place };
      const { trace, truth } = run(program, wording, names);
      expect(resultIn(openTrace(trace))).toEqual(truth);
    }
  });
});
