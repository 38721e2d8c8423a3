import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { programLines } from '../../src/cli/move-lines';
import { printListing } from '../../src/hanoi/listings';
import { readSetup } from '../../src/hanoi/setup';
import { readTemplate } from '../../src/hanoi/template';
import { closedFormTowers, naiveSteps, Pegs } from '../support/oracles';
import { complaintOf, impera, outputOf } from './command';

const movesOf = (variant: string, disks: number, pegs?: string[]) =>
  naiveSteps(variant, disks, pegs).flatMap(({ move }) => move ?? []);

test.each([
  ['0', '0'],
  ['3', '7'],
  ['64', '18446744073709551615'],
])('count %s', (disks, count) => expect(outputOf('count', disks)).toBe(`${count}\n`));

describe('moves', () => {
  test.each(['classic', 'zero', 'silent-base', 'swapped-first', 'move-first'])('%s', (variant) => {
    const lines = movesOf(variant, 5).map((m) => `Move disk ${m.disk} from ${m.from} to ${m.to}\n`);
    expect(outputOf('moves', '5', '--variant', variant)).toBe(lines.join(''));
  });

  // Long lines, so that the run is cut into many blocks.
  const padding = '.'.repeat(500);
  const moves = movesOf('classic', 12, ['다', '=1+1', 'a"b\\c']);
  const route = ['--pegs', '=1+1,a"b\\c,다', '--from', '다', '--to', '=1+1'];

  test('shared blocks join up', () => {
    const text = outputOf('moves', '12', ...route, '--template', `{disk}${padding}{from} {to}`);
    expect(text).toBe(moves.map((m) => `${m.disk}${padding}${m.from} ${m.to}\n`).join(''));
  });

  test('numbers run on across blocks', () => {
    const text = outputOf('moves', '12', ...route, '--template', `{move}${padding}{to}{move}`);
    expect(text).toBe(moves.map((m, k) => `${k + 1}${padding}${m.to}${k + 1}\n`).join(''));
  });

  test('--lang words the moves and the refusals', () => {
    expect(outputOf('moves', '1', '--lang', 'ko')).toMatch(/\p{Script=Hangul}/u);
    expect(complaintOf('moves', '65', '--lang', 'ko')).toMatch(/\p{Script=Hangul}/u);
  });

  test.each([
    [['0'], 'nothing to move'],
    [['3', '--variant', 'no-base'], 'cut at depth 1000'],
  ])('%j explains its empty output', (args, message) => {
    const stderr = expect.stringContaining(message);
    expect(impera('moves', ...args)).toEqual({ status: 0, stdout: '', stderr });
  });

  test('a program’s move that names no disk is given the one it takes', () => {
    const stated = [
      { from: 0, to: 1 },
      { from: 0, to: 2, disk: 7 },
      { from: 1, to: undefined },
    ];
    const index = { task: readSetup({ n: '2' }), count: 3n, at: (k) => stated[Number(k) - 1] };
    const lines = programLines(index, readTemplate('{move}:{disk}{from}{to}'));
    expect([...lines].join('')).toBe('1:1AB\n2:7AC\n3:1B?\n');
  });
});

describe('at', () => {
  const stateAt = (...args: string[]) => JSON.parse(outputOf('at', ...args, '--json'));

  test.each([
    ['classic', 18],
    ['zero', 30],
    ['swapped-second', 27],
  ])('%s at step %i', (variant, step) => {
    const steps = naiveSteps(variant, 3).slice(0, step);
    const moves = steps.flatMap(({ move }) => move ?? []);
    const pegs = new Pegs(['A', 'B', 'C'], 'A', 3);
    for (const move of moves) pegs.move(move);
    expect(stateAt('3', '--variant', variant, '--step', String(step))).toEqual({
      step: String(step),
      move: String(moves.length),
      towers: Object.fromEntries(pegs.stacks),
      stack: steps.at(-1).stack.map((args) => ({ function: 'hanoi', args, locals: args })),
      globals: {},
      objects: {},
    });
  });

  test('a move past 2^53 is exact, and any name can be a key', () => {
    const move = 12345678901234567891n;
    const state = stateAt('64', '--move', String(move), '--pegs', '__proto__,B,C');
    expect(state.move).toBe(String(move));
    expect(Object.values(state.towers)).toEqual(closedFormTowers(64, move));
  });

  test('is readable without --json', () => {
    expect(outputOf('at', '3', '--move', '4')).toMatch(
      /^Step 18 of 34, move 4 of 7\n.*hanoi\(3, A, C, B\)\n.*A: empty\n {2}B: 2, 1\n {2}C: 3\n$/s,
    );
  });
});

test('listing follows the solver options', () => {
  const { text } = printListing(readSetup({ variant: 'zero', order: 'from,aux,to' }), 'python');
  const args = ['--code', 'python', '--variant', 'zero', '--order', 'from,aux,to'];
  expect(outputOf('listing', ...args)).toBe(text);
});

test('--version', () => expect(outputOf('--version')).toBe(`${version}\n`));

test.each(['', 'serve', 'count', 'moves', 'at', 'listing', 'export'])('%s --help', (command) => {
  expect(outputOf(...`${command} --help`.trim().split(' '))).toContain('Examples:\n  impera');
});

test.each([
  ['count -3', 'is negative'],
  ['moves -3', 'is negative'],
  ['at -1.5 --step 1', 'is negative'],
  ['export -3 --format csv', 'is negative'],
  ['moves 2.5', 'not a whole number'],
  ['count 65', 'more than 64'],
  ['moves three', 'not a number, and no file'],
  ['moves', 'missing required argument'],
  ['moves 3 4', 'too many arguments'],
  ['mvoes 3', 'Did you mean moves?'],
  ['moves 3 --tempalte x', 'Did you mean --template?'],
  ['moves 3 --template {peg}', 'not a field'],
  ['moves 3 --lang fr', 'en, ro or ko'],
  ['moves 3 --from A --to A', 'same peg'],
  ['at 3', '--move or --step'],
  ['at 3 --move 8', 'from 1 to 7'],
  ['at 3 --move 1 --step 1', 'not both'],
  ['listing', '--code'],
  ['listing --code cobol', 'python'],
  ['export 3', 'Give --format'],
  ['export 3 --format pdf', 'jsonl'],
  ['export 3 -o run.pdf', 'names no format'],
  ['--port 65536', 'not a port'],
  ['--colour', 'unknown option'],
])('impera %s is refused in one line', (command, message) => {
  expect(complaintOf(...command.split(' '))).toContain(message);
});
