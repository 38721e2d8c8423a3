import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeText } from '../../src/formats/decode';
import { openMoveList } from '../../src/subjects/opening';
import expected from '../fixtures/move-lists/expected.json';

test.each(Object.entries(expected))('%s', (file, { args, result }) => {
  const text = decodeText(readFileSync(`tests/fixtures/move-lists/${file}`));
  const [, disks, , from, , to] = args as string[];
  const { moves, reading } = openMoveList(text, { disks, from, to }).subject;
  const { task, diagnosis } = moves;
  expect({
    verdict: diagnosis.verdict,
    disks: task.disks,
    moves: Number(moves.count),
    start: task.pegs[task.from],
    target: task.pegs[task.to],
    firstDetour: diagnosis.detour?.move ?? null,
    firstIllegal: diagnosis.illegal?.move ?? null,
    firstWrongDisk: diagnosis.wrongDisk?.move ?? null,
  }).toEqual(result);
  expect(reading.doubts).toEqual([]);
});
