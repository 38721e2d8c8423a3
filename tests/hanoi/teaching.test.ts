import { expect, test } from 'vitest';
import { isFlawless } from '../../src/subjects/findings';
import { setupOf, smallestFailure } from '../../src/subjects/solver/setup';
import { hintFor } from '../../src/hanoi/puzzle';
import { questionsFor } from '../../src/hanoi/questions';
import { readSetup, setupText } from '../../src/hanoi/setup';
import { FREE_BASE_CASES, MOVE_PLACES, ROLE_ORDERS } from '../../src/hanoi/variant';
import { levelsOf } from '../../src/analysis/levels';
import { en } from '../../src/wording/en';
import { explainFinding } from '../../src/wording/explain-finding';
import { judgeNaively, naiveSteps } from '../support/oracles';
import { range, runOf } from '../support/runs';

const ORDERS = ROLE_ORDERS.map(String);
const FORM = FREE_BASE_CASES.flatMap((base) =>
  MOVE_PLACES.flatMap((place) =>
    ORDERS.flatMap((first) => ORDERS.map((second) => ({ base, place, first, second }))),
  ),
);

/** What a "what if" program prints, and whether it ends. */
function printedBy({ base, place, first, second }, disks) {
  const moves = [];
  function hanoi(n, pegs, depth) {
    if (depth > 1000) return false;
    const move = () => moves.push({ disk: n, from: pegs.from, to: pegs.to });
    const call = (passed) => {
      const [from, to, aux] = passed.split(',').map((role) => pegs[role]);
      return hanoi(n - 1, { from, to, aux }, depth + 1);
    };
    if (base === 'one' && n === 1) return move();
    if ((base === 'zero' && n === 0) || (base === 'silent' && n === 1)) return true;
    if (place === 'before') move();
    if (!call(first)) return false;
    if (place === 'between') move();
    if (!call(second)) return false;
    if (place === 'after') move();
    return true;
  }
  return { ends: Boolean(hanoi(disks, { from: 'A', to: 'C', aux: 'B' }, 1)), moves };
}

test('for every variant that the form can make, the diagnosis agrees with a simulator', () => {
  expect(FORM).toHaveLength(432);
  for (const text of FORM) {
    const failing = [];
    for (const disks of text.base === 'none' ? [1, 4] : [1, 2, 3, 4, 5]) {
      const run = runOf(disks, text);
      const { ends, moves } = printedBy(text, disks);
      const expected = judgeNaively(disks, moves);
      const moveOf = (kind) =>
        Number(run.subject.findings.find((finding) => finding.kind === kind)?.move ?? 0) || null;
      expect({
        verdict: run.subject.moves.diagnosis.verdict,
        firstDetour: moveOf('detour'),
        firstWrongDisk: moveOf('wrong-disk'),
        firstIllegal: moveOf('illegal'),
      }).toEqual(expected);
      expect(run.subject.findings.some(({ kind }) => kind === 'runaway')).toBe(!ends);
      if (!ends || expected.verdict !== 'optimal' || expected.firstWrongDisk) failing.push(disks);
      expect(readSetup(setupText(setupOf(run)))).toEqual(setupOf(run));
    }
    if (failing.length > 0) expect(setupOf(smallestFailure(runOf(8, text))).disks).toBe(failing[0]);
    else expect(isFlawless(runOf(64, text))).toBe(true);
  }
});

test('silent-base prints three moves, and its buried disk is explained', () => {
  const run = runOf(3, { variant: 'silent-base' });
  expect(range(run.subject.moves.count).map((move) => run.subject.moves.at(move))).toEqual([
    { disk: 2, from: 0, to: 1 },
    { disk: 3, from: 0, to: 2 },
    { disk: 2, from: 1, to: 2 },
  ]);
  expect(run.subject.findings.map((finding) => explainFinding(finding, en))).toEqual([
    'Move 1 goes A→B; the shortest solution moves disk 1 A→C.',
    'Move 1 names disk 2, but disk 1 is still on top: the call for n = 1 returned without moving it. So disk 1 moves instead.',
  ]);
});

test('runaway recursion names the argument that never meets a base case', () => {
  const [finding] = runOf(3, { variant: 'no-base' }).subject.findings;
  expect(explainFinding(finding, en)).toBe(
    'n never meets a base case that returns: it goes 3, 2, 1, 0, -1, …, -996.',
  );
});

test.each([1, 2, 3, 4, 5, 6])(
  'hints match a breadth-first search from every position of %i disks',
  (disks) => {
    for (const target of [0, 1, 2] as const) {
      const distances = new Map([[String(target).repeat(disks), 0]]);
      const moved = (position, disk, to) => position.slice(0, disk) + to + position.slice(disk + 1);
      const isLegal = (position, disk, to) =>
        ![...position.slice(0, disk)].some((peg) => peg === position[disk] || peg === `${to}`);
      for (const [position, distance] of distances) {
        for (let disk = 0; disk < disks; disk++) {
          for (const to of [0, 1, 2].filter((to) => isLegal(position, disk, to))) {
            if (!distances.has(moved(position, disk, to)))
              distances.set(moved(position, disk, to), distance + 1);
          }
        }
      }
      expect(distances.size).toBe(3 ** disks);
      for (const [position, distance] of distances) {
        const hint = hintFor([...position].map(Number), target);
        expect(hint?.remaining ?? 0n).toBe(BigInt(distance));
        if (!hint) continue;
        const { disk, from, to } = hint.move;
        expect([position[disk - 1], isLegal(position, disk - 1, to)]).toEqual([`${from}`, true]);
        expect(distances.get(moved(position, disk - 1, to))).toBe(distance - 1);
      }
    }
  },
);

test.each(['classic', 'zero', 'two-peg', 'swapped-first'])(
  'each question on %s has one right answer, the true one',
  (variant) => {
    const run = runOf(4, { variant, pegs: '1,2,3' });
    const steps = naiveSteps(variant, 4, ['1', '3', '2']);
    const callOf = (frame) => `hanoi(${Object.values(frame).join(', ')})`;
    for (const seed of range(20)) {
      const questions = questionsFor(run.trace, setupOf(run), Number(seed));
      expect(questions).toHaveLength(9);
      for (const { kind, step, answers } of questions) {
        const [now, next] = steps.slice(Number(step) - 1);
        const truth = {
          call: () => ({ call: callOf(next.stack.at(-1)) }),
          move: () => ({
            move: { disk: now.move.disk, from: now.move.from - 1, to: now.move.to - 1 },
          }),
          resume: () => ({ frame: callOf(next.stack.at(-1)) }),
        }[kind]();
        expect(answers.filter(({ why }) => why === 'right')).toMatchObject([truth]);
        expect(new Set(answers.map((answer) => JSON.stringify({ ...answer, why: 0 }))).size).toBe(
          answers.length,
        );
        expect(answers.length).toBeGreaterThan(2);
      }
    }
  },
);

test('a seed’s questions stay the same, since links store it', () => {
  const run = runOf(3);
  const questions = questionsFor(run.trace, setupOf(run), 1);
  expect(
    questions.map(({ step, answers }) => `${step}: ${answers.map(({ why }) => why).join(' ')}`),
  ).toMatchInlineSnapshot(`
    [
      "3: other-call same-n same-roles right",
      "6: same-n other-call same-roles right",
      "11: names-not-roles right backwards smallest",
      "16: all-ends right outermost restarts",
      "17: right all-ends repeats restarts",
      "18: to-spare right backwards smallest",
      "22: same-n right same-roles other-call",
      "27: to-spare right smallest names-not-roles",
      "33: right repeats all-ends restarts",
    ]
  `);
});

test('each level of 64 disks has twice the calls and moves of the one above', () => {
  const powers = range(64).map((level) => 2n ** (level - 1n));
  expect(levelsOf(runOf(64).trace.root)).toEqual(
    powers.map((count) => ({ calls: count, outputs: count })),
  );
});
