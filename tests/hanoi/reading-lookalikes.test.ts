import { describe, expect, test } from 'vitest';
import { holdsMoves, openMoveList } from '../../src/subjects/opening';
import { judgeNaively, naiveSteps } from '../support/oracles';
import { resultOf } from '../support/printed-moves';

const TASK = { disks: '3', from: 'A', to: 'C' };
const movesOf = (variant: string, disks = 3, pegs = ['A', 'C', 'B']) =>
  naiveSteps(variant, disks, pegs).flatMap(({ move }) => move ?? []);
const arrows = (moves) => moves.map(({ from, to }) => `${from} -> ${to}`).join('\n');
const sentence = ({ disk, from, to }) => `Move disk ${disk} from ${from} to ${to}`;
const withoutDisks = (moves) => moves.map(({ from, to }) => ({ from, to }));

describe.each(['classic', 'swapped-first', 'swapped-second', 'move-first'])('%s', (variant) => {
  const moves = movesOf(variant);
  const { verdict, firstIllegal } = judgeNaively(3, withoutDisks(moves));
  const truth = { verdict, firstIllegal, count: 7 };

  test.each(['Solving Hanoi: A -> C\n', 'n = '])(
    'after %j, the moves are counted rightly or both ways are offered',
    (before) => {
      const text = before + arrows(moves);
      const choices = openMoveList(text, TASK).subject.unread?.choices ?? [{}];
      const results = choices.map(({ corrections }) => resultOf(text, { ...TASK, ...corrections }));
      expect(results).toContainEqual(expect.objectContaining(truth));
      expect(new Set(results.map(({ count }) => count)).size).toBe(choices.length);
    },
  );

  test('two whole names tell the third', () => {
    const text = arrows(movesOf(variant, 3, ['Peg 1', 'Peg 3', 'Peg 2']));
    expect(resultOf(text, { disks: '3', from: 'Peg 1', to: 'Peg 3' })).toMatchObject(truth);
  });

  test('a total is no peg', () => {
    const text = movesOf(variant, 3, ['1', '3', '2'])
      .map(({ from, to }, index) => `Move ${index + 1} of 7: ${from} to ${to}`)
      .join('\n');
    expect(resultOf(text, { disks: '3', from: '1', to: '3' })).toMatchObject(truth);
  });

  test('a debug line before each move does not double it', () => {
    const text = moves.map((move) => `DEBUG src=${move.from} dst=${move.to}\n${sentence(move)}`);
    expect(resultOf(text.join('\n'), TASK)).toMatchObject(truth);
  });

  test('TO is not two pegs', () => {
    const text = movesOf(variant).map(sentence).join('\n').toUpperCase();
    expect(openMoveList(text, TASK).subject.reading.shape).toBe(
      'MOVE DISK {disk} FROM {from} TO {to}',
    );
    const named = text.replaceAll(/\bA\b/g, 'LEFT').replaceAll(/\bB\b/g, 'MID');
    if (holdsMoves(named)) {
      expect(openMoveList(named, {}).subject.reading?.task.pegs ?? []).not.toContain('T');
    }
  });
});

test('a heading is no move of a solution that stops short, or goes elsewhere', () => {
  const short = `Solving: A -> C\n${arrows(movesOf('classic', 4).slice(0, -1))}`;
  expect(resultOf(short, { ...TASK, disks: '4' })).toMatchObject({
    verdict: 'unfinished',
    count: 14,
  });
  const elsewhere = `Solving: A -> C\n${arrows(movesOf('classic', 3, ['A', 'B', 'C']))}`;
  expect(resultOf(elsewhere, {})).toMatchObject({ verdict: 'optimal', task: '3 A B' });
});

test('the question about a heading quotes its whole line', () => {
  const { choices } = openMoveList('Solving: A -> C\nA -> B\nA -> C', {}).subject.unread;
  expect(choices.map(({ first }) => first.text)).toEqual(['A -> B', 'Solving: A -> C']);
});

test('steps may have their thousands grouped', () => {
  const lines = movesOf('classic', 11).map(
    ({ from, to }, index) => `${(index + 1).toLocaleString('en')}: ${from} -> ${to}`,
  );
  expect(resultOf(lines.join('\n'), {})).toMatchObject({ verdict: 'optimal', count: 2047 });
});

test('one stray disk 0 does not renumber the others', () => {
  const text = [...movesOf('classic'), { disk: 0, from: 'C', to: 'A' }].map(sentence).join('\n');
  expect(resultOf(text, TASK)).toMatchObject({ firstWrongDisk: 8 });
});

test('a table of values holds no moves', () => {
  expect(holdsMoves('fib(1) = 1\nfib(2) = 1\nfib(3) = 2')).toBe(false);
});
